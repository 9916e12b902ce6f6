"""anima lint, and anima explain"""

import time
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from anima import options, terminal
from anima_engine.diagnostics import Report, did_you_mean

_WATCH_SECONDS = 0.3


class Format(StrEnum):
    text = "text"
    json = "json"
    github = "github"
    sarif = "sarif"


def lint(
    path: Annotated[Path | None, typer.Argument(help="A content folder, or a file in one. Default: ./content.")] = None,
    content: options.ContentOption = None,
    format: Annotated[Format, typer.Option(help="How to print the findings.")] = Format.text,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    fix: Annotated[bool, typer.Option("--fix", help="Make the repairs that are safe.")] = False,
    diff: Annotated[bool, typer.Option("--diff", help="Show those repairs, and change nothing.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Lint again whenever a file is saved, until Ctrl-C.")] = False,
) -> None:
    """Find the mistakes in content."""
    from anima_engine.compiler.sources import read_folder

    if fix + diff + watch > 1:
        options.wrong_usage("Give only one of --fix, --diff and --watch.")
    if diff and format is not Format.text:
        options.wrong_usage("--diff prints a diff, so leave out --format.")
    path = path or options.content_folder(content)
    folder = options.folder_holding(path)
    if not watch:
        raise typer.Exit(_lint_once(folder, path, format, strict, fix, diff))
    seen = None
    with suppress(KeyboardInterrupt):
        while True:
            report = Report()
            if (now := (read_folder(folder, report), report.diagnostics)) != seen:
                seen = now
                _lint_once(folder, path, format, strict, False, False)
                terminal.notice("Watching for changes. Ctrl-C stops.")
            time.sleep(_WATCH_SECONDS)


def _lint_once(folder: Path, path: Path, format: Format, strict: bool, fix: bool, diff: bool) -> int:
    from anima_lint import fixing
    from anima_lint.formats import FORMATS
    from anima_lint.linting import lint_folder

    wanted = partial(options.is_under, path, folder)
    findings = lint_folder(folder)
    if fix or diff:
        repaired, after = fixing.repair(findings, wanted)
        if diff:
            terminal.show(*fixing.as_diff(findings, after, list(repaired)), keep="\t")
            terminal.notice(f"{len(repaired)} of the files would be repaired.")
            return int(bool(repaired))
        fixing.write(folder, repaired)
        terminal.notice(*(f"Repaired {findings.path(file).as_posix()}" for file in sorted(repaired)))
        findings = after
    shown = [each for each in findings.diagnostics if wanted(each.span.file)]
    if any(each.severity == "error" and not wanted(each.span.file) for each in findings.diagnostics):
        terminal.notice("Other files of this folder have errors, so meaning was not checked. Lint the whole folder.")
    terminal.show(*FORMATS[format](findings._replace(diagnostics=shown)))
    return int(any(strict or each.severity == "error" for each in shown))


def explain(code: Annotated[str, typer.Argument(help="A code from `anima lint`, such as hidden-rule.")]) -> None:
    """Show the manual's page about a finding."""
    from anima_engine.files import CHECK_PAGES

    pages = {page.stem: page for page in CHECK_PAGES.glob("*.md")}
    if code not in pages:
        options.wrong_usage(f"There is no finding called `{code}`. {did_you_mean(code, pages)}")
    terminal.show(
        *(line for line in pages[code].read_text(encoding="utf-8").splitlines() if not line.startswith("```")),
        keep="\t",
    )
