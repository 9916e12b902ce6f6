"""Drafts, the history, deleting and renaming."""

import difflib
import re
from collections.abc import Iterator
from typing import Any

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.encodings import text_of
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.yaml_edits import Path, values_of
from anima_studio import references
from anima_studio.calls import call
from anima_studio.files import id_from, kind_of
from anima_studio.history import Change, Touched
from anima_studio.studio import Studio


@call
def open_file(studio: Studio, file: str) -> Json:
    """Either may be None."""
    return {"saved": studio.files.found(file), "draft": studio.files.drafts.of(file)}


@call
def keep_draft(studio: Studio, file: str, base: str, text: str) -> None:
    studio.files.keep_draft(file, base, text)


@call
def drafts(studio: Studio) -> list[str]:
    return studio.files.drafts.files()


@call
def discard(studio: Studio, file: str, text: str) -> None:
    studio.files.discard(file, text)


@call
def users(studio: Studio, file: str) -> Json:
    part = studio.checker.sound_part()
    return {"files": references.users_of(part, file), "has_twin": references.has_bundled_twin(part, file)}


@call
def remove(studio: Studio, file: str, stamp: str) -> int:
    return studio.files.remove(file, stamp)


def _renaming(studio: Studio, file: str, rule: str, name: str) -> references.Renaming:
    part = studio.checker.sound_part()
    if not rule:
        return references.document_renamed(part, file, studio.files.free_id(kind_of(file), name))
    if not re.fullmatch(r"[\w$]+", new := "$".join(id_from(each, trim=False) for each in name.strip().split("$"))):
        raise AnimaError(f"`{name}` cannot be a name. Use letters, digits and spaces.")
    return references.rule_renamed(part, file, rule, new)


@call
def plan_renaming(studio: Studio, file: str, rule: str, name: str) -> Json:
    """Of the file, or of one rule in it. Nothing is written."""
    renaming = _renaming(studio, file, rule, name)
    files = [{**_shown(each), "settings": _settings_changed(each)} for each in renaming.files]
    return {"files": files, "notes": renaming.notes}


def _settings_changed(touched: Touched) -> list[Path]:
    if touched.before is None or touched.after is None:
        return []
    return [*_differing(values_of(text_of(touched.before)), values_of(text_of(touched.after)), [])]


def _differing(before: Any, after: Any, path: Path) -> Iterator[Path]:
    """A renaming leaves everything in its order."""
    if isinstance(before, dict) and isinstance(after, dict) and len(before) == len(after):
        for old, new in zip(before, after, strict=True):
            if old != new:
                yield [*path, old]
            yield from _differing(before[old], after[new], [*path, old])
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _differing(*pair, [*path, index])
    elif before != after:
        yield path


@call
def rename(studio: Studio, file: str, rule: str, name: str) -> Json:
    renaming = _renaming(studio, file, rule, name)
    return {"change": studio.files.apply(Change("rename", renaming.what, renaming.files)), "file": renaming.file}


def _shown(touched: Touched) -> Json:
    before, after = (text_of(each or b"").splitlines() for each in (touched.before, touched.after))
    lines = [each for each in list(difflib.unified_diff(before, after, n=1, lineterm=""))[2:] if each[:1] != "@"]
    return {"file": touched.file, "was": touched.before is not None, "is": touched.after is not None, "lines": lines}


@call
def history(studio: Studio) -> list[Json]:
    return [
        {"id": id, "at": each.at, "kind": each.kind, "what": each.what, "files": [it.file for it in each.files]}
        for id, each in studio.files.history.changes().items()
    ]


@call
def differences(studio: Studio, change: int) -> list[Json]:
    return [*map(_shown, studio.files.history.change(change).files)]


@call
def undo(studio: Studio, change: int) -> int:
    return studio.files.undo(change)


@call
def bring_back(studio: Studio, change: int, file: str, as_before: bool) -> int:
    return studio.files.bring_back(change, file, as_before)
