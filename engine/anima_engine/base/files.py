"""Where the bundled data is, and how to write a file whole or not at all."""

import errno
import gzip
import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import BinaryIO, Protocol

from anima_engine.base.diagnostics import AnimaError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout has it at the top level.
_DATA = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
BUNDLED_CONTENT = _DATA / "content"
SCHEMAS = _DATA / "schemas"
PREPARED = _DATA / "prepared"  # made by prepare.py, and not always there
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


def unwritable(path: Path, error: OSError) -> AnimaError:
    return AnimaError(f"Cannot write {path}: {explained(error, 'Name a file in a folder that exists and is yours.')}")


@contextmanager
def unpacking(path: Path) -> Iterator[BufferedIOBase]:
    """Opens a file, gzipped or not. Its name cannot tell: one that was put aside ends in a number."""
    with path.open("rb") as raw:
        yield gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw


@contextmanager
def replacing(path: Path, is_private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete. A private one is this user's alone."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be swapped
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        partial = target.with_name(f".{target.name[:40]}.{os.getpid()}.partial")
        try:
            partial.touch(0o600 if is_private else 0o666)
            with partial.open("wb") as file:
                yield file
            if target.exists() and not is_private:
                partial.chmod(target.stat().st_mode)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)
