"""anima init"""

from pathlib import Path
from typing import Annotated

from anima.options import argument, option
from anima.render import terminal


def init(
    folder: Annotated[Path, argument("The folder to set up. Files that are there already are kept.", metavar="DIR")],
    source: Annotated[
        str | None, option("URL", "Where the automatic checks on GitHub should install Anima from.")
    ] = None,
) -> None:
    """Set up a new folder for your characters.

    It comes with a first character, settings for your editor, and checks that run on GitHub for each pull request.
    """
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
