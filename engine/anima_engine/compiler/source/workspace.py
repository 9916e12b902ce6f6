"""Remembers each result with all that was read to get it, and works out again only those whose inputs have changed.

A *query* is a function of a workspace and some names. It may read only what the workspace was given, and other
queries. What it returns is shared by every later workspace, so nothing may change it, nor may it hold a workspace.
"""

import hashlib
import pickle
import threading
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar, TypeVarTuple

import msgspec

from anima_engine.base.cache import code_digest
from anima_engine.base.diagnostics import Diagnostic, Report
from anima_engine.compiler.source.results import RESULTS, UNKNOWN, Key, Result

T = TypeVar("T")
V = TypeVar("V")
Names = TypeVarTuple("Names")
_Reads = dict[Key, dict[str, str] | None]  # some entries of each, or the whole
_QUERIES: dict[str, "Query[Any, *tuple[Any, ...]]"] = {}
_ONE_AT_A_TIME = threading.RLock()
_encoded = msgspec.msgpack.Encoder(enc_hook=lambda each: (repr(each), getattr(each, "__dict__", None))).encode


def stamp_of(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


def _stamp_of_value(value: object) -> bytes:
    """`==` will not do, since it overlooks the order of keys, and where a text was written."""
    try:
        return stamp_of(_encoded(value))
    except (OverflowError, UnicodeEncodeError):  # equal values may pickle differently, but that only costs time
        return stamp_of(pickle.dumps(value))


def _entry(table: Mapping[str, object], name: str) -> str:
    return repr(table[name]) if name in table else ""


class Workspace:
    """One state of the inputs. `mistakes` gathers those of every result that has been asked for."""

    def __init__(self) -> None:
        self.mistakes: list[Diagnostic] = []
        self.report = Report()  # of the query that is running
        self._reads: _Reads = {}  # and what it has read so far
        self._current: dict[Key, Result] = {}
        with _ONE_AT_A_TIME:
            RESULTS.grow_older()

    def give(self, key: Key, value: object, stamp: bytes | None = None) -> None:
        self._current[key] = Result(stamp or _stamp_of_value(value), value=value)

    def read(self, key: Key) -> Any:
        with _ONE_AT_A_TIME:
            self._reads[key] = None
            return self._value(key)

    def read_entry(self, key: Key, name: str) -> Any:
        """Raises KeyError. The reader depends on that one entry of the table, or on there being none."""
        with _ONE_AT_A_TIME:
            table = self._value(key)
            if (entries := self._reads.setdefault(key, {})) is not None:
                entries[name] = _entry(table, name)
            return table[name]

    def check(self, key: Key) -> None:
        with _ONE_AT_A_TIME:
            self._reads[key] = None
            self._result(key)

    def _value(self, key: Key) -> Any:
        result = self._result(key)
        if result.value is UNKNOWN and not result.unpack():
            result.value = self._worked_out(key).value
        return result.value

    def _result(self, key: Key) -> Result:
        if result := self._current.get(key):
            return result
        for result in RESULTS.versions(key):
            if self._holds(result):
                break
        else:
            result = self._worked_out(key)
        RESULTS.use(key, result)
        self._current[key] = result
        self.mistakes += result.mistakes
        return result

    def _holds(self, result: Result) -> bool:
        """In the order of reading, so that nothing is asked for that the query itself would not now ask for."""
        current = self._current
        for key, stamp, entries in result.reads:
            if (current.get(key) or self._result(key)).stamp != stamp:
                if entries is None:
                    return False
                table = self._value(key)
                if any(_entry(table, name) != entry for name, entry in entries.items()):
                    return False
        return True

    def _worked_out(self, key: Key) -> Result:
        query, outer = _QUERIES[key[0]], (self._reads, self.report)
        read: _Reads = {}
        report = Report()
        self._reads, self.report = read, report
        try:
            value = query.work_out(self, *key[1:])
        finally:
            self._reads, self.report = outer
        reads = tuple((each, self._current[each].stamp, entries) for each, entries in read.items())
        causes = key, [stamp if entries is None else entries for _, stamp, entries in reads]
        stamp = _stamp_of_value(value if query.is_summary else causes)
        return Result(stamp, reads, tuple(report.diagnostics), value, is_stored=query.is_stored)


class Query(Generic[T, *Names]):
    def __init__(self, work_out: Callable[[Workspace, *Names], T], is_summary: bool, is_stored: bool) -> None:
        self.work_out = work_out
        self.is_summary, self.is_stored = is_summary, is_stored
        module = work_out.__module__.split(".")
        package = Path(work_out.__globals__["__file__"]).parents[max(len(module) - 2, 0)]
        # All that is stored is filed under the engine's code. A query elsewhere depends on its own package's too.
        code = "" if module[0] == "anima_engine" else code_digest(package)[:16]
        self._name = f"{module[-1]}.{work_out.__name__}{code}"
        assert _QUERIES.setdefault(self._name, self) is self, "two queries have one name"

    def _key(self, names: tuple[object, ...]) -> Key:
        return self._name, *map(str, names)

    def __call__(self, work: Workspace, *names: *Names) -> T:
        value: T = work.read(self._key(names))
        return value

    def check(self, work: Workspace, *names: *Names) -> None:
        """For its mistakes alone. A stored value stays unread."""
        work.check(self._key(names))

    def entries(self: "Query[dict[str, V], *Names]", work: Workspace, *names: *Names) -> Mapping[str, V]:
        """For a table of plain values. Whoever looks up a name depends on that entry alone."""
        return _Entries(work, self._key(names))


def query(work_out: Callable[[Workspace, *Names], T]) -> Query[T, *Names]:
    """It counts as changed whenever something that it read has."""
    return Query(work_out, is_summary=False, is_stored=True)


def summary(work_out: Callable[[Workspace, *Names], T]) -> Query[T, *Names]:
    """A query that most edits leave as it was. It is compared with what it was, and such an edit goes no further.

    It must give plain data or records. Comparing would miss where the values of a document were written.
    """
    return Query(work_out, is_summary=True, is_stored=True)


def unstored(work_out: Callable[[Workspace, *Names], T]) -> Query[T, *Names]:
    """A query whose value holds code, or is quicker to make than to store. A new process makes it if it needs it."""
    return Query(work_out, is_summary=False, is_stored=False)


class _Entries(Mapping[str, Any]):
    def __init__(self, work: Workspace, key: Key) -> None:
        self._work, self._key = work, key

    def __getitem__(self, name: str) -> Any:
        return self._work.read_entry(self._key, str(name))

    def __iter__(self) -> Iterator[str]:
        table: dict[str, Any] = self._work.read(self._key)
        return iter(table)

    def __len__(self) -> int:
        return len(self._work.read(self._key))


class OnDemand(Mapping[str, V]):
    """A table whose values are fetched only when they are looked at."""

    def __init__(self, names: Mapping[str, object], fetch: Callable[[str], V]) -> None:
        self._names, self._fetch = names, fetch

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> V:
        if name not in self._names:
            raise KeyError(name)
        return self._fetch(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
