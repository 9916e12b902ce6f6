"""A run's summary, laid out to be read at a glance in 80 columns."""

import textwrap
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any, Final

from anima.render import terminal
from anima_engine.base.json_type import Json
from anima_engine.base.units import format_duration
from anima_engine.base.words import first_few
from anima_engine.journal.days import FIGURES, mean_days
from anima_engine.journal.summary_format import Alert, CharacterSummary, Day, Problem, Summary

if TYPE_CHECKING:
    from anima_simulator.learning.paired_runs import Verdict

_GOODS_SHOWN = 10
_PROBLEMS_SHOWN = 10
_FAILURES_SHOWN, _CROWDS_FAILURES_SHOWN = 3, 6
_NOTABLY_SHORT = 0.03  # of a share
_LASTING_S = 900
_BAR, _NAMED = 20, 12
_DAYS_ACROSS = 7
_DECIDERS = {"rules": "by rules", "small": "by small questions", "large": "by large ones"}


def show_summary(summary: Summary, as_json: bool) -> None:
    terminal.show(*(terminal.json_lines(summary) if as_json else _lines(summary)))


def _lines(summary: Summary) -> Iterator[str]:
    problems = summary["problems"]
    if "population" in summary:
        yield from _population(summary["population"], summary)
        problems = [each | {"message": f"{each['character']}: {each['message']}"} for each in problems]
    else:
        yield from (line for character in summary["characters"] for line in _character(character, summary))
    yield from _days(summary.get("days", []))
    yield from _failures(summary["characters"], _CROWDS_FAILURES_SHOWN if "population" in summary else _FAILURES_SHOWN)
    yield from (line for each in summary["alerts"] for line in alert_lines(each))
    yield from _decisions(summary)
    yield from _problems(problems, summary["too_short_to_tell"])


def _days(days: list[Day]) -> Iterator[str]:
    def cell(number: float) -> str:
        return figure(number) if number else "-"

    def note(day: Day) -> str:
        return "" if day["whole"] else f"only {_time(day['hours'] * 3600)}"

    rows = [(str(day["day"]), *(cell(sum(day[key].values())) for key in FIGURES), note(day)) for day in days]
    yield from table(("Day", "earned", "spent", "gained", "deaths", "problems", ""), rows, widths=(4, 11))
    personas = [id for id in days[0]["gold_earned"] if any(day["gold_earned"][id] for day in days)] if days else []
    if personas and len(days[0]["gold_earned"]) > 1:
        for first in range(0, len(days), _DAYS_ACROSS):
            week = days[first : first + _DAYS_ACROSS]
            heading = "Earned", *(f"day {day['day']}" if day["whole"] else f"part of {day['day']}" for day in week), ""
            rows = [(id, *(cell(day["gold_earned"][id]) for day in week), "") for id in personas]
            yield from table(heading, rows, widths=(12, 9))


def _failures(characters: list[CharacterSummary], most: int) -> Iterator[str]:
    """The commonest, each with its first time."""
    alike: dict[tuple[str, int, str], list[tuple[str, Json]]] = {}
    for character in characters:
        for each in character["failures"]:
            alike.setdefault((each["file"], each["line"], each["reason"]), []).append((character["name"], each))
    counted = [(sum(each["count"] for _, each in group), group) for group in alike.values()]
    counted.sort(key=lambda it: -it[0])
    for place, (count, group) in enumerate(counted[:most]):
        first = group[0][1]
        who = "" if len(characters) == 1 else f" for {first_few([name for name, _ in group], 1)}"
        words = f"{'Once' if count == 1 else f'{count:,} times'}{who}, under `{first['rule']}`: {first['message']}"
        yield from wrapped(words, " " * 8 if place else "Failed  ", " " * 10)
    if len(counted) > most:
        yield f"        And {len(counted) - most} other failures, which --json lists."
    if counted:
        yield ""


def _decisions(summary: Summary) -> Iterator[str]:
    counts = summary["decisions"]
    calls = summary["model_calls_an_hour"]
    answers = summary["answers"]
    total = max(sum(counts.values()), 1)
    yield "Decided " + ", ".join(f"{count / total:.1%} {_DECIDERS[key]}" for key, count in counts.items())
    if counts["small"] or counts["large"]:
        yield f"        {figure(calls['small'])} small and {figure(calls['large'])} large questions an hour"
        defaults = [f"{count:,} {key.replace('_', ' ')}" for key, count in answers.items() if count and key != "model"]
        words = f"{answers['model']:,} answered by a model; defaults: {', '.join(defaults) or 'none'}"
        yield from wrapped(words, " " * 8, " " * 8)
    yield ""


def _population(population: Json, summary: Summary) -> Iterator[str]:
    yield f"{population['id']}: {population['size']:,} characters, {_run(summary)}"
    yield ""
    troubled = {each["character"] for each in summary["problems"]}
    groups: dict[str, list[CharacterSummary]] = {}
    for character in summary["characters"]:
        groups.setdefault(character["persona"], []).append(character)
    columns: Final = ("gold_earned", "gold_spent", "goods_worth", "gained", "deaths")
    totals = []
    for id, group in sorted(groups.items()):
        sums = (sum(each[key] for each in group) for key in columns)
        totals.append((id, len(group), *sums, sum(each["name"] in troubled for each in group), ""))
    heading = "Persona", "how many", "earned", "spent", "goods", "gained", "deaths", "troubled", ""
    yield from table(heading, totals, widths=(12, 9))
    if len(summary["characters"]) <= _NAMED:
        members = ", ".join(f"{each['name']} ({each['persona']})" for each in summary["characters"])
        yield from (*wrapped(members, "Members ", " " * 8), "")
    if "presence" not in population:
        counts = [f"{key} {population[key]:,}" for key in ("refusals", "faults", "restarts") if population[key]]
        if counts:
            yield from (f"Trouble on this node: {', '.join(counts)}.", "")
        return
    yield from _presence(population["presence"])
    places = population["places"]
    yield f"Gold    {population['gold_in']:,} into the economy, {population['gold_out']:,} out"
    added = summary["gold_added_a_day"]
    change = f"adds {added:,} a day to" if added >= 0 else f"takes {-added:,} a day out of"
    yield f"        At this rate it {change} the shard"
    if trades := sum(it["times"] for each in summary["characters"] for it in each["trades"] if it["way"] == "given"):
        yield f"Trades  {trades:,} between characters, which --report lists"
    for label, ids in (
        ("Full", [id for id, each in places.items() if each["most"] == each["cap"]]),
        ("Empty", [id for id, each in places.items() if not each["most"]]),
    ):
        words = ", ".join(ids) if len(ids) <= _NAMED else f"{len(ids)} places, which --report names"
        yield from wrapped(words or "no place", f"{label:8}", " " * 8)
    yield ""


def _presence(hours: list[Json]) -> Iterator[str]:
    by_time: dict[str, list[Json]] = {}
    for each in hours:
        by_time.setdefault(each["time"], []).append(each)
    rows = []
    for time, alike in by_time.items():
        target, actual = (fmean(each[key] for each in alike) for key in ("target", "actual"))
        rows.append((time, f"{target:.0%}", f"{actual:.0%}", "#" * round(_BAR * actual)))
    return table(("Hour from", "target", "online", "averaged over the days" if len(rows) < len(hours) else ""), rows)


def _problems(problems: list[Problem], too_short: bool) -> Iterator[str]:
    """The first of each trouble. The JSON has them all."""
    if problems:
        yield f"Problems: {len(problems)}"
    else:
        yield "Too short to tell whether there are problems. Run for 10m or more." if too_short else "No problems."
    first = {(each["code"], *each["rules"]): each for each in reversed(problems)}
    shown = [each for each in problems if each is first[each["code"], *each["rules"]]][:_PROBLEMS_SHOWN]
    for problem in shown:
        yield from problem_lines(problem)
    if len(shown) < len(problems):
        yield f"  And {len(problems) - len(shown)} more, mostly repeats. --json lists them all."


def alert_lines(alert: Alert) -> list[str]:
    return [*wrapped(f"{alert['character']} calls you at {_time(alert['at_s'])}: {alert['message']}", "", "  "), ""]


def problem_lines(problem: Problem) -> Iterator[str]:
    text = f"at {_time(problem['at_s'])}, {problem['code']}: {problem['message']}"
    if (lasted_s := problem["until_s"] - problem["at_s"]) >= _LASTING_S:
        text += f" It was still so {_time(lasted_s)} later."
    if problem["also"]:
        text += f" It also showed as: {', '.join(problem['also'])}."
    yield from wrapped(text, "  ", "    ")
    yield f"    See: {problem['replay']}" if problem["replay"] else "    To ask `anima why`, run with --journal FILE."


def wrapped(text: str, first: str, rest: str) -> list[str]:
    return textwrap.wrap(
        text, 79, initial_indent=first, subsequent_indent=rest, break_long_words=False, break_on_hyphens=False
    )


def figure(number: float, sign: str = "") -> str:
    return f"{number:{sign},.0f}" if abs(number) >= 100 or number == int(number) else f"{number:{sign}z.1f}"


def verdict_lines(goal: str, verdict: "Verdict", is_fast: bool) -> list[str]:
    gain = verdict.gain
    share = f", or {gain.mean / abs(verdict.before):+.0%}" if verdict.before else ""
    runs = "new fast simulations" if is_fast else "new simulations"
    words = (
        f"{goal}: {figure(verdict.before)} -> {figure(verdict.after)} in {runs}. That is "
        f"{figure(gain.mean, '+')}{share} (allowing for luck, between {figure(gain.low, '+')} and "
        f"{figure(gain.high, '+')})."
    )
    return wrapped(words, "", "")


def show_means(runs: list[Summary], as_json: bool) -> None:
    from anima_simulator.batch.statistics import columns, estimate, measure_of

    means = {key: estimate(values) for key, values in columns(runs).items()}
    seeds, hours = [run["seed"] for run in runs], runs[0]["hours"]
    speed, days = runs[0]["speed"], mean_days([run.get("days", []) for run in runs])
    if as_json:
        figures = {key: each._asdict() for key, each in means.items()}
        problems = [{**problem, "seed": run["seed"]} for run in runs for problem in run["problems"]]
        document = {
            "seeds": seeds,
            "hours": hours,
            "speed": speed,
            "means": figures,
            "problems": problems,
            "runs": runs,
        }
        terminal.show(*terminal.json_lines({**document, "days": days} if days else document))
        return
    rows = [
        (measure_of(key).label, figure(each.mean), f"{figure(each.low)} to {figure(each.high)}")
        for key, each in means.items()
    ]
    terminal.show(
        f"{runs[0]['characters'][0]['name']}: {_time(hours * 3600)}, seeds {seeds[0]} to {seeds[-1]}, {speed}",
        "",
        *table(("", "mean", "likely range of the average"), rows),
        *_days(days),
        *_problems([problem for run in runs for problem in run["problems"]], runs[0]["too_short_to_tell"]),
    )


def _run(summary: Summary) -> str:
    words = f"{_time(max(summary['hours'] * 3600, 1))}, seed {summary['seed']}, digest {summary['digest'][:12]}"
    return words if summary["speed"] == "live" else f"{words}, {summary['speed']}"


def _time(seconds: float) -> str:
    return format_duration(round(seconds * 1000))


def _character(character: CharacterSummary, summary: Summary) -> Iterator[str]:
    seconds = max(summary["hours"] * 3600, 1)
    stuck, wealth = character["stuck_seconds"], character["gold_in_pack"] + character["gold_in_bank"]
    skills = [f"{name}~{each['start']:g}~->~{each['end']:g}" for name, each in character["skills"].items()]
    yield f"{character['name']}: {_run(summary)}"
    yield ""
    banked = f"{character['gold_in_bank']:,} in the bank" if character["bank_seen"] else "bank not looked at"
    yield (
        f"Gold    {character['gold_at_start']:,} -> {wealth:,} ({banked}); "
        f"earned {character['gold_earned']:,}, spent {character['gold_spent']:,}"
    )
    yield (
        f"Worth   goods {character['goods_worth_at_start']:,} -> {character['goods_worth']:,} at vendors' prices; "
        f"with the gold, {'lost' if character['gained'] < 0 else 'gained'} {abs(character['gained']):,}"
    )
    yield from (line.replace("~", " ") for line in wrapped(", ".join(skills) or "none", "Skills  ", " " * 8))
    yield (
        f"Time    stuck {_time(stuck)} ({stuck / seconds:.1%}), lingering {_time(character['lingering_seconds'])}, "
        f"town trips {character['town_trips']}"
        + (f", deaths {character['deaths']}" if character["deaths"] else "")
        + (f", offline {_time(character['offline_seconds'])}" if character["offline_seconds"] else "")
    )
    yield ""
    activities = sorted(character["activities"].items(), key=lambda entry: -entry[1]["target"])
    shares = [
        (name, f"{each['target']:.0%}", f"{each['actual']:.1%}", f"{each['lingering']:.1%}", _bar(each))
        for name, each in activities
    ]
    yield from table(("Activity", "target", "actual", "lingering", "# work  . lingering"), shares)
    yield from _given_away(activities)
    endings = [
        (name, each["succeeded"], each["missed"], each["failed"], each["interrupted"], ", ".join(each["reasons"]))
        for name, each in character["procedures"].items()
    ]
    yield from table(("Procedure", "succeeded", "missed", "failed", "cut short", ""), endings)
    yield from _goods(character["goods"])


def _given_away(activities: list[tuple[str, dict[str, float]]]) -> Iterator[str]:
    sentences = [
        f"`{name}` had nothing to do for {each['nothing_to_do']:.0%} of the run, and gave "
        f"{each['target'] - each['actual']:.0%} of the time to the other activities."
        for name, each in activities
        if _NOTABLY_SHORT <= each["target"] - each["actual"] <= each["nothing_to_do"]
    ]
    yield from (line for sentence in sentences for line in wrapped(sentence, "", "  "))
    if sentences:
        yield ""


def _goods(goods: dict[str, dict[str, int]]) -> Iterator[str]:
    columns = ("produced", "bought", "sold", "banked")
    # What changed hands says more than the sheer bulk of raw material.
    ranked = sorted(goods, key=lambda item: (not goods[item]["sold"] + goods[item]["bought"], -goods[item]["produced"]))
    rows = [(item, *(goods[item][column] for column in columns), "") for item in ranked[:_GOODS_SHOWN]]
    if rest := ranked[_GOODS_SHOWN:]:
        sums = (sum(goods[item][column] for item in rest) for column in columns)
        rows.append((f"{len(rest)} other kinds", *sums, ""))
    return table(("Goods", *columns, ""), rows)


def _bar(activity: dict[str, float]) -> str:
    whole, lingering = (round(activity[part] * _BAR) for part in ("actual", "lingering"))
    return "#" * (whole - lingering) + "." * lingering


def table(heading: Sequence[str], rows: Sequence[Sequence[Any]], widths: tuple[int, int] = (22, 11)) -> Iterator[str]:
    """The first and last columns are text; those between are figures. `widths` are the least for the first, and
    for a figure."""
    if not rows:
        return
    worded = ([(f"{cell:,}" if cell else "-") if isinstance(cell, int) else cell for cell in row] for row in rows)
    cells = [heading, *worded]
    first_column, *figure_columns, _ = zip(*cells, strict=True)
    first_width = max(widths[0], *map(len, first_column))
    figure_widths = [max(widths[1], *(len(cell) + 1 for cell in column)) for column in figure_columns]
    for first, *figures, last in cells:
        line = first.ljust(first_width) + "".join(map(str.rjust, figures, figure_widths))
        yield f"{line}  {last}".rstrip()
    yield ""
