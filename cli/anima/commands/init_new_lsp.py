"""anima init, anima new and anima lsp: what an author starts with."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from anima import options
from anima.render import terminal

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class Kind(StrEnum):
    persona = "persona"
    profession = "profession"
    procedure = "procedure"
    rules = "rules"
    location = "location"
    game = "game"
    scenario = "scenario"
    population = "population"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to make it. Files that are there are kept.")],
    source: Annotated[
        str | None, typer.Option(metavar="URL", help="Where the workflow should install Anima from.")
    ] = None,
) -> None:
    """Make a content repository, with a starter character, editor settings and pull request checks."""
    from anima.authoring import scaffold

    source = source or scaffold.installed_from()
    files = scaffold.repository(source)
    has_content = (folder / "content").exists()
    kept = [name for name in files if (folder / name).exists() or (has_content and name.startswith("content/"))]
    scaffold.write_new(folder, {name: text for name, text in files.items() if name not in kept})
    terminal.notice(*(f"Kept {folder / name} as it was." for name in kept if (folder / name).exists()))
    where = "Now" if folder == Path() else f"In {folder},"
    terminal.show(f"Ready. {where} try: anima lint" + ("" if has_content else ", then: anima simulate wanda"))
    if not source and scaffold.WORKFLOW not in kept:
        terminal.notice(
            f"For pull request checks, write Anima's git address after ANIMA_SOURCE in {scaffold.WORKFLOW}."
        )


def new(
    kind: Annotated[Kind, typer.Argument(help="What kind of file.")],
    name: Annotated[str, typer.Argument(help="Its id, such as old_tom.")],
    content: options.ContentOption = None,
) -> None:
    """Write a new, commented file."""
    from anima.authoring import scaffold
    from anima_engine.base.diagnostics import Report
    from anima_engine.compiler.source.files import read_layers

    if not re.fullmatch(r"\w[\w-]{0,79}", name) or _WINDOWS_DEVICE.fullmatch(name):
        options.wrong_usage(f"`{name}` cannot be a name. Use letters, digits and underscores, as in old_tom.")
    folder = content or Path("content")
    if not folder.is_dir():
        options.wrong_usage(f"There is no folder {folder}. Make one with `anima init .`, or name it with --content.")
    own, bundled = read_layers(folder, Report())
    for source in (*own, *bundled):
        if (source.kind, source.id.lower()) == (kind, name.lower()):
            options.wrong_usage(f"That name is taken, by {source.file}. Pick another.")
    first = {source.kind: source.id for source in reversed((*own, *bundled))}
    file = f"{scaffold.FOLDER_OF_KIND[kind]}/{name}.yaml"
    scaffold.write_new(
        folder, {file: scaffold.new_file(kind, name, first.get("profession", ""), first.get("persona", ""))}
    )
    terminal.show(f"Wrote {folder / file}")


def lsp(
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True, help="Some editors always pass this.")] = True,
) -> None:
    """Serve an editor over the Language Server Protocol, on stdin and stdout."""
    from anima_lint.language_server.protocol import server

    server.serve()
