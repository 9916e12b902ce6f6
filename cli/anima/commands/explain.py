"""anima explain"""

import json
from pathlib import Path
from typing import Annotated

from anima import inputs, options
from anima.options import argument
from anima.render import terminal
from anima_engine.base.diagnostics import did_you_mean
from anima_engine.base.files import CHECK_PAGES

_HEAD = """\
# To change one, copy it under your `rules` and add `replaces: true`.
# To drop one, write `NAME: off` there.
"""


def explain(
    code: Annotated[
        str,
        argument("The code of a mistake that `anima lint` found, such as hidden-rule, or the name of a profession."),
    ],
    content: options.ContentOption = None,
) -> None:
    """Explain a mistake that `anima lint` found.

    If you name a profession that has a `trade` instead, it shows the rules that Anima wrote for it.
    """
    pages = {page.stem: page for page in CHECK_PAGES.glob("*.md")}
    if code not in pages:
        trades = _trades_in(inputs.content_folder(content))
        if code in trades:
            return terminal.show(*trades[code].splitlines())
        inputs.wrong_usage(f"There is no finding or `trade` called `{code}`. {did_you_mean(code, [*pages, *trades])}")
    return terminal.show(
        *(line for line in pages[code].read_text(encoding="utf-8").splitlines() if not line.startswith("```")),
        keep="\t",
    )


def _trades_in(folder: Path) -> dict[str, str]:
    """The rules that each profession gets from its `trade` and other files with values, as one would type them."""
    import yaml

    printed = {}
    for id, profession in inputs.analysis_of(folder).rule_sets.items():
        if rules := {name: each.body for name, each in profession.rules.items() if each.is_filled}:
            plain = json.loads(json.dumps({"rules": rules}))
            printed[id] = _HEAD + yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, width=110)
    return printed
