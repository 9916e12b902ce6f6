"""Notices when a server gives a new character another name than it was asked to, so that only one is ever made."""

import asyncio
import hashlib
import json
from collections import Counter
from contextlib import suppress

from anima_engine.base.cache import cache_folder
from anima_engine.base.diagnostics import AnimaError
from anima_runtime.session.connection import Connection
from anima_runtime.settings import Settings
from anima_runtime.wire.login import own_name_in

_LOOKS, _LOOK_SECONDS = 250, 0.02


class Request:
    """For a new character. It is kept on disk until the server is seen to have granted the name, because the
    connection or the run may end first."""

    def __init__(self, settings: Settings, name: str) -> None:
        key = ascii([settings.host, settings.port, settings.shard, settings.account, name]).lower()
        self._file = cache_folder("requests") / hashlib.sha256(key.encode()).hexdigest()[:32]
        self._name, self._account = name, settings.account
        self._before: list[str] | None = None  # the account's characters when it was made
        with suppress(OSError, TypeError, ValueError):
            self._before = [str(each) for each in json.loads(self._file.read_bytes())]

    def note(self, listed: list[str]) -> None:
        self._before = listed
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_text(json.dumps(listed), encoding="ascii")

    def granted(self) -> None:
        if self._before is not None:
            self._before = None
            with suppress(OSError):
                self._file.unlink()

    def check_list(self, listed: list[str]) -> None:
        """The list lacks the name, so whoever has joined it since the request is what the server made of that."""
        if self._before is not None:
            for stranger in Counter(filter(None, listed)) - Counter(self._before):
                raise AnimaError(f"{self._renamed(stranger)} If it is somebody else, delete {self._file}.")

    async def check_arrival(self, connection: Connection) -> None:
        """Takes nothing from the connection. If the server does not say the name, the next login settles it."""
        for _ in range(_LOOKS):
            if given := own_name_in(connection.packets):
                if given.lower() != self._name.lower():
                    raise AnimaError(self._renamed(given))
                self.granted()
                return
            if connection.ended:
                return
            await asyncio.sleep(_LOOK_SECONDS)

    def _renamed(self, given: str) -> str:
        return (
            f"The server does not allow the name {self._name}: it called the new character {given!a} instead. "
            f"Anima will not make another. Choose another `name`, or ask the shard's staff to rename that character "
            f"of the account {self._account}."
        )
