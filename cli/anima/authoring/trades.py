"""The rules that each profession gets from its `trade` and other files with values, as an author would type them."""

import json
from pathlib import Path

import yaml

from anima import inputs
from anima_engine.base.diagnostics import Report
from anima_engine.compiler.pipeline import analyse
from anima_engine.compiler.source.files import read_layers

_HEAD = """\
# To change one, copy it under your `rules` and add `replaces: true`.
# To drop one, write `NAME: off` there.
"""


def trades_in(folder: Path) -> dict[str, str]:
    report, printed = Report(), {}
    analysis = analyse(*read_layers(folder, report), report)
    if report.diagnostics:
        inputs.show_mistakes(folder)
    for id, profession in analysis.rule_sets.items():
        if rules := {name: each.body for name, each in profession.rules.items() if each.is_filled}:
            plain = json.loads(json.dumps({"rules": rules}))
            printed[id] = _HEAD + yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, width=110)
    return printed
