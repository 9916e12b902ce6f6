"""anima lint"""

import json
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from anima import inputs, options
from anima.options import argument, option
from anima.render import terminal
from anima_engine.base.diagnostics import Report

if TYPE_CHECKING:
    from anima_lint.linting import Findings

Said = tuple[list[str], list[str], int]  # notices, results, and the exit code
_WATCH_SECONDS = 0.3
_ERRORS_ELSEWHERE = (
    "Other files in this folder have errors, so only the basic checks could be made. Run `anima lint` on the whole "
    "folder."
)
Format = Literal["text", "json", "github", "sarif"]


def lint(
    path: Annotated[
        Path | None, argument("The content folder to check, or one file in it. Default: ./content.")
    ] = None,
    content: options.ContentOption = None,
    format: Annotated[Format, option("", "How to print the mistakes that are found.")] = "text",
    strict: Annotated[bool, option("--strict", "End with an error if there are warnings, too.")] = False,
    fix: Annotated[bool, option("--fix", "Repair the mistakes that can safely be repaired for you.")] = False,
    diff: Annotated[bool, option("--diff", "Show what --fix would repair, without changing any file.")] = False,
    watch: Annotated[bool, option("--watch", "Check again each time you save a file. Press Ctrl-C to stop.")] = False,
    maps: options.MapsOption = None,
) -> None:
    """Check your files for mistakes."""
    from anima.watching import Watcher

    if fix + diff + watch > 1:
        inputs.wrong_usage("Give only one of --fix, --diff and --watch.")
    if diff and format != "text":
        inputs.wrong_usage("--diff prints a diff, so leave out --format.")
    path = path or inputs.content_folder(content)
    folder, maps = inputs.folder_holding(path), inputs.maps_folder(maps)
    if fix or diff:
        raise typer.Exit(_repair(folder, path, format, strict, diff, maps))
    if not watch:
        raise typer.Exit(_lint(folder, path, format, strict, maps))
    watcher = Watcher(folder)
    with suppress(KeyboardInterrupt):
        while True:
            _lint(folder, path, format, strict, maps)
            terminal.notice("Watching for changes. Ctrl-C stops.")
            while not watcher.has_changed():
                time.sleep(_WATCH_SECONDS)


def _lint(folder: Path, path: Path, format: Format, strict: bool, maps: Path | None) -> int:
    """What was said of the same files is said again, with no parser loaded."""
    import anima_lint
    from anima_engine.compiler.source.files import read_layers
    from anima_engine.compiler.source.fingerprint import COMPILED, fingerprint

    report = Report()
    own, bundled = read_layers(folder, report)
    asked = [str(each) for each in (Path.cwd(), folder, path, format, strict, *report.diagnostics)]
    key = fingerprint([*own, *bundled], asked, Path(anima_lint.__file__).parent)
    if not maps and (known := COMPILED.get(key)):
        return _say(json.loads(known))
    from anima_lint.linting import lint_folder

    findings = lint_folder(folder, maps=maps)
    said = _worded(findings, path, format, strict)
    if not maps and all(findings.data.get(each.file) == each.data for each in own):  # none was saved in between
        COMPILED.put({key: json.dumps(said).encode()})
    return _say(said)


def _repair(folder: Path, path: Path, format: Format, strict: bool, only_show: bool, maps: Path | None) -> int:
    from anima_lint import fixing
    from anima_lint.linting import lint_folder

    findings = lint_folder(folder, maps=maps)
    repaired, after = fixing.repair(findings, partial(inputs.is_under, path, folder))
    if only_show:
        terminal.show(*fixing.as_diff(findings, after, list(repaired)), keep="\t")
        terminal.notice(f"{len(repaired)} of the files would be repaired.")
        return int(bool(repaired))
    fixing.write(folder, repaired)
    terminal.notice(*(f"Repaired {findings.path(file).as_posix()}" for file in sorted(repaired)))
    return _say(_worded(after, path, format, strict))


def _worded(findings: "Findings", path: Path, format: Format, strict: bool) -> Said:
    from anima_lint.output_formats import FORMATS

    wanted = partial(inputs.is_under, path, findings.folder)
    shown = [each for each in findings.diagnostics if wanted(each.span.file)]
    elsewhere = any(each.severity == "error" and not wanted(each.span.file) for each in findings.diagnostics)
    notices = [_ERRORS_ELSEWHERE] if elsewhere else []
    failed = any(strict or each.severity == "error" for each in shown)
    return notices, list(FORMATS[format](findings._replace(diagnostics=shown))), int(failed)


def _say(said: Said) -> int:
    terminal.notice(*said[0])
    terminal.show(*said[1])
    return said[2]
