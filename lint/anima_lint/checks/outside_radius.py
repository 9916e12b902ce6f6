"""A place that a persona needs, further from home than it will go."""

from collections.abc import Iterator
from typing import Any

from anima_engine.agent.core.interpreter.verb_spec import KIND_OF_PLACE, PLACE, SELLER
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.behaviour import Rule
from anima_lint.analysis.reachability import Reachability
from anima_lint.project import Project, finding


def _needed(reach: Reachability, towards: str, value: Any) -> str:
    """What the step goes to, if there is none inside the radius."""
    places = reach.context.places
    if value is None:
        return ""
    if towards == PLACE:
        place = places.all.get(value)
        return "" if place is None or places.in_radius(place.x, place.y) else str(value)
    if towards == KIND_OF_PLACE:
        return "" if places.tagged((value,)) else f"a {value}"
    if towards == SELLER:
        items = reach.members(value)
        kinds = {kind for place in places.all.values() for kind in place.vendors}
        sold = {item for kind in kinds for item in items & reach.game.vendors[kind].sells.keys()}
        return f"a seller of {value}" if sold and not any(places.selling(item) for item in sold) else ""
    stations = reach.game.stations_for(value)
    return "" if not stations or places.tagged(stations) else f"a place with {' and '.join(stations)}"


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in (reach for reach in project.reachabilities if reach.persona.radius is not None):
        needs: dict[str, Rule] = {}
        for reached in reach.steps:
            if not (heading := reached.traits.heads_for) or reached.minds_the_radius:
                continue
            if place := _needed(reach, heading.towards, reached.values[heading.blank]):
                needs.setdefault(place, reached.rule)
        if needs:
            listed = "; ".join(f"{place}, for `{rule.name}`" for place, rule in needs.items())
            message = f"{reach.persona.name} needs places beyond {reach.persona.radius} tiles from home: {listed}."
            yield finding(project.key_of(reach.persona.id, "radius"), message, "Widen the radius, or move the home.")
