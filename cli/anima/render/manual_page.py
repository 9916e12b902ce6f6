"""A page of the manual in a terminal: laid out for a person, and as plain lines for a pipe or a file."""

import html
import posixpath
import re
import sys
from collections.abc import Iterator

from anima.render import terminal

_WIDEST = 110
_FENCED = re.compile(r"(?ms)^( *```.*?^ *```)$")
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(([^()\s#]*)(?:#[^()\s]*)?\)")
_TABLE_RULE = re.compile(r"\|[-:| ]+\|")


def _without_links(name: str, text: str) -> str:
    """A link cannot be clicked here, so it becomes the command that shows its page."""

    def worded(link: re.Match[str]) -> str:
        is_picture, words, target = link.groups()
        if is_picture:
            return f"(Picture: {words})"
        if "://" in target:
            return f"{words} ({target})"
        if target.endswith(".md"):
            page = posixpath.normpath(posixpath.join(posixpath.dirname(name), target.removesuffix(".md")))
            return f"{words} (`anima guide {page}`)"
        return words

    return "".join(part if index % 2 else _LINK.sub(worded, part) for index, part in enumerate(_FENCED.split(text)))


def _plain_parts(name: str, text: str) -> Iterator[tuple[bool, str]]:
    """The page in turns of prose and examples, with whether each is an example."""
    for index, part in enumerate(_FENCED.split(_without_links(name, text))):
        if index % 2:
            yield True, "\n".join(f"    {line}".rstrip() for line in part.split("\n")[1:-1])
        else:
            yield False, re.sub(r"\n{3,}", "\n\n", re.sub(r"&(lt|gt|amp);", lambda code: html.unescape(code[0]), part))


def passages(name: str, text: str) -> Iterator[str]:
    """What a search looks through: each sentence, heading, table row and line of an example."""
    for is_example, part in _plain_parts(name, text):
        if not is_example:
            part = re.sub(r"(?m)^([^#|\n].*)$", lambda line: re.sub(r"(?<=[^\d][.?]) (?=[A-Z`])", "\0", line[0]), part)
            part = re.sub(r"(?<=[^\n.?|])\n *(?![\n#|]|[-*] |\d+\. )", " ", part).replace("\0", "\n")
        for line in part.splitlines():
            if line.strip() and not _TABLE_RULE.fullmatch(line):
                yield line.strip(" |")


def show(name: str, text: str) -> None:
    if sys.stdout.isatty():
        _lay_out(_without_links(name, text))
    else:
        terminal.show(*"".join(part for _, part in _plain_parts(name, text)).strip().splitlines(), keep="\t")


def _lay_out(markdown: str) -> None:
    from rich.console import Console, ConsoleOptions, RenderResult
    from rich.markdown import Markdown, TableElement
    from rich.table import Table

    class WholeTable(TableElement):
        """Rich cuts off a name that is wider than its column, and the names are what a reader came for."""

        def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
            for table in super().__rich_console__(console, options):
                for column in table.columns if isinstance(table, Table) else ():
                    column.overflow = "fold"
                yield table

    page = Markdown(markdown, hyperlinks=False)
    page.elements = {**page.elements, "table_open": WholeTable}  # type: ignore[misc]
    console = Console()
    console.print(page, width=min(console.width, _WIDEST))
