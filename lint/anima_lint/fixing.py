"""The safe repairs. Only the characters at fault change: comments, layout, encoding and line ends stay."""

import difflib
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

from anima_engine.base import encodings
from anima_engine.base.diagnostics import WHOLE_FILE, Edit
from anima_engine.base.files import write_whole
from anima_lint.linting import LINE_END, Findings, lint_folder
from anima_lint.project import is_own

# A condition shows one mistake at a time, so a repair can bring the next to light.
_MOST_ROUNDS = 50


def apply(data: bytes, edits: list[Edit]) -> bytes:
    if whole := next((edit for edit in edits if edit.length == WHOLE_FILE), None):
        return encodings.saved_like(data, whole.text)  # the next round finds the others again
    pieces = LINE_END.split(encodings.decode(data))  # lines, with their ends between them
    untouched_before: dict[int, int] = {}
    for span, length, replacement in sorted(set(edits), reverse=True):
        index, start = 2 * (span.line - 1), span.column - 1
        if start + length <= untouched_before.get(index, len(pieces[index])):
            pieces[index] = pieces[index][:start] + replacement + pieces[index][start + length :]
            untouched_before[index] = start
    return encodings.encode_like(data, "".join(pieces))


def repair(findings: Findings, wanted: Callable[[str], bool]) -> tuple[dict[str, bytes], Findings]:
    """The files that change, and what is left to say about them afterwards. Nothing is written."""
    repaired: dict[str, bytes] = {}
    for _ in range(_MOST_ROUNDS):
        own = (each for each in findings.diagnostics if is_own(each.span) and wanted(each.span.file))
        edits = [edit for each in own for edit in each.fix]
        if not edits:
            break
        for file in {edit.span.file for edit in edits}:
            repaired[file] = apply(findings.data.get(file, b""), [edit for edit in edits if edit.span.file == file])
        findings = lint_folder(findings.folder, repaired, findings.maps)
    return repaired, findings


def write(folder: Path, repaired: dict[str, bytes]) -> None:
    # A file's accents may be spelt otherwise on disk than in its id.
    on_disk = {unicodedata.normalize("NFC", path.relative_to(folder).as_posix()): path for path in folder.rglob("*")}
    for file in sorted(repaired, reverse=True):  # anima.yaml comes last, since its `format` speaks for the rest
        path = on_disk.get(file, folder / file)
        path.parent.mkdir(exist_ok=True)
        write_whole(path, repaired[file])


def as_diff(before: Findings, after: Findings, files: list[str]) -> Iterator[str]:
    for file in sorted(files):
        name = before.path(file).as_posix()
        yield from difflib.unified_diff(before.lines(file), after.lines(file), name, name, lineterm="")
