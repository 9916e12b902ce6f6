"""A run as one HTML page that needs nothing else to open."""

import html
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

from anima_engine.base.json_type import Json
from anima_engine.journal.summary_format import Summary
from anima_engine.plan.model import Plan
from anima_simulator.inspect.report.timelines import Line

_HERE = Path(__file__).parent


def page(data: Json, analysis: Json) -> bytes:
    return _page("character", data["character"]["name"], {**data, "analysis": analysis})


def crowd_page(
    plan: Plan,
    summary: Summary,
    snapshots: list[Json],
    analysis: Json,
    timelines: Mapping[str, Iterable[Line]] | None = None,
) -> bytes:
    places = [[id, *each.at[:2]] for id, each in plan.locations.items()]
    data: Json = {**summary, "characters": [], "snapshots": snapshots, "places": places, "analysis": analysis}
    data["timelines"] = {name: list(lines) for name, lines in sorted((timelines or {}).items())}
    data["trades"] = [
        [each["name"], trade["partner"], trade["item"], trade["times"], trade["amount"], trade["gold"]]
        for each in summary["characters"]
        for trade in each["trades"]
        if trade["way"] == "given"
    ]
    return _page("crowd", summary["population"]["id"], data)


def analysis_page(title: str, analysis: Json) -> bytes:
    return _page("analysis", title, {"analysis": analysis}, has_charts=False)


def _page(kind: str, title: str, data: Json, has_charts: bool = True) -> bytes:
    from plotly.offline import get_plotlyjs  # type: ignore[import-untyped,unused-ignore]

    def asset(name: str) -> str:
        return (_HERE / name).read_text(encoding="utf-8")

    text = Template(asset("page.html")).substitute(
        name=html.escape(title),
        look=asset("look.css"),
        body=asset(f"{kind}.html") if has_charts else "",
        plotly=get_plotlyjs() if has_charts else "",
        script=asset("page.js") + asset(f"{kind}.js"),
        # No `<` may stand in the data, or an author's text could end the script element.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return text.encode("utf-8", "replace")
