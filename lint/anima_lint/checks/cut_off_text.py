"""Words for people to read, of which YAML has taken the end for a comment."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from anima_engine.base.diagnostics import Diagnostic, Edit
from anima_engine.compiler.behaviour import outlines
from anima_engine.compiler.source.nodes import Map, Text, section
from anima_engine.compiler.source.overlay import document
from anima_engine.compiler.source.workspace import Workspace, query, summary
from anima_engine.compiler.source.yaml_mistakes import quoted
from anima_lint.project import Project, finding

_PROSE = {"about", "because", "lines", "means", "name", "question", "say", "texts", "title", "town", "voice"}
_HOLDS_PROSE = {"params", "memory"}
# A comment has a space after its `#`, or more than one before it.
_CUT = re.compile(r"( #[^\s#].*?)(?:\s+#\s.*|\s*)$")


def _prose(value: Any, names: set[str], is_prose: bool = False) -> Iterator[Text]:
    """`names` are those of the params and memories that hold text."""
    if isinstance(value, Text) and is_prose:
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _prose(each, names, is_prose)
    elif isinstance(value, Map):
        for key, each in value.items():
            if key in _HOLDS_PROSE:
                for name, entry in section(value, key).items():
                    yield from _prose(entry, names, name in names)
            elif key == "phrases":
                yield from _prose([[*phrase.values()] for phrase in section(value, key).values()], names, True)
            else:
                yield from _prose(each, names, key in _PROSE or (is_prose and key in ("value", "start")))


@summary
def _holding_text(work: Workspace) -> list[str]:
    declared = (each.types["params"] | each.types["memory"] for each in outlines(work, "profession"))
    return sorted({name for each in declared for name, type in each.items() if type == "text"})


@query
def _in_file(work: Workspace, file: str) -> list[Diagnostic]:
    """With no name, in all the game facts."""
    content = Project(work).content
    return [*_cut_off(_prose(document(work, file) if file else content.game, {*_holding_text(work)}))]


def check(project: Project) -> Iterator[Diagnostic]:
    content = project.content
    files = [file for kind in (*content.documents, "rules") for file in content.own(kind).values()]
    for file in ("", *files) if content.own_files("game", "profile") else files:
        yield from _in_file(project.work, file)


def _cut_off(texts: Iterable[Text]) -> Iterator[Diagnostic]:
    for text in texts:
        if text.raw[:1] not in "'\"|>" and (cut := _CUT.match(text.rest)):
            whole = text.raw + cut[1]
            cure = "." if "\n" in whole else f": {quoted(whole)}"
            message = "In YAML, a `#` starts a comment, so the rest of this text would be lost."
            advice = f"If it is a comment, put a space after the `#`. If not, put the whole text in quotes{cure}"
            is_sure = cut[1][2].isdigit() and "\n" not in whole
            at = text.locate(len(text))._replace(column=text.ending[1] + 2)
            fix = (Edit(text.span, len(whole), quoted(whole)),) if is_sure else ()
            yield finding(at, message, advice)._replace(length=len(cut[1]) - 1, fix=fix)
