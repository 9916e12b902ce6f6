"""Keeps compiled plans and lint's findings in the user's cache folder, so that an unchanged run parses nothing."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import anima_engine
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import SCHEMAS, replacing
from anima_engine.base.shelf import cache_folder
from anima_engine.compiler.source.files import Source

_KEPT = 100


def key(sources: list[Source], question: Sequence[str] = (), *code: Path) -> str:
    """`question` and `code` are whatever else the answer depends on."""
    summary = hashlib.sha256(ascii([anima_engine.__version__, *question]).encode())
    # A checkout's compiler changes without its version doing so.
    for top in (Path(anima_engine.__file__).parent, SCHEMAS, *code):
        for folder, inner, names in os.walk(top):
            inner[:] = sorted(set(inner) - {"__pycache__", "bundled"})
            for status in (os.stat(f"{folder}/{name}") for name in sorted(names)):  # noqa: PTH116 (a tenth of the time)
                summary.update(f"{status.st_size} {status.st_mtime_ns}\n".encode())
    for source in sources:
        summary.update(f"{source.file!a} {len(source.data or b'')}\n".encode() + (source.data or b""))
    return summary.hexdigest()


def _checksum(plan: bytes) -> bytes:
    return hashlib.sha256(plan).hexdigest().encode()


def fetch(key: str) -> bytes | None:
    try:
        checksum, _, plan = (cache_folder("plans") / key).read_bytes().partition(b"\n")
    except OSError:
        return None
    return plan if checksum == _checksum(plan) else None


def store(key: str, plan: bytes) -> None:
    with suppress(OSError, AnimaError):  # a cache that cannot be written only costs time
        folder = cache_folder("plans")
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / key) as file:
            file.write(_checksum(plan) + b"\n" + plan)
        for old in sorted(folder.glob("?" * len(key)), key=lambda path: path.stat().st_mtime_ns)[:-_KEPT]:
            old.unlink()
