"""Goods for sale that no vendor in reach buys."""

from collections.abc import Iterator

from anima_engine.agent.core.interpreter.verb_spec import VENDOR
from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import Project, finding, span_of


def check(project: Project) -> Iterator[Diagnostic]:
    placed = {kind for place in project.atlas.places.values() for kind in place.vendors}
    for reach in project.reachabilities:
        for reached, goods in reach.spending(VENDOR):
            items = reach.members(goods)
            if goods is None or reached.minds_the_radius or any(reach.context.places.buying(item) for item in items):
                continue
            if any(items & project.game.vendors[kind].buys.keys() for kind in placed):
                message = f"No vendor within {reach.persona.name}'s radius buys {goods}."
                advice = "Widen the radius, or sell something else."
                yield finding(project.key_of(reach.persona.id, "radius"), message, advice, (span_of(reached.rule),))
            else:
                message = f"No vendor in any location buys {goods}."
                advice = "Add it under a vendor's `buys` in game/, and list that vendor under `vendors` in a location."
                yield finding(project.blame(reach, reached.rule, reached.step), message, advice)
