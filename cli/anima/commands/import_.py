"""anima import"""

from pathlib import Path
from typing import Annotated

from anima import inputs
from anima.options import argument, option
from anima.render import terminal
from anima_engine.base.files import BUNDLED_CONTENT

_CHANGES_SHOWN, _KINDS_SHOWN = 30, 8


def import_(
    server: Annotated[Path, argument("The folder of a ServUO, RunUO or ModernUO server.")],
    output: Annotated[Path, option("--output -o DIR", "The content folder to write to.")] = Path("content"),
    era: Annotated[
        str | None,
        option("NAME", "The server's era, such as t2a, uor or ml. Default: the one in the server's own settings."),
    ] = None,
    client: Annotated[
        Path | None,
        option(
            "DIR",
            "The folder where the game client is installed. Item names, weights and the text of messages "
            "are read from it.",
        ),
    ] = None,
) -> None:
    """Teach Anima what your own server has.

    It reads the vendors, crafts, creatures and places from the server's files.
    """
    from anima.authoring.imported import NOT_UNDERSTOOD, Imported
    from anima_engine.game.eras import ERAS
    from anima_engine.importing.server_tree import ServerTree

    if era and era.lower() not in ERAS:
        inputs.wrong_usage(f"There is no era called `{era}`. Choose from: {', '.join(ERAS)}.")
    if client and not client.is_dir():
        inputs.wrong_usage(f"{client} is not a folder. Name the folder of an Ultima Online client.")
    imported = Imported(output)
    terminal.status(lambda: "Reading the server's files ...")
    tree = ServerTree(server, era and era.lower(), takes_all_spawns=output.resolve() == BUNDLED_CONTENT)
    changes = imported.update(tree, client)
    terminal.status(str)
    terminal.show(f"This is {tree.server}, in the era {tree.era}.")
    setting = f"server: {tree.server} {tree.era}"
    terminal.show(f"So that Anima follows that server's other rules too, put `{setting}` in anima.yaml.")
    terminal.show(*(f"Read {read:,} of {total:,} {kind}." for kind, (read, total) in tree.counts.items()))
    terminal.show(*changes[:_CHANGES_SHOWN])
    if len(changes) > _CHANGES_SHOWN:
        terminal.show(f"And {len(changes) - _CHANGES_SHOWN:,} more.")
    terminal.show(f"{len(changes):,} facts have changed." if changes else "Nothing has changed.")
    if tree.doubts:
        terminal.show(f"{len(tree.doubts):,} things were not understood. {output / NOT_UNDERSTOOD} lists them.")
    if tree.switched_off:
        kinds = ", ".join(kind for kind, _ in tree.switched_off.most_common(_KINDS_SHOWN))
        terminal.show(
            f"{tree.switched_off.total():,} region spawns are switched off on this server, so they were left out: "
            f"{kinds}. To switch them on, type [RespawnAllRegions in the game, as an administrator. Then type [Save, "
            "and import again."
        )
