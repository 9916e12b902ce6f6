"""Bytes that are slow to make, kept by key in the user's cache folder for every process to share.

A cache that is damaged or cannot be written only costs time. It warns, with a kind of warning that Python hides from
users and that the tests turn into an error.

Under the user's cache lies the one that Anima was installed with, which is only ever read. So a key must hold all
that its value depends on, the code included, and nothing that an installation changes, such as a file's date.
"""

import hashlib
import os
import sqlite3
import warnings
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from anima_engine.base.files import PREPARED

_MOST_BYTES = 400_000_000
_WAIT_S = 20


def cache_folder(what: str) -> Path:
    if chosen := os.environ.get("ANIMA_CACHE_DIR"):
        return Path(chosen) / what
    from platformdirs import user_cache_path

    return user_cache_path("anima", appauthor=False) / what


@cache
def code_digest(*paths: Path) -> str:
    """Of the modules and schemas in these files and folders. It is the same wherever they are installed."""
    summary = hashlib.sha256()
    for path in paths:
        for file in _code_files(str(path)) if path.is_dir() else [str(path)]:
            with open(file, "rb", buffering=0) as stream:  # noqa: PTH123 (a Path for each would double the time)
                code = stream.read()
            summary.update(f"{os.path.basename(file)!a} {len(code)}\n".encode() + code)  # noqa: PTH119
    return summary.hexdigest()


def _code_files(top: str) -> Iterator[str]:
    for folder, inner, names in os.walk(top):
        inner[:] = sorted(set(inner) - {"__pycache__", "bundled"})
        yield from (f"{folder}/{name}" for name in sorted(names) if name.endswith((".py", ".json")) and name[0] != ".")


class Cache:
    """`made_by` are files and folders of the engine. What an earlier form of them made is never found."""

    def __init__(self, name: str, made_by: Iterable[str] = ()) -> None:
        self._name = name
        self._code = [Path(__file__).parents[1] / each for each in made_by]

    def _stored_as(self, key: str) -> str:
        return f"{code_digest(*self._code)[:32]} {key}"

    @contextmanager
    def forgiving(self, *errors: type[Exception]) -> Iterator[None]:
        """Leaves the block at one of these errors, with a warning."""
        try:
            yield
        except errors as error:
            warnings.warn(f"A cache failed. It is `{self._name}`: {error!r}", ResourceWarning, stacklevel=1)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        file = cache_folder(f"{self._name}.sqlite")
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(file, timeout=_WAIT_S)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, checksum INT, value BLOB)")
                yield database
        except sqlite3.DatabaseError as error:
            if not isinstance(error, sqlite3.OperationalError):  # it is damaged, and not just busy or read-only
                with suppress(OSError):
                    file.unlink()
            raise

    def get(self, key: str) -> bytes | None:
        return self.get_all([key]).get(key)

    def get_all(self, keys: Iterable[str]) -> dict[str, bytes]:
        """Those that are there."""
        wanted, found = list(keys), dict[str, bytes]()
        with self.forgiving(OSError, sqlite3.Error), self._opened() as database:
            found.update(self._read(database, wanted))
        prepared = Path(os.environ.get("ANIMA_PREPARED_DIR") or PREPARED, f"{self._name}.sqlite")
        with self.forgiving(OSError, sqlite3.Error):
            if (missing := [key for key in wanted if key not in found]) and prepared.is_file():
                with closing(sqlite3.connect(prepared)) as database:
                    found.update(self._read(database, missing))
        return found

    def _read(self, database: sqlite3.Connection, keys: list[str]) -> Iterator[tuple[str, bytes]]:
        for key in keys:
            rows = database.execute("SELECT checksum, value FROM kept WHERE key = ?", (self._stored_as(key),))
            for checksum, value in rows.fetchall():
                if not isinstance(value, bytes) or zlib.crc32(value) != checksum:
                    raise sqlite3.DataError("a value has changed")
                yield key, value

    def put(self, values: Mapping[str, bytes]) -> None:
        with self.forgiving(OSError, sqlite3.Error), self._opened() as database:
            if database.execute("SELECT total(length(value)) FROM kept").fetchone()[0] > _MOST_BYTES:
                database.execute("DELETE FROM kept")
            rows = ((self._stored_as(key), zlib.crc32(value), value) for key, value in values.items())
            database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?, ?)", rows)
