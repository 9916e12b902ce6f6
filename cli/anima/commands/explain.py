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
        argument("The code of a mistake that `anima lint` found, such as hidden-rule, or a profession or a scene."),
    ],
    content: options.ContentOption = None,
) -> None:
    """Explain a mistake that `anima lint` found.

    If you name a profession that has a `trade` instead, or a scene, it shows the rules that Anima wrote for it.
    """
    pages = {page.stem: page for page in CHECK_PAGES.glob("*.md")}
    if not (page := pages.get(code.replace("_", "-"))):  # a step's reason is written with `_`
        written = _written_for(inputs.content_folder(content))
        if code in written:
            return terminal.show(*written[code].splitlines())
        inputs.wrong_usage(f"There is no finding or `trade` called `{code}`. {did_you_mean(code, [*pages, *written])}")
    return terminal.show(
        *(line for line in page.read_text(encoding="utf-8").splitlines() if not line.startswith("```")),
        keep="\t",
    )


def _written_for(folder: Path) -> dict[str, str]:
    """The rules that come from each scene, and from each profession's `trade` and other files with values."""
    import yaml

    def as_yaml(document: object, in_brackets: bool | None = None) -> str:
        return yaml.safe_dump(
            json.loads(json.dumps(document)), sort_keys=False, default_flow_style=in_brackets, width=110
        )

    analysis, printed = inputs.analysis_of(folder), {}
    for id in analysis.content.files("scene"):
        parts = analysis.parts_of(id).items()
        printed[id] = as_yaml({name: {"rule": each.rule, "procedure": each.procedure} for name, each in parts}, False)
    for id, profession in analysis.rule_sets.items():
        if rules := {name: each.body for name, each in profession.rules.items() if each.is_filled}:
            printed[id] = _HEAD + as_yaml({"rules": rules})
    return printed
