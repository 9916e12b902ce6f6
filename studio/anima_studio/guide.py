"""The manual, to read and search in the page."""

import re

from markdown_it import MarkdownIt

from anima_engine.base import manual
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json

_FOUND, _EXCERPT = 12, 220


def page(name: str) -> Json:
    if name not in manual.pages():
        raise AnimaError(f"The guide has no page called `{name}`.")
    return {"html": MarkdownIt("js-default").render(manual.pages()[name]), "pages": manual.titles()}


def _excerpt(body: str, word: str) -> str:
    """Sentences only, since a scrap of a table or of a file cannot be read."""
    prose = re.sub(r"(?ms)^```.*?^```|^[|<!][^\n]*", "", body)
    prose = re.sub(r"\[([^][]*)\]\([^()]*\)|\*\*", lambda mark: mark[1] or "", prose)
    start = prose.rfind("\n\n", 0, max(prose.lower().find(word), 0)) + 1
    return " ".join(prose[start:].split())[:_EXCERPT]


def search(words: str) -> list[Json]:
    """The sections that hold every word, those with one in the heading first."""
    wanted, found = re.findall(r"\w+", words.lower()), []
    for name, text in manual.pages().items() if wanted else ():
        for heading, body in re.findall(r"(?ms)^#+ ([^\n/]+)\n(.*?)(?=^##+ |\Z)", text):
            if all(word in (heading + body).lower() for word in wanted):
                rank = sum((10 if word in heading.lower() else 0) + min(body.lower().count(word), 5) for word in wanted)
                found.append((rank, {"page": name, "heading": heading, "excerpt": _excerpt(body, wanted[0])}))
    return [each for _, each in sorted(found, key=lambda each: -each[0])[:_FOUND]]
