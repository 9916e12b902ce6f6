"""A fingerprint of every event and command of a run."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec

_BATCH = 1_024


def _as_ascii_json(values: list[Any]) -> bytes:
    """msgspec is several times as quick, but cannot escape what is not plain ASCII."""
    with suppress(UnicodeEncodeError):
        if (text := msgspec.json.encode(values)).isascii() and b"\x7f" not in text:
            return text
    return json.dumps(values, separators=(",", ":")).encode()


class Digest:
    def __init__(self) -> None:
        self._hash = hashlib.sha256()
        self._pending: list[Any] = []

    def add(self, now_ms: int, seat: int, happened: Sequence[Any], sent: Sequence[Any]) -> None:
        pending = self._pending
        pending += now_ms, seat
        for each in happened:
            pending += type(each).__name__, each
        for each in sent:
            pending += type(each).__name__, each
        if len(pending) > _BATCH:
            self._hash.update(_as_ascii_json(pending))
            pending.clear()

    def hex(self) -> str:
        so_far = self._hash.copy()
        so_far.update(_as_ascii_json(self._pending))
        return so_far.hexdigest()
