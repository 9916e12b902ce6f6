"""A run's summary, laid out to be read at a glance in 80 columns."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from anima import terminal
from anima_engine.units import format_duration

Json = dict[str, Any]
_GOODS_SHOWN = 10
_PROBLEMS_SHOWN = 10
_BAR = 20


def show_summary(summary: Json, as_json: bool) -> None:
    terminal.show(*(json.dumps(summary, indent=2).split("\n") if as_json else _lines(summary)))


def _lines(summary: Json) -> Iterator[str]:
    for character in summary["characters"]:
        yield from _character(character, summary)
    problems = summary["problems"]
    yield f"Problems: {len(problems)}" if problems else "No problems."
    for problem in problems[:_PROBLEMS_SHOWN]:
        yield f"  at {_time(problem['at_s'])}: {problem['message']}"


def _time(seconds: float) -> str:
    return format_duration(round(seconds * 1000))


def _character(character: Json, summary: Json) -> Iterator[str]:
    seconds = max(summary["hours"] * 3600, 1)
    stuck, wealth = character["stuck_seconds"], character["gold_in_pack"] + character["gold_in_bank"]
    skills = [f"{name} {each['start']:g} -> {each['end']:g}" for name, each in character["skills"].items()]
    yield f"{character['name']}: {_time(seconds)}, seed {summary['seed']}, digest {summary['digest'][:12]}"
    yield ""
    yield (
        f"Gold    {character['gold_at_start']:,} -> {wealth:,} ({character['gold_in_bank']:,} in the bank); "
        f"earned {character['gold_earned']:,}, spent {character['gold_spent']:,}"
    )
    yield f"Skills  {', '.join(skills) or 'none'}"
    yield (
        f"Time    stuck {_time(stuck)} ({stuck / seconds:.1%}), lingering {_time(character['lingering_seconds'])}, "
        f"{character['town_trips']} town trips"
        + (f", offline {_time(character['offline_seconds'])}" if character["offline_seconds"] else "")
    )
    yield ""
    activities = sorted(character["activities"].items(), key=lambda entry: -entry[1]["target"])
    yield from _table(
        ("Activity", "target", "actual", "lingering", "# work  . lingering"),
        [
            (name, f"{each['target']:.0%}", f"{each['actual']:.1%}", f"{each['lingering']:.1%}", _bar(each))
            for name, each in activities
        ],
    )
    yield from _table(
        ("Procedure", "succeeded", "missed", "failed", "cut short", ""),
        [
            (
                name,
                each["succeeded"],
                each["missed"],
                each["failed"],
                each["interrupted"],
                ", ".join(each["reasons"]),
            )
            for name, each in character["procedures"].items()
        ],
    )
    yield from _goods(character["goods"])


def _goods(goods: Json) -> Iterator[str]:
    columns = ("produced", "bought", "sold", "banked")
    # What changed hands says more than the sheer bulk of raw material.
    ranked = sorted(goods, key=lambda item: (not goods[item]["sold"] + goods[item]["bought"], -goods[item]["produced"]))
    rows = [(item, *(goods[item][column] for column in columns), "") for item in ranked[:_GOODS_SHOWN]]
    if rest := ranked[_GOODS_SHOWN:]:
        rows.append(
            (
                f"{len(rest)} other kinds",
                *(sum(goods[item][column] for item in rest) for column in columns),
                "",
            )
        )
    return _table(("Goods", *columns, ""), rows)


def _bar(activity: Json) -> str:
    whole, lingering = (round(float(activity[part]) * _BAR) for part in ("actual", "lingering"))
    return "#" * (whole - lingering) + "." * lingering


def _table(heading: Sequence[str], rows: Sequence[Sequence[Any]]) -> Iterator[str]:
    """The first and last columns are text; those between are figures."""
    if not rows:
        return
    cells = [heading, *([f"{cell:,}" if isinstance(cell, int) else cell for cell in row] for row in rows)]
    first_width = max(22, *(len(row[0]) for row in cells))
    for first, *figures, last in cells:
        line = first.ljust(first_width) + "".join(("-" if figure == "0" else figure).rjust(11) for figure in figures)
        yield f"{line}  {last}".rstrip()
    yield ""
