"""What `anima diff` found, as text, Markdown or JSON."""

import json
import re
from collections.abc import Iterator, Sequence

from anima.render.summary import figure, table, wrapped
from anima_simulator.batch.compare import Comparison, Row

_HEADING = ("", "old", "new", "change", "interval, verdict")


def _cells(row: Row) -> tuple[str, ...]:
    interval = f"{figure(row.change.low, '+')} to {figure(row.change.high, '+')}"
    return row.label, figure(row.old), figure(row.new), figure(row.change.mean, "+"), interval, row.verdict


def _differing(comparison: Comparison) -> list[tuple[str, ...]]:
    return [_cells(row) for row in comparison.rows if row.verdict != "same"]


def as_text(comparisons: Sequence[Comparison], method: str) -> Iterator[str]:
    unchanged = [each for each in comparisons if each.verdict == "no change"]
    if len(unchanged) < len(comparisons) and len(unchanged) > 1:
        yield from (*wrapped(", ".join(each.name for each in unchanged), "No change: ", "  "), "")
        comparisons = [each for each in comparisons if each not in unchanged]
    for each in comparisons:
        yield f"{each.name} ({each.persona}): {each.verdict}"
        rows = [(f"  {label}", *figures, f"{span}, {verdict}") for label, *figures, span, verdict in _differing(each)]
        yield from table(_HEADING, rows)
        for problem in each.new_problems:
            yield from wrapped(f"New problem, {problem['code']}: {problem['message']}", "  ", "    ")
    yield from wrapped(method, "", "")


def escaped(text: str) -> str:
    """Entities, because a backslash would not keep GitHub from making a link or a mention."""
    return re.sub(r"[^\w ,+%()-]|_", lambda found: f"&#{ord(found[0])};", text)


def as_markdown(comparisons: Sequence[Comparison], method: str) -> Iterator[str]:
    for each in comparisons:
        yield from (f"### {escaped(each.name)}: {each.verdict}", "")
        if rows := _differing(each):
            yield from ("| | Old | New | Change | Interval | Verdict |", "|---|--:|--:|--:|---|---|")
            for label, *figures, verdict in rows:
                cells = escaped(label), *figures, verdict if verdict == "noise" else f"**{verdict}**"
                yield f"| {' | '.join(cells)} |"
            yield ""
        for problem in each.new_problems:
            yield from (f"New problem, {problem['code']}: {escaped(problem['message'])}", "")
    yield method


def as_json(comparisons: Sequence[Comparison], method: str) -> Iterator[str]:
    characters = [
        {**each._asdict(), "rows": [{**row._asdict(), "change": row.change._asdict()} for row in each.rows]}
        for each in comparisons
    ]
    return iter(json.dumps({"method": method, "characters": characters}, indent=2).split("\n"))


FORMATS = {"text": as_text, "markdown": as_markdown, "json": as_json}
