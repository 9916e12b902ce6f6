"""Opens a folder of format 1 that stands alone. Its rule files leave unsaid what Anima then added by itself."""

from collections.abc import Iterable, Mapping

from anima_engine.base.diagnostics import Span
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.compiler.source.nodes import Map
from anima_engine.compiler.source.world_catalogue import as_written
from anima_engine.plan.upgrades import FIRST_HAGGLING, FIRST_PASTIMES

_UNSAID: dict[str, object] = {
    "days": {"comes_with": ["routine", "gold_a_day"]},
    "dealing": {"comes_with": ["wares", "supplies"], "params": FIRST_HAGGLING},
    "talk": {"comes_with": ["topics"]},
}
_BUILT_IN = {"ambitions": "ambition_review", "trade": "plying_a_trade"}


def upgraded(
    own: Mapping[str, list[Map]], professions: Iterable[Map], bundled: Mapping[str, Map]
) -> dict[str, list[Map]]:
    """`own` and `bundled` are rule files."""
    span, files = Span(f"{BUNDLED_PREFIX}anima.yaml"), [each for layers in own.values() for each in layers]
    keys = {key for each in (*files, *professions) for key in each}
    added = {id: [bundled[id]] for key, id in _BUILT_IN.items() if key in keys and id not in own}
    added |= {id: [as_written(unsaid, span), *own[id]] for id, unsaid in _UNSAID.items() if id in own}
    if not any(each.get("pastimes") for each in files):
        added["first pastimes"] = [as_written({"pastimes": [*FIRST_PASTIMES]}, span)]
    return {**own, **added}
