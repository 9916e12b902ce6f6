"""Bytes that are slow to make, kept by name in the user's cache folder for every process to share."""

import os
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

_MOST_BYTES = 400_000_000
_WAIT_S = 20


def cache_folder(what: str) -> Path:
    if chosen := os.environ.get("ANIMA_CACHE_DIR"):
        return Path(chosen) / what
    from platformdirs import user_cache_path

    return user_cache_path("anima", appauthor=False) / what


class Shelf:
    """One that cannot be read or written only costs time."""

    def __init__(self, name: str) -> None:
        self._file = cache_folder(name) / "shelf.sqlite"

    def fetch(self, keys: Iterable[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._file, _WAIT_S)) as database:
            for key in keys:
                found.update(database.execute("SELECT key, value FROM kept WHERE key = ?", (key,)))
        return found

    def keep(self, values: Mapping[str, bytes]) -> None:
        with suppress(OSError, sqlite3.Error):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._file, _WAIT_S)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value BLOB)")
                if (database.execute("SELECT total(length(value)) FROM kept").fetchone()[0]) > _MOST_BYTES:
                    database.execute("DELETE FROM kept")
                database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?)", values.items())
