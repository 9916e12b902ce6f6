"""What personas, populations and scenarios have in common: routines, time zones and supply lines."""

from collections import defaultdict
from collections.abc import Collection
from zoneinfo import ZoneInfo, available_timezones

from anima_engine.base.diagnostics import Report, closest, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.nodes import Map
from anima_engine.compiler.source.overlay import Content

# A key that would do nothing without some bundled rules, and the file that has them.
IMPLIES = {"routine": "days", "gold_a_day": "days", "wares": "dealing", "supplies": "dealing", "topics": "talk"}


def rule_files_implied(content: Content) -> defaultdict[str, list[str]]:
    """By profession."""
    personas, implied = content.documents["persona"], defaultdict[str, list[str]](list)
    holders: list[tuple[str, Map]] = [*personas.items()]
    for crowd in content.documents["population"].values():
        holders += [(each.get("persona", ""), holder) for each in crowd.get("members", ()) for holder in (each, crowd)]
    for persona, holder in holders:
        if persona in personas:
            implied[personas[persona].get("profession", "")] += (IMPLIES[key] for key in IMPLIES if key in holder)
    return implied


def check_routine(holder: Map, rules: list[Json], report: Report) -> None:
    activities = {rule["activity"] for rule in rules} - {""}
    for entry in holder.get("routine", ()):
        if (activity := entry.get("activity")) and activity not in activities:
            message = f"None of this character's rules has the activity `{activity}`."
            report.add(activity.span, "unknown-name", message, did_you_mean(activity, activities))


def check_time_zone(holder: Map, report: Report) -> None:
    zone = str(holder.get("time_zone", "UTC"))
    try:
        ZoneInfo(zone)
    except (KeyError, OSError, ValueError):
        lowered = {each.lower(): each for each in available_timezones()}
        guess = lowered.get(closest(zone, lowered) or "")
        advice = f"Did you mean `{guess}`?" if guess else "Write one such as Europe/London or UTC."
        report.add(holder.spans["time_zone"], "unknown-name", f"There is no time zone `{zone}`.", advice)


def check_supplies(holder: Map, cast: Collection[str], report: Report) -> None:
    """`cast` holds the personas and the names of those who take part."""
    known = {each.lower() for each in cast}
    for line in holder.get("supplies", ()):
        for who in (line[key] for key in ("from", "to") if key in line):
            if who.lower() not in known:
                message = f"No member of this population has the name or the persona `{who}`."
                report.add(who.span, "unknown-name", message, did_you_mean(who.lower(), known))
