"""anima find"""

from typing import Annotated

import typer

from anima import inputs, options
from anima.render import terminal
from anima.render.summary import wrapped
from anima_engine.base.diagnostics import did_you_mean


def find(
    words: Annotated[
        list[str],
        typer.Argument(metavar="WORDS...", help="Part of a name, or of the kind of thing that you are looking for."),
    ],
    most: Annotated[int, typer.Option(metavar="N", min=1, help="How many results to show.")] = 12,
    content: options.ContentOption = None,
) -> None:
    """Look up the name of an item, a place or anything else.

    It searches items, creatures, recipes, vendors, places, steps and facts.
    """
    from anima_engine.base.diagnostics import Report
    from anima_engine.compiler.pipeline import analyse
    from anima_engine.compiler.source.files import read_layers
    from anima_lint.analysis.directory import Directory

    report = Report()  # mistakes are no hindrance: this is how an author mends a wrong name
    directory = Directory(analyse(*read_layers(inputs.content_folder(content), report), report))
    found = directory.search(" ".join(words))
    if not found:
        terminal.notice(
            f"Nothing is called that. {did_you_mean('_'.join(words), directory.names(), 'Try fewer words.')}"
        )
        raise typer.Exit(1)
    for entry in found[:most]:
        terminal.show(
            f"{entry.name} ({entry.kind})",
            *(line for each in directory.about(entry) for line in wrapped(each, "  ", "    ")),
        )
    if len(found) > most:
        terminal.notice(f"And {len(found) - most:,} more. Add a word, or --most {len(found)}.")
