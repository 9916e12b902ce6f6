"""What the studio keeps beside the content: each change that it made, and each draft that has not been saved.

Both are under `.anima`, which the compiler passes over as it does every name that starts with a dot.
"""

import hashlib
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import write_whole

_MOST_CHANGES, _MOST_BYTES = 1_000, 50 << 20
_Stored = TypeVar("_Stored")


class Touched(msgspec.Struct):
    """None stands for no file."""

    file: str
    before: bytes | None
    after: bytes | None


class Change(msgspec.Struct, tag_field="format", tag="anima-change"):
    """For a `discard`, `before` is the draft that was given up, which never was on the disk."""

    kind: Literal["save", "delete", "rename", "restore", "discard"]
    what: str
    files: list[Touched]
    at: int = msgspec.field(default_factory=lambda: int(time.time()))
    version: Literal[1] = 1


class Draft(msgspec.Struct, tag_field="format", tag="anima-draft"):
    file: str
    base: str  # the file's text when the draft began
    text: str
    version: Literal[1] = 1


def _stored(path: Path, type: type[_Stored]) -> _Stored | None:
    """None if it is gone, damaged, or from a later Anima."""
    with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode(path.read_bytes(), type=type)
    return None


def _store(path: Path, record: Change | Draft) -> None:
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
        (path.parent / ".gitignore").write_text("*\n", encoding="ascii")
    write_whole(path, msgspec.json.encode(record))


class History:
    """Changes are numbered in order. The oldest make way for new ones."""

    def __init__(self, content: Path) -> None:
        self._folder = content / ".anima/history"

    def _path(self, id: int) -> Path:
        return self._folder / f"{id}.json"

    def _newest_first(self) -> list[int]:
        return sorted((int(each.stem) for each in self._folder.glob("*.json") if each.stem.isdecimal()), reverse=True)

    def add(self, change: Change) -> int:
        id = max(self._newest_first(), default=0) + 1
        _store(self._path(id), change)
        return id

    def forget(self, id: int) -> None:
        self._path(id).unlink(missing_ok=True)

    def trim(self) -> None:
        size = 0
        for newer, id in enumerate(self._newest_first()):
            with suppress(OSError):  # the next change will try again
                size += self._path(id).stat().st_size
                if newer and (newer >= _MOST_CHANGES or size > _MOST_BYTES):
                    self.forget(id)

    def changes(self) -> dict[int, Change]:
        return {id: change for id in self._newest_first() if (change := _stored(self._path(id), Change))}

    def change(self, id: int) -> Change:
        if change := _stored(self._path(id), Change):
            return change
        raise AnimaError("That change is no longer in the history.")


class Drafts:
    """At most one for each file."""

    def __init__(self, content: Path) -> None:
        self._folder = content / ".anima/drafts"

    def _path(self, file: str) -> Path:
        return self._folder / f"{hashlib.sha256(file.encode()).hexdigest()[:32]}.json"

    def keep(self, draft: Draft) -> None:
        if draft.text == draft.base:
            self.drop(draft.file)
        else:
            _store(self._path(draft.file), draft)

    def drop(self, file: str) -> None:
        self._path(file).unlink(missing_ok=True)

    def of(self, file: str) -> Draft | None:
        return _stored(self._path(file), Draft)

    def files(self) -> list[str]:
        return sorted(draft.file for path in self._folder.glob("*.json") if (draft := _stored(path, Draft)))
