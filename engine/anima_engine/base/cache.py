"""Bytes that are slow to make, kept by key in the user's cache folder for every process to share.

A cache that is damaged or cannot be written only costs time. It warns, with a kind of warning that Python hides from
users and that the tests turn into an error.
"""

import os
import sqlite3
import warnings
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_MOST_BYTES = 400_000_000
_WAIT_S = 20


def cache_folder(what: str) -> Path:
    if chosen := os.environ.get("ANIMA_CACHE_DIR"):
        return Path(chosen) / what
    from platformdirs import user_cache_path

    return user_cache_path("anima", appauthor=False) / what


class Cache:
    def __init__(self, name: str) -> None:
        self._name = name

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
        found: dict[str, bytes] = {}
        with self.forgiving(OSError, sqlite3.Error), self._opened() as database:
            for key in keys:
                for checksum, value in database.execute("SELECT checksum, value FROM kept WHERE key = ?", (key,)):
                    if not isinstance(value, bytes) or zlib.crc32(value) != checksum:
                        raise sqlite3.DataError("a value has changed")
                    found[key] = value
        return found

    def put(self, values: Mapping[str, bytes]) -> None:
        with self.forgiving(OSError, sqlite3.Error), self._opened() as database:
            if database.execute("SELECT total(length(value)) FROM kept").fetchone()[0] > _MOST_BYTES:
                database.execute("DELETE FROM kept")
            rows = ((key, zlib.crc32(value), value) for key, value in values.items())
            database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?, ?)", rows)
