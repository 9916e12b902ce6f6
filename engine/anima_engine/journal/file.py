"""The journal file: JSON Lines, with a header that gives the format's version."""

import gzip
import json
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from anima_engine import __version__
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import Writable, unpacking
from anima_engine.base.json_type import Json
from anima_engine.journal.records import Journal, Record, to_line
from anima_engine.plan.model import Plan

FORMAT, VERSION = "anima-journal", 1
_LONGEST_LINE = 64 * 1024 * 1024


class JournalWriter:
    def __init__(self, file: Writable, **about: Any) -> None:
        self._file = file
        self._encode = json.JSONEncoder(separators=(",", ":")).encode
        self._write_line({"kind": "header", "format": FORMAT, "version": VERSION, "anima": __version__, **about})

    def write(self, record: Record) -> None:
        self._write_line(to_line(record))

    def _write_line(self, line: Json) -> None:
        self._file.write(self._encode(line).encode() + b"\n")


def start_journal(file: Writable, source: str, plan: Plan, name: str, seed: int, **more: str) -> JournalWriter:
    return JournalWriter(file, source=source, plan=plan.digest, name=name, seed=seed, **more)


def to_each(readers: Sequence[Journal]) -> Journal | None:
    def tell(record: Record) -> None:
        for reader in readers:
            reader(record)

    return tell if readers else None


def damaged(path: Path, line: int) -> AnimaError:
    return AnimaError(f"{path} is damaged at line {line}. Delete that line and all that follow, or make it again.")


def json_lines(path: Path) -> Iterator[Json]:
    """Gzipped or not. A file whose first line is no JSON gives nothing."""
    number, line = 0, b"\n"
    try:
        with unpacking(path) as file:
            while line := file.readline(_LONGEST_LINE):
                number += 1
                if line.strip():
                    yield {**json.loads(line)}
    except EOFError:
        return
    except (ValueError, TypeError, RecursionError, zlib.error, gzip.BadGzipFile):
        is_unfinished = not line.endswith(b"\n") and len(line) < _LONGEST_LINE  # as a run that was killed leaves it
        if number > 1 and not is_unfinished:
            raise damaged(path, number) from None
    except OSError as error:
        raise AnimaError(f"Cannot read {path}: {error.strerror}.") from None


def with_header(path: Path, format: str, latest: int, called: str, made_by: str) -> tuple[Json, Iterator[Json]]:
    """The header of a file of JSON lines, and the lines after it."""
    lines = json_lines(path)
    header = next(lines, {})
    if header.get("format") != format:
        raise AnimaError(f"{path} is not {called}. Make one with {made_by}.")
    if header.get("version") not in range(1, latest + 1):
        raise AnimaError(f"{path} is {called} of a later version than {latest}. Upgrade Anima.")
    return header, lines


def read_journal(path: Path) -> tuple[Json, Iterator[Json]]:
    return with_header(path, FORMAT, VERSION, "a journal", "--journal FILE on `simulate`, `run` or `replay`")
