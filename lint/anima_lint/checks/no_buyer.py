"""Goods for sale that no vendor in reach buys."""

from collections.abc import Iterator

from anima_engine.agent.core.interpreter.verb_spec import VENDOR
from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import Project, finding, span_of


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        for reached, goods in reach.spending(VENDOR):
            items = reach.members(goods)
            if goods is None or reached.minds_the_radius or any(reach.context.places.buying(item) for item in items):
                continue
            if any(
                items & project.game.vendors[kind].buys.keys()
                for place in project.atlas.places.values()
                for kind in place.vendors
            ):
                message = f"No vendor within {reach.persona.name}'s radius buys {goods}."
                yield finding(
                    project.key_of(reach.persona.id, "radius"),
                    message,
                    "Widen the radius, or sell something else.",
                    (span_of(reached.rule),),
                )
            else:
                advice = "Add it under a vendor's `buys` in game/, and list that vendor under `vendors` in a location."
                yield finding(
                    project.blame(reach, reached.rule, reached.step), f"No vendor in any location buys {goods}.", advice
                )
