"""Results go to stdout and notices to stderr. Whatever an author wrote stays plain text on the way."""

import io
import sys
from typing import TextIO


def prepare() -> None:
    """A Windows code page cannot show every name, and that is no reason to stop."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def harmless(line: str) -> str:
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in line)


def _write(stream: TextIO, lines: tuple[str, ...]) -> None:
    stream.write("".join(harmless(line) + "\n" for line in lines))
    stream.flush()


def show(*lines: str) -> None:
    _write(sys.stdout, lines)


def notice(*lines: str) -> None:
    _write(sys.stderr, lines)
