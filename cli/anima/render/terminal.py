"""Results go to stdout and notices to stderr. Whatever an author wrote stays plain text on the way."""

import io
import json
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO


def prepare() -> None:
    """A Windows code page cannot show every name, and a stream may be closed. Neither is a reason to stop."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115 (it stays open)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def finish() -> None:
    """Drops what cannot be written. Python would try again on its way out, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except ValueError:  # it has been closed
            pass
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def harmless(line: str, keep: str = "") -> str:
    return "".join(
        each if each.isprintable() or each in keep else each.encode("unicode_escape").decode() for each in line
    )


def _write(stream: TextIO, lines: tuple[str, ...], keep: str = "") -> None:
    stream.write("".join(harmless(line, keep) + "\n" for line in lines))
    stream.flush()


def show(*lines: str, keep: str = "") -> None:
    _write(sys.stdout, lines, keep)


def json_lines(value: object) -> list[str]:
    return json.dumps(value, indent=2).split("\n")


def status(line: Callable[[], str]) -> None:
    """Rewrites one line in place. Where stderr is not a terminal there is none."""
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1
        sys.stderr.write(f"\r{harmless(line())[:width]:{width}}\r")
        sys.stderr.flush()


def notice(*lines: str) -> None:
    with suppress(OSError):  # there is nowhere left to say so, and play must go on
        status(str)
        _write(sys.stderr, lines)
