"""The key under which something that was worked out from content is cached."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

import anima_engine
from anima_engine.base.cache import Cache
from anima_engine.base.files import SCHEMAS
from anima_engine.compiler.source.files import Source

COMPILED = Cache("compiled")  # plans, documents and lint's findings


def fingerprint(sources: list[Source], question: Sequence[str] = (), *code: Path) -> str:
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
