"""What personas, populations and scenarios have in common: routines, time zones and supply lines."""

from collections.abc import Collection
from difflib import get_close_matches
from zoneinfo import available_timezones

from anima_engine.base.diagnostics import Report, did_you_mean
from anima_engine.compiler.source.nodes import Map
from anima_engine.game.calendar import zone_named
from anima_engine.plan.behaviour import Rule

_HOW_TO_NAME_A_ZONE = "Write a region and its main city, as in Europe/London, or the hours from UTC, as in UTC-5."


def check_routine(holder: Map, rules: list[Rule], report: Report) -> None:
    activities = {rule.activity for rule in rules} - {""}
    for entry in holder.get("routine", ()):
        if (activity := entry.get("activity")) and activity not in activities:
            message = f"None of this character's rules has the activity `{activity}`."
            report.add(activity.span, "unknown-name", message, did_you_mean(activity, activities))


def check_time_zone(holder: Map, report: Report) -> None:
    zone = str(holder.get("time_zone", "UTC"))
    try:
        zone_named(zone)
    except (KeyError, OSError, ValueError):
        guess = _zone_meant(zone)
        advice = f"Did you mean `{guess}`?" if guess else _HOW_TO_NAME_A_ZONE
        report.add(holder.spans["time_zone"], "unknown-name", f"There is no time zone `{zone}`.", advice)


def _zone_meant(typed: str) -> str | None:
    """Zones that are spelt much alike can be hours apart, so only the same name or the same city will do."""
    name, zones = typed.lower().replace(" ", "_"), sorted(available_timezones())
    if any(character.isdigit() for character in name):
        return None
    if same := next((each for each in zones if each.lower() == name), None):
        return same
    region, _, city = name.rpartition("/")
    in_region = (each for each in zones if "/" in each and each.lower().startswith(region))
    cities = {each.rpartition("/")[2].lower(): each for each in in_region}
    return next((cities[each] for each in get_close_matches(city, cities, 1, cutoff=0.9)), None)


def check_supplies(holder: Map, cast: Collection[str], report: Report) -> None:
    """`cast` holds the personas and the names of those who take part."""
    known = {each.lower() for each in cast}
    for line in holder.get("supplies", ()):
        for who in (line[key] for key in ("from", "to") if key in line):
            if who.lower() not in known:
                message = f"No member of this population has the name or the persona `{who}`."
                report.add(who.span, "unknown-name", message, did_you_mean(who.lower(), known))
