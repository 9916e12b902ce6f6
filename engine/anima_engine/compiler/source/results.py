"""The results that every workspace in a process draws on, and their copy in the cache for the next process.

Each is checked against its inputs before it is used, so it does not matter which folder or process it came from.
"""

import io
import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, is_dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import Struct

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.compiler.source.fingerprint import COMPILED, fingerprint

Key = tuple[str, ...]  # a query or an input, and the names that it was given
Read = tuple[Key, bytes, dict[str, str] | None]  # with the stamp that it had, and the entries if only some were read
UNKNOWN: Any = object()
_MOST_VERSIONS = 4  # of one result, so that mending a mistake or going back to another folder costs nothing
_LONGEST_UNUSED = 64  # workspaces
_LONGEST_STORED_UNUSED = 8
_DAMAGE = pickle.UnpicklingError, AttributeError, EOFError, ImportError, LookupError, TypeError, ValueError


@dataclass(slots=True, eq=False)
class Result:
    stamp: bytes  # if two are the same, so are the values
    reads: tuple[Read, ...] = ()
    mistakes: tuple[Diagnostic, ...] = ()
    value: Any = UNKNOWN
    packed: bytes | None = None
    is_stored: bool = False
    last_used: int = 0

    def unpack(self) -> bool:
        if self.packed:
            with COMPILED.forgiving(*_DAMAGE):
                self.value = _Reader(io.BytesIO(self.packed)).load()
        return self.value is not UNKNOWN

    def pack(self) -> bytes | None:
        if self.is_stored and not self.packed:
            with COMPILED.forgiving(RecursionError):
                self.packed = pickle.dumps(self.value, 5)
        return self.packed


class Results:
    def __init__(self) -> None:
        self.by_key: dict[Key, list[Result]] = {}  # the last one used comes first
        self._now = 0

    def versions(self, key: Key) -> Sequence[Result]:
        return self.by_key.get(key, ())

    def use(self, key: Key, result: Result) -> None:
        result.last_used = self._now
        versions = self.by_key.get(key, ())
        if not versions or versions[0] is not result:
            self.by_key[key] = [result, *(each for each in versions if each is not result)][:_MOST_VERSIONS]

    def grow_older(self) -> None:
        self._now += 1
        if self._now % _LONGEST_UNUSED == 0:
            recent = self.used_within(_LONGEST_UNUSED)
            self.by_key = {}
            for key, result in recent:
                self.by_key.setdefault(key, []).append(result)

    def used_within(self, workspaces: int) -> list[tuple[Key, Result]]:
        since = self._now - workspaces
        return [(key, each) for key, versions in self.by_key.items() for each in versions if each.last_used > since]

    def load(self, name: str) -> set[Result]:
        loaded = set()
        if stored := COMPILED.get(name):
            with COMPILED.forgiving(*_DAMAGE):
                for key, stamp, reads, mistakes, packed, age in _Reader(io.BytesIO(stored)).load():
                    result = Result(stamp, reads, mistakes, UNKNOWN, packed, False, self._now - age)
                    self.by_key.setdefault(key, []).append(result)
                    loaded.add(result)
        return loaded

    def store(self, name: str, without: set[Result]) -> None:
        rows = [
            (key, each.stamp, each.reads, each.mistakes, each.pack(), self._now - each.last_used)
            for key, each in self.used_within(_LONGEST_STORED_UNUSED)
            if each not in without
        ]
        COMPILED.put({name: pickle.dumps(rows, 5)})


RESULTS = Results()


@contextmanager
def between_processes(folder: Path) -> Iterator[None]:
    """For a command's first compilation. A process that has compiled before has all that in memory.

    The first folder ever leaves all its results, most of which are about the bundled world and so serve any other.
    After that, each folder stores only what it has besides.
    """
    if RESULTS.by_key:
        yield
        return
    folder = folder.resolve()
    for_all = fingerprint([], ["results", "bundled" if folder == BUNDLED_CONTENT else "over the bundled"])
    for_this = fingerprint([], ["results in", str(folder)])
    RESULTS.load(for_this)
    shared = RESULTS.load(for_all)
    yield
    RESULTS.store(for_this if shared else for_all, without=shared)


@cache
def _data_class(module: str, name: str) -> type:
    """Only Anima's own data, so that the cache folder cannot name code to run."""
    found = getattr(import_module(module), name) if module.startswith(("anima_engine.", "anima_lint.")) else None
    is_ours = isinstance(found, type) and found.__module__ == module
    if found and is_ours and (issubclass(found, Struct | tuple | str | int | dict | list) or is_dataclass(found)):
        return found  # type: ignore[no-any-return]
    raise pickle.UnpicklingError(name)


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type:
        return _data_class(module, name)
