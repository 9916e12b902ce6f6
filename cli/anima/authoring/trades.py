"""The rules that each `trade` became, as an author would type them."""

from pathlib import Path

import yaml

from anima import inputs
from anima_engine.base.diagnostics import Report
from anima_engine.base.structs import from_json
from anima_engine.compiler.kinds.trades import rules_of
from anima_engine.compiler.pipeline import analyse
from anima_engine.compiler.source.files import read_layers
from anima_engine.game.index import Game
from anima_engine.game.model import GameFacts

_HEAD = """\
# To change one, copy it under your `rules` and add `replaces: true`.
# To drop one, write `NAME: off` there.
"""


def trades_in(folder: Path) -> dict[str, str]:
    report = Report()
    analysis = analyse(*read_layers(folder, report), report)
    if report.diagnostics:
        inputs.show_mistakes(folder)
    game = Game(from_json(analysis.plan["game"], GameFacts))
    trades = {id: each["trade"] for id, each in analysis.content.documents["profession"].items() if "trade" in each}
    return {
        id: _HEAD
        + yaml.safe_dump({"rules": rules_of(trade, game)}, sort_keys=False, default_flow_style=None, width=110)
        for id, trade in trades.items()
    }
