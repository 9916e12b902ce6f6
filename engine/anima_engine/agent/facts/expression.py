"""An expression of the plan, bound to the facts so that it can be evaluated."""

import json
from collections.abc import Mapping
from functools import lru_cache

from anima_engine.agent.facts import VOCABULARY
from anima_engine.base.json_type import Json
from anima_engine.conditions.lowering import Lowered, lower


@lru_cache(maxsize=8192)
def _lowered(tree: str) -> Lowered:
    return lower(json.loads(tree), VOCABULARY)


class BoundExpression:
    def __init__(self, data: Json) -> None:
        self.tree, self.source = data["tree"], data["$source"]
        self.evaluate = _lowered(json.dumps(self.tree))


def bind_optional(data: Json | None) -> BoundExpression | None:
    return None if data is None else BoundExpression(data)


def bind_arguments(data: Mapping[str, Json]) -> Lowered:
    lowered = {name: BoundExpression(value).evaluate for name, value in data.items()}
    return lambda context, variables: {name: value(context, variables) for name, value in lowered.items()}
