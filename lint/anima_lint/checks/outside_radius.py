"""A place that a persona needs, further from home than it will go."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.base.json_type import Json
from anima_lint.analysis.reachability import Reachability, ReachableStep
from anima_lint.project import Project, finding


def _needed(reach: Reachability, reached: ReachableStep) -> str:
    """What the step goes to, if there is none inside the radius."""
    places, verb = reach.context.places, reached.step["verb"]
    value = next(iter(reached.values.values()))
    if value is None:
        return ""
    if verb == "go_to":
        return (
            "" if value not in places.all or places.in_radius(places.all[value].x, places.all[value].y) else str(value)
        )
    if verb == "go_to_a":
        return "" if places.tagged((value,), 0) else f"a {value}"
    if verb == "go_to_a_seller":
        items = reach.members(value)
        kinds = {kind for place in places.all.values() for kind in place.vendors}
        sold = {item for kind in kinds for item in items & reach.game.vendors[kind].sells.keys()}
        return f"a seller of {value}" if sold and not any(places.selling(item, 0) for item in sold) else ""
    stations = tuple(reach.game.crafts[reach.game.recipes[value].craft].stations)
    return "" if not stations or places.tagged(stations, 0) else f"a place with {' and '.join(stations)}"


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in (reach for reach in project.reachabilities if reach.persona.radius is not None):
        needs: dict[str, Json] = {}
        for reached in reach.doing("go_to", "go_to_a", "go_to_a_seller", "go_to_the_stations"):
            if not reached.minds_the_radius and (place := _needed(reach, reached)):
                needs.setdefault(place, reached.rule)
        if needs:
            listed = "; ".join(f"{place}, for `{rule['name']}`" for place, rule in needs.items())
            message = f"{reach.persona.name} needs places beyond {reach.persona.radius} tiles from home: {listed}."
            yield finding(project.key_of(reach.persona.id, "radius"), message, "Widen the radius, or move the home.")
