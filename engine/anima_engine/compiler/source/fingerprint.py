"""The key under which something that was worked out from content is cached."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import anima_engine
from anima_engine.base.cache import Cache, code_digest
from anima_engine.base.files import SCHEMAS
from anima_engine.compiler.source.files import Source

COMPILED = Cache("compiled")  # plans, documents and lint's findings


def fingerprint(sources: list[Source], question: Sequence[str] = (), *code: Path) -> str:
    """`question` and `code` are whatever else the answer depends on."""
    compiler = code_digest(Path(anima_engine.__file__).parent, SCHEMAS)
    summary = hashlib.sha256(ascii([compiler, code_digest(*code), *question]).encode())
    for source in sources:
        summary.update(f"{source.file!a} {len(source.data or b'')}\n".encode() + (source.data or b""))
    return summary.hexdigest()
