"""A fingerprint of every event and command of a run."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

_BATCH = 1_024


class Digest:
    def __init__(self) -> None:
        self._hash = hashlib.sha256()
        self._pending: list[Any] = []
        self._encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode

    def add(self, now_ms: int, seat: int, happened: Sequence[Any], sent: Sequence[Any]) -> None:
        pending = self._pending
        pending += now_ms, seat
        for each in happened:
            pending += type(each).__name__, each
        for each in sent:
            pending += type(each).__name__, each
        if len(pending) > _BATCH:
            self._hash.update(self._encode(pending).encode())
            pending.clear()

    def hex(self) -> str:
        so_far = self._hash.copy()
        so_far.update(self._encode(self._pending).encode())
        return so_far.hexdigest()
