"""anima new"""

from pathlib import Path
from typing import Annotated, Literal, get_args

from anima import inputs, options
from anima.options import argument
from anima.render import terminal
from anima_engine.base.diagnostics import Report

Kind = Literal["persona", "profession", "procedure", "rules", "location", "game", "scenario", "population", "scene"]


def new(
    kind: Annotated[Kind, argument(f"The kind of file to make: {', '.join(get_args(Kind))}.", "KIND")],
    name: Annotated[str, argument("The name of the new file, without .yaml, such as old_tom.")],
    content: options.ContentOption = None,
) -> None:
    """Start a new file, with comments that explain it."""
    from anima.authoring import scaffold
    from anima_engine.compiler.source.files import is_fit_name, read_layers

    if not is_fit_name(name):
        inputs.wrong_usage(f"`{name}` cannot be a name. Use letters, digits and underscores, as in old_tom.")
    folder = content or Path("content")
    if not folder.is_dir():
        inputs.wrong_usage(f"There is no folder {folder}. Make one with `anima init .`, or name it with --content.")
    own, bundled = read_layers(folder, Report())
    for source in (*own, *bundled):
        if (source.kind, source.id.lower()) == (kind, name.lower()):
            inputs.wrong_usage(f"That name is taken, by {source.file}. Pick another.")
    first = {source.kind: source.id for source in reversed((*own, *bundled))}
    file = f"{scaffold.FOLDER_OF_KIND[kind]}/{name}.yaml"
    text = scaffold.new_file(kind, name, first.get("profession", ""), first.get("persona", ""))
    scaffold.write_new(folder, {file: text})
    terminal.show(f"Wrote {folder / file}")
