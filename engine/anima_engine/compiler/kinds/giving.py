"""Whether some rules can lead to a step that gives or takes, and so to a debt.

It goes by the text: procedures are compiled against the names of all rules, which depend on this answer.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from anima_engine.compiler.source.nodes import Map, Seq
from anima_engine.compiler.source.overlay import Content
from anima_engine.compiler.source.workspace import Workspace, summary
from anima_engine.compiler.steps.parser import COUNT

_GIVES = re.compile(rf"give\s|take\s+(any\s|{COUNT})")
_LEADS_TO = re.compile(r"(?:^do|\bsuggest)\s+(\w+)")


def _sentences(written: Any) -> Iterator[str]:
    """A rule's `do` reads as the step."""
    if isinstance(written, Map):
        for key, value in written.items():
            yield f"do {value}" if key == "do" else str(key)
            yield from _sentences(value) if key not in ("about", "means", "question") else ()
    elif isinstance(written, Seq | list):
        for each in written:
            yield from _sentences(each)
    elif isinstance(written, str):
        yield written


def _read(written: Any) -> tuple[bool, list[str]]:
    """Whether it gives or takes, and the procedures that it leads to."""
    sentences = list(_sentences(written))
    return any(map(_GIVES.match, sentences)), sorted({id for each in sentences for id in _LEADS_TO.findall(each)})


@summary
def _read_procedure(work: Workspace, id: str) -> tuple[bool, list[str]]:
    content = Content(work)
    return _read(content.documents["procedure"][id].get("steps") if id in content.files("procedure") else None)


@summary
def _in_scenes(work: Workspace) -> dict[str, list[str]]:
    """By profession: the sentences of the scenes that its personas are in."""
    documents, found = Content(work).documents, dict[str, list[str]]()
    for scene in documents["scene"].values():
        for persona in (documents["persona"][id] for id in scene.get("cast", ()) if id in documents["persona"]):
            found.setdefault(str(persona.get("profession")), []).extend(map(str, _sentences(scene.get("steps"))))
    return found


def may_give(work: Workspace, profession: str, rules: Iterable[Any]) -> bool:
    gives, reached = _read([*rules, *_in_scenes.entries(work).get(profession, ())])
    for id in reached:  # which grows
        itself, further = _read_procedure(work, id)
        gives |= itself
        reached += [each for each in further if each not in reached]
    return gives
