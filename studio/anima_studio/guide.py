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


def search(words: str) -> list[Json]:
    """The sections that hold every word, those with one in the heading first."""
    wanted, found = re.findall(r"\w+", words.lower()), []
    for name, text in manual.pages().items() if wanted else ():
        for heading, body in re.findall(r"(?ms)^#+ ([^\n/]+)\n(.*?)(?=^##+ |\Z)", text):
            if all(word in (heading + body).lower() for word in wanted):
                rank = sum((10 if word in heading.lower() else 0) + min(body.lower().count(word), 5) for word in wanted)
                start = body.rfind("\n\n", 0, max(body.lower().find(wanted[0]), 0)) + 1
                excerpt = " ".join(body[start : start + _EXCERPT].replace("```", "").split())
                found.append((rank, {"page": name, "heading": heading, "excerpt": excerpt}))
    return [each for _, each in sorted(found, key=lambda each: -each[0])[:_FOUND]]
