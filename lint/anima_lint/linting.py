"""Lints a content folder."""

from pathlib import Path

from anima_engine.compiler import compile_folder
from anima_engine.compiler.sources import BUNDLED_PREFIX
from anima_engine.diagnostics import ContentError, Diagnostic
from anima_engine.files import BUNDLED_CONTENT


def lint_folder(folder: Path) -> list[Diagnostic]:
    try:
        compile_folder(folder)
    except ContentError as error:
        return with_paths(error.diagnostics, folder)
    return []


def with_paths(diagnostics: list[Diagnostic], folder: Path) -> list[Diagnostic]:
    """Names each file so that a terminal or an editor can open it."""

    def path(file: str) -> str:
        bundled = file.startswith(BUNDLED_PREFIX)
        return (BUNDLED_CONTENT / file.removeprefix(BUNDLED_PREFIX) if bundled else folder / file).as_posix()

    return [each._replace(span=each.span._replace(file=path(each.span.file))) for each in diagnostics]
