"""anima find"""

from typing import Annotated

import typer

from anima import inputs, options
from anima.options import argument, option
from anima.render import terminal
from anima.render.summary import wrapped
from anima_engine.base.diagnostics import did_you_mean


def find(
    words: Annotated[
        list[str], argument("Part of a name, or of the kind of thing that you are looking for.", metavar="WORDS...")
    ],
    most: Annotated[int, option("N", "How many results to show.", min=1)] = 12,
    content: options.ContentOption = None,
) -> None:
    """Look up the name of an item, a place or anything else.

    It searches items, creatures, recipes, vendors, places, steps and facts.
    """
    from anima_engine.compiler.pipeline import analyse_folder
    from anima_lint.analysis.directory import Directory

    # Mistakes are no hindrance: this is how an author mends a wrong name.
    directory = Directory(analyse_folder(inputs.content_folder(content)))
    found = directory.search(" ".join(words))
    if not found:
        advice = did_you_mean("_".join(words), directory.names(), "Try fewer words.")
        terminal.notice(f"Nothing is called that. {advice}")
        raise typer.Exit(1)
    for entry in found[:most]:
        about = (line for each in directory.about(entry) for line in wrapped(each, "  ", "    "))
        terminal.show(f"{entry.name} ({entry.kind})", *about)
    if len(found) > most:
        terminal.notice(f"And {len(found) - most:,} more. Add a word, or --most {len(found)}.")
