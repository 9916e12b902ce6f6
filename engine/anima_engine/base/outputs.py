"""The files that commands write where the user says. One rule holds for all of them: an output replaces only an
earlier output of its own kind that can be made again. One that cannot is kept, and any other file is left alone."""

import gzip
import re
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import combinations, count
from pathlib import Path
from typing import NamedTuple

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import Writable, replacing, unpacking, unwritable

_HEAD_BYTES = 4_096
_DATABASE_COMPANION = re.compile(r"-(wal|shm|journal)$")


class Kind(NamedTuple):
    called: str
    begins: bytes  # a pattern, by which an earlier one is known
    can_be_made_again: bool


_JOURNAL = rb'\{"kind":"header","format":"anima-journal",'
PLAN = Kind("a plan", rb'\{"digest":"[0-9a-f]{64}","format":"anima-plan"', True)
SIMULATED_JOURNAL = Kind("the journal of a simulation", _JOURNAL + rb'[^\n]*?"source":"(simulation|replay)"', True)
LIVE_JOURNAL = Kind("a journal", _JOURNAL, False)
RECORDING = Kind("a recording", rb'\{"format":"anima-recording"', False)
EVENT_LOG = Kind("a log of a population's events", rb'\{"time": "[^"]+", "level": "\w+", "event":', False)
ANSWERS = Kind("a model's saved answers", rb'\{[^\n]*"format": ?"anima-answers"', False)
REPORT = Kind("a report of Anima's", rb"<!doctype html>.*?<title>[^<]*: Anima</title>", True)
TEST_RESULTS = Kind("the results of `anima test`", rb'<\?xml [^>]*>\s*<testsuites [^>]*>[^>]* name="scenarios"', True)
MAP_PICTURE = Kind("a picture from `anima map show`", rb"\x89PNG.*?tEXtSoftware\0Anima", True)


def check(path: Path, kind: Kind) -> None:
    """Raises AnimaError if something else is there."""
    head = b""
    try:
        if not _holds_something(path):
            return
        # One read, since the compressed file of a run that was killed has no proper end.
        with suppress(EOFError, gzip.BadGzipFile, zlib.error), unpacking(path) as file:
            head = file.read1(_HEAD_BYTES)
    except OSError as error:
        raise unwritable(path, error) from None
    if not re.match(kind.begins, head, re.DOTALL):
        raise AnimaError(
            f"{path} is there already, and is not {kind.called}, so it is left as it is. Name another file, or "
            "delete that one first."
        )


def _holds_something(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def check_apart(**files: Path | str | None) -> None:
    """Raises AnimaError if two options of one command name the same file, though it may not exist yet."""
    named = {option: Path(_DATABASE_COMPANION.sub("", str(path))).resolve() for option, path in files.items() if path}
    for (one, path), (other, other_path) in combinations(named.items(), 2):
        if str(path).lower() == str(other_path).lower() and (path.is_file() or not path.exists()):
            options = " and ".join(f"--{each.replace('_', '-')}" for each in (one, other))
            raise AnimaError(f"{options} would both use the file {path.name}. Give each a file of its own.")


def _make_way(path: Path, kind: Kind) -> None:
    check(path, kind)
    if not kind.can_be_made_again and _holds_something(path):
        path.rename(next(kept for n in count(1) if not (kept := path.with_name(f"{path.name}.{n}")).exists()))


@contextmanager
def output(path: Path, kind: Kind) -> Iterator[Writable]:
    """A file that appears only once it is complete. A name ending in .gz is gzipped."""
    check(path, kind)
    with replacing(path) as file:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
                yield packed
        else:
            yield file
        _make_way(path, kind)


def save(path: Path, kind: Kind, data: bytes) -> None:
    with output(path, kind) as file:
        file.write(data)


class Log:
    """A file that is written as a live run goes, so that a crash loses only its last moments."""

    def __init__(self, path: Path, kind: Kind) -> None:
        self._path, self._flushed_at = path, 0.0
        self._flush_seconds = 0 if kind is EVENT_LOG else 1  # the next event may be hours away
        try:
            _make_way(path, kind)
            self._file = gzip.open(path, "wb", 6) if path.suffix.lower() == ".gz" else path.open("wb")  # noqa: SIM115
        except OSError as error:
            raise unwritable(path, error) from None

    def write(self, data: bytes) -> None:
        if self._file.closed:
            return
        try:
            self._file.write(data)
            if time.monotonic() - self._flushed_at >= self._flush_seconds:
                self._flushed_at = time.monotonic()
                self._file.flush()
        except OSError as error:
            with suppress(OSError):
                self._file.close()  # so that this is not said again at the end
            raise unwritable(self._path, error) from None

    def __enter__(self) -> "Log":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._file.close()
        except OSError as error:
            raise unwritable(self._path, error) from None
