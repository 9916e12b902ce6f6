"""An expression of the plan, bound to the facts so that it can be evaluated."""

from collections.abc import Mapping
from functools import lru_cache

from anima_engine.agent.core.facts import VOCABULARY
from anima_engine.conditions.lowering import Lowered, lower
from anima_engine.conditions.tree import Tree
from anima_engine.plan.behaviour import Expression


@lru_cache(maxsize=8192)
def _lowered(tree: Tree) -> Lowered:
    return lower(tree, VOCABULARY)


class BoundExpression:
    def __init__(self, data: Expression) -> None:
        self.tree, self.source = data.tree, data.source
        self.evaluate = _lowered(self.tree)


def bind_optional(data: Expression | None) -> BoundExpression | None:
    return None if data is None else BoundExpression(data)


def bind_arguments(data: Mapping[str, Expression]) -> Lowered:
    lowered = {name: BoundExpression(value).evaluate for name, value in data.items()}
    return lambda context, variables: {name: value(context, variables) for name, value in lowered.items()}
