"""anima analyze"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from anima import inputs, options
from anima.options import option
from anima.render import terminal
from anima.render.summary import figure, table, wrapped
from anima_engine.base import outputs
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.base.units import exact_duration, format_duration

_SHOWN = 10


def analyze(
    paths: options.JournalsArgument,
    as_json: options.JsonOption = False,
    report: Annotated[Path | None, option("FILE", "Also save the results as a web page.")] = None,
    currency: Annotated[
        str | None,
        option("ITEM", "The item that counts as money. Default: the one in the world that comes with Anima."),
    ] = None,
) -> None:
    """Find what went wrong or wasted time in earlier runs.

    It reads journals, and shows where jobs fail, which places pay best and where time is lost.
    """
    from anima.journal_source import feed
    from anima_engine.compiler import compile_folder
    from anima_simulator.inspect.report import analysis_page
    from anima_simulator.learning.analysis import Analysis
    from anima_simulator.learning.journal_stats import JournalStats

    evidence = JournalStats(currency or json.loads(compile_folder(BUNDLED_CONTENT))["game"]["trade"]["currency"])
    feed(paths, evidence.add)
    if not evidence.rows:
        inputs.wrong_usage(
            "There are no journal rows there. To make a journal, add --journal FILE to `anima simulate`."
        )
    analysis = Analysis(evidence).result()
    if report:
        outputs.save(report, outputs.REPORT, analysis_page("What the journals show", analysis))
    terminal.show(*(terminal.json_lines(analysis) if as_json else _lines(analysis)))


def _lines(analysis: dict[str, Any]) -> Iterator[str]:
    played = format_duration(round(analysis["character_hours"] * 3_600_000))
    yield from (f"{analysis['rows']:,} rows, {played} of play, {analysis['gold_an_hour']:,} gold an hour each", "")
    for rank, finding in enumerate(analysis["findings"][:_SHOWN], 1):
        cost = f"Costs about {format_duration(1000 * finding['seconds_lost'])}, or {finding['gold_lost']:,} gold."
        moments = (f"{each['character']} at {exact_duration(1000 * each['at_s'])}" for each in finding["examples"])
        examples = ", ".join(moments)
        yield from wrapped(finding["message"], f"{rank:2}. ", "    ")
        yield from wrapped(f"{cost} For example: {examples}." if examples else cost, "    ", "    ")
    if not analysis["findings"]:
        yield "Nothing stands out."
    yield ""
    yields = [
        (each["place"], each["tries"], figure(each["gold_a_try"]), each["gold_an_hour"], each["procedure"])
        for each in analysis["yields"][: 2 * _SHOWN]
    ]
    yield from table(("Yield", "tries", "gold a try", "an hour", ""), yields)
    failures = []
    for each in analysis["failures"][:_SHOWN]:
        cause = f"{each['place']}: {next(iter(each['reasons']))}".lstrip(": ")
        failures.append((each["procedure"], sum(each["reasons"].values()), each["tries"], cause))
    yield from table(("Failures", "failed", "tries", ""), failures)
    if piles := [f"{count:,} {item}" for item, count in analysis["piled_up"].items()]:
        yield from wrapped(f"{', '.join(piles[:_SHOWN])}: made, and not sold, used or banked", "Piles   ", " " * 8)
        yield ""
    times = (f"{name} {format_duration(1000 * seconds)}" for name, seconds in analysis["seconds"].items())
    yield from wrapped(", ".join(times), "Time    ", " " * 8)
