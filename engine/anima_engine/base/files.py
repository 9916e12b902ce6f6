"""Where the bundled data is, and how to write a file whole or not at all."""

import errno
import gzip
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Protocol

from anima_engine.base.diagnostics import AnimaError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout has it at the top level.
_DATA = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
BUNDLED_CONTENT = _DATA / "content"
SCHEMAS = _DATA / "schemas"
MANUAL = _DATA / "docs"
CHECK_PAGES = MANUAL / "checks"
_CURES = {
    errno.ENOSPC: "Make room on the disk, or write to another.",
    errno.EDQUOT: "Make room on the disk, or write to another.",
    errno.ENAMETOOLONG: "Use a shorter name, or a folder nearer the top of the disk.",
    errno.EMFILE: "Raise the system's limit on open files.",
}


class Writable(Protocol):
    def write(self, data: bytes, /) -> object: ...


def explained(error: OSError, advice: str = "") -> str:
    """The system's words for a refusal, and what to do. `advice` is for a cause that has no cure of its own."""
    return f"{error.strerror or error}. {_CURES.get(error.errno or 0, advice)}".strip()


def _unwritable(path: Path, error: OSError) -> AnimaError:
    return AnimaError(f"Cannot write {path}: {explained(error, 'Name a file in a folder that exists and is yours.')}")


class Log:
    """A file that is written as a live run goes, so that a crash loses only its last moments.

    An earlier file of the same name is kept, under that name with a number added. A name ending in .gz is gzipped.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._flushed_at = path, 0.0
        try:
            if path.is_file() and path.stat().st_size:
                path.rename(next(old for n in count(1) if not (old := path.with_name(f"{path.name}.{n}")).exists()))
            self._file = gzip.open(path, "wb") if path.suffix == ".gz" else path.open("wb")  # noqa: SIM115
        except OSError as error:
            raise _unwritable(path, error) from None

    def write(self, data: bytes) -> None:
        if self._file.closed:
            return
        try:
            self._file.write(data)
            if time.monotonic() - self._flushed_at > 1:
                self._flushed_at = time.monotonic()
                self._file.flush()
        except OSError as error:
            with suppress(OSError):
                self._file.close()  # so that this is not said again at the end
            raise _unwritable(self._path, error) from None

    def __enter__(self) -> "Log":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._file.close()
        except OSError as error:
            raise _unwritable(self._path, error) from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be swapped
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        partial = target.with_name(f".{target.name[:40]}.{os.getpid()}.partial")
        try:
            with partial.open("wb") as file:
                yield file
            if target.exists():
                partial.chmod(target.stat().st_mode)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from error
