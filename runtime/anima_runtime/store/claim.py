"""A run's hold on its characters. Two runs of one character would log each other out for ever."""

import os
import re
import socket
import time
import uuid
from collections.abc import Callable, Mapping

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.words import first_few
from anima_runtime.store.database import Database, Rival

LAPSES_S = 10  # with no renewal, as after a kill
_LOOK_SECONDS = 0.25
_LOGIN = re.compile(r"(.+)@.+:\d+")  # the key of an account on a server


class Claim:
    """`characters` are names, each under every key by which two runs could mean the same one. It may be replaced."""

    def __init__(self, database: Database, characters: Mapping[str, str]) -> None:
        self._database, self._id = database, uuid.uuid4().hex
        self._process = f"process {os.getpid()} on {socket.gethostname()}"
        self.characters = characters
        self._held: Mapping[str, str] | None = None
        self.lost = ""  # why, once another run has taken one of them

    def take(self, notify: Callable[[str], None]) -> None:
        """Waits to see whether a run that holds one of them is alive, and raises AnimaError if it is."""
        first_seen: dict[str, int] = {}
        while rival := self._try():
            if not first_seen:
                notify(f"Waiting up to {LAPSES_S} s, to see whether an earlier run of these characters has ended.")
            if first_seen.setdefault(rival.id, rival.renewed_s) != rival.renewed_s:
                raise AnimaError(self._refusal(rival))
            time.sleep(_LOOK_SECONDS)

    def renew(self) -> None:
        if self.characters is self._held and self._database.renew(self._id):
            return
        if rival := self._try():
            self.lost = self._refusal(rival)

    def release(self) -> None:
        self._database.release(self._id)

    def _try(self) -> Rival | None:
        self._held = self.characters
        return self._database.claim(self._id, self._process, set(self._held), LAPSES_S)

    def _refusal(self, rival: Rival) -> str:
        shared = {key: name for key, name in self.characters.items() if key in rival.characters}
        who = first_few(sorted(set(shared.values())), 3)
        accounts = sorted(login[1] for key in shared if (login := _LOGIN.fullmatch(key)))
        if len(accounts) == len(shared):
            return (
                f"Another run ({rival.process}) is using the account {first_few(accounts, 3)}, and an account plays "
                f"one character at a time. Give {who} another with --account."
            )
        return (
            f"Another run ({rival.process}) is already playing {who}, with the store at {self._database.name}. "
            "Stop that run first. To share a population, give each run its own --node, such as 1/2 and 2/2."
        )
