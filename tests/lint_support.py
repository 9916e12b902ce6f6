import tempfile
from pathlib import Path

from anima_lint.linting import lint_folder
from support import CONTENT, write

SHIPPED = {path.relative_to(CONTENT).as_posix(): path.read_text() for path in sorted(CONTENT.rglob("*.*"))}
WRITTEN = {name: text for name, text in SHIPPED.items() if name.endswith(".yaml")}


def linted(files):
    with tempfile.TemporaryDirectory() as folder:
        return lint_folder(write(Path(folder), files))


def codes(files):
    return [each.code for each in linted(files).diagnostics]


def underlined(findings):
    return [findings.line(each.span)[each.span.column - 1 :][: each.length] for each in findings.diagnostics]
