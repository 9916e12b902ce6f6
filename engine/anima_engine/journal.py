"""The journal file: JSON Lines, with a header that gives the format's version."""

import json
from typing import Any

from anima_engine import __version__
from anima_engine.files import Writable
from anima_engine.game import Json

FORMAT, VERSION = "anima-journal", 1


class JournalWriter:
    def __init__(self, file: Writable, **about: Any) -> None:
        self._file = file
        self._encode = json.JSONEncoder(separators=(",", ":")).encode
        self.write({"kind": "header", "format": FORMAT, "version": VERSION, "anima": __version__, **about})

    def write(self, record: Json) -> None:
        self._file.write(self._encode(record).encode() + b"\n")
