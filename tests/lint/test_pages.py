"""Each finding has a page, whose bad example gives that finding alone and whose good example gives none."""

import ast
import re

import pytest

from anima_lint import fixing
from anima_lint.checks import CHECKS
from anima_lint.linting import lint_folder
from lint_support import codes
from support import ROOT, write

PAGES = {page.stem: page.read_text(encoding="utf-8") for page in sorted((ROOT / "docs/checks").glob("*.md"))}
WITH_EXAMPLES = [code for code, text in PAGES.items() if "## Bad" in text]


def example(code, heading):
    sections = dict(part.partition("\n")[::2] for part in PAGES[code].split("\n## "))
    text = sections.get("Given", "") + sections[heading]
    return {name: body.encode() for name, body in re.findall(r"```yaml\n# content/(\S+)\n(.*?)```", text, re.DOTALL)}


def codes_in_the_source():
    found = {*CHECKS, "decimal-comma", "space-before-unit"}
    for path in (*(ROOT / "engine").rglob("*.py"), *(ROOT / "lint").rglob("*.py")):
        for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            if name in ("Mistake", "Flaw", "Diagnostic", "add") and len(call.args) >= 4:
                found.add(getattr(call.args[1], "value", ""))
    return {code for code in found if isinstance(code, str) and code}


def test_every_code_has_a_page_and_every_page_a_code():
    assert codes_in_the_source() == set(PAGES)
    assert set(PAGES) - set(WITH_EXAMPLES) == {"bad-encoding", "link", "unreadable"}  # text cannot show these


@pytest.mark.parametrize("code", WITH_EXAMPLES)
def test_the_examples(code, tmp_path):
    findings = lint_folder(write(tmp_path, example(code, "Bad")))
    (found,) = findings.diagnostics
    assert (found.code, found.severity.title()) == (code, PAGES[code].split("\n")[2].partition(".")[0])
    assert codes(example(code, "Good")) == []
    assert bool(found.fix) == ("`--fix` repairs" in PAGES[code])
    assert not found.fix or fixing.repair(findings, lambda file: True)[1].diagnostics == []
