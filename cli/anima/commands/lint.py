"""anima lint"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from anima import options, terminal


class Format(StrEnum):
    text = "text"
    json = "json"


def lint(
    path: Annotated[Path | None, typer.Argument(help="The content folder. Default: ./content.")] = None,
    content: options.ContentOption = None,
    format: Annotated[Format, typer.Option(help="How to print the findings.")] = Format.text,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Find the mistakes in a content folder."""
    from anima_lint import formats
    from anima_lint.linting import lint_folder

    found = lint_folder(options.content_folder(path or content))
    terminal.show(*(formats.as_json(found).split("\n") if format is Format.json else formats.as_text(found)))
    if any(strict or each.severity == "error" for each in found):
        raise typer.Exit(1)
