"""Goods for sale that no vendor in reach buys."""

from collections.abc import Iterator

from anima_engine.diagnostics import Diagnostic
from anima_lint.project import Project, finding, span_of


def check(project: Project) -> Iterator[Diagnostic]:
    for day in project.days:
        for deed in day.doing("sell"):
            goods = deed.values["goods"]
            items = day.members(goods)
            if goods is None or deed.minds_the_radius or any(day.situation.places.buying(item, 0) for item in items):
                continue
            if any(
                items & project.game.vendors[kind].buys.keys()
                for place in project.atlas.places.values()
                for kind in place.vendors
            ):
                message = f"No vendor within {day.persona.name}'s radius buys {goods}."
                yield finding(
                    project.key_of(day.persona.id, "radius"),
                    message,
                    "Widen the radius, or sell something else.",
                    (span_of(deed.rule),),
                )
            else:
                advice = "Add it under a vendor's `buys` in game/, and list that vendor under `vendors` in a location."
                yield finding(
                    project.blame(day, deed.rule, deed.step), f"No vendor in any location buys {goods}.", advice
                )
