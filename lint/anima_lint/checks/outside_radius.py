"""A place that a persona needs, further from home than it will go."""

from collections.abc import Iterator

from anima_engine.diagnostics import Diagnostic
from anima_engine.game import Json
from anima_lint.project import Project, finding
from anima_lint.reasoning.day import Day, Deed


def _needed(day: Day, deed: Deed) -> str:
    """What the step goes to, if there is none inside the radius."""
    places, verb = day.situation.places, deed.step["verb"]
    value = next(iter(deed.values.values()))
    if value is None:
        return ""
    if verb == "go_to":
        return (
            "" if value not in places.all or places.in_radius(places.all[value].x, places.all[value].y) else str(value)
        )
    if verb == "go_to_a":
        return "" if places.tagged((value,), 0) else f"a {value}"
    if verb == "go_to_a_seller":
        items = day.members(value)
        kinds = {kind for place in places.all.values() for kind in place.vendors}
        sold = {item for kind in kinds for item in items & day.game.vendors[kind].sells.keys()}
        return f"a seller of {value}" if sold and not any(places.selling(item, 0) for item in sold) else ""
    stations = tuple(day.game.crafts[day.game.recipes[value].craft].stations)
    return "" if not stations or places.tagged(stations, 0) else f"a place with {' and '.join(stations)}"


def check(project: Project) -> Iterator[Diagnostic]:
    for day in (day for day in project.days if day.persona.radius is not None):
        needs: dict[str, Json] = {}
        for deed in day.doing("go_to", "go_to_a", "go_to_a_seller", "go_to_the_stations"):
            if not deed.minds_the_radius and (place := _needed(day, deed)):
                needs.setdefault(place, deed.rule)
        if needs:
            listed = "; ".join(f"{place}, for `{rule['name']}`" for place, rule in needs.items())
            message = f"{day.persona.name} needs places beyond {day.persona.radius} tiles from home: {listed}."
            yield finding(project.key_of(day.persona.id, "radius"), message, "Widen the radius, or move the home.")
