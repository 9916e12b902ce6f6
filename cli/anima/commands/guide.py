"""anima guide"""

from typing import Annotated

import typer

from anima import inputs
from anima.options import argument, option
from anima.render import terminal
from anima_engine.base.diagnostics import closest, did_you_mean


def guide(
    page: Annotated[
        str | None, argument("The page to read, such as conditions. Leave it out to list the pages.")
    ] = None,
    find: Annotated[
        str | None, option("WORDS", 'Show the lines that have all of these words, as in --find "gold bank".')
    ] = None,
) -> None:
    """Read or search the manual."""
    from anima.render import manual_page
    from anima_engine.base import manual

    pages = manual.pages()
    if page is not None:
        page = _page_called(page, list(pages))
        pages = {page: pages[page]}
    if find is not None:
        _search(pages, find)
    elif page is not None:
        manual_page.show(page, pages[page])
    else:
        titles = manual.titles()
        width = max(map(len, titles))
        terminal.show(
            *(f"{name:{width}}  {title}" for name, title in titles.items()),
            "",
            "To read a page, type its name:   anima guide tutorial",
            'To search all the pages:         anima guide --find "gold bank"',
            "Each lint check has a page too:  anima guide checks/hidden-rule",
        )


def _page_called(asked: str, names: list[str]) -> str:
    """A page may also be named as its file is, and a check by its code alone."""
    name = asked.lower().replace("\\", "/").removeprefix("docs/").removesuffix(".md")
    if name not in names and f"checks/{name}" in names:
        return f"checks/{name}"
    if name not in names:
        likely = [each for each in names if ("/" in each) == ("/" in name)]
        checks = [each.removeprefix("checks/") for each in names if "/" in each]
        if not closest(name, likely) and (check := closest(name, checks)):
            name, likely = f"checks/{name}", [f"checks/{check}"]
        advice = did_you_mean(name, likely, "Type `anima guide` to see them all.")
        inputs.wrong_usage(f"The guide has no page called `{asked}`. {advice}")
    return name


def _search(pages: dict[str, str], words: str) -> None:
    from anima.render.manual_page import passages

    wanted = words.lower().split()
    if not wanted:
        inputs.wrong_usage('Say what to look for, as in: anima guide --find "gold bank"')
    found = [
        f"{name}: {passage}"
        for name, text in pages.items()
        for passage in passages(name, text)
        if all(word in passage.lower() for word in wanted)
    ]
    if not found:
        where = "the guide" if len(pages) > 1 else f"the page `{next(iter(pages))}`"
        terminal.notice(f"No line of {where} has all of those words. Try fewer words, or only the start of a word.")
        raise typer.Exit(1)
    terminal.show(*found)
