"""Opens the store for a run, and keeps one character in it."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from anima.render import terminal
from anima_engine.agent.state.shared_knowledge import SharedKnowledge
from anima_engine.base.diagnostics import AnimaError
from anima_runtime.session.agent_adapter import WireAgent
from anima_runtime.settings import Settings
from anima_runtime.store.background_writer import BackgroundWriter
from anima_runtime.store.claim import Claim
from anima_runtime.store.database import Database


@contextmanager
def opened_store(address: str, characters: Mapping[str, str], settings: Settings) -> Iterator[BackgroundWriter]:
    database = Database(address)
    claim = Claim(database, characters)
    claim.take(terminal.notice)
    writer = BackgroundWriter(database, settings.journal_days, settings.journal_rows, claim)
    try:
        yield writer
    finally:
        if not writer.close():
            terminal.notice("The store could not be reached at the end, so the last moments are not in it.")


class StoredCharacter:
    """One that plays alone, under the key of its persona."""

    def __init__(self, writer: BackgroundWriter, key: str, knowledge: SharedKnowledge, wire_agent: WireAgent) -> None:
        self._writer, self._key, self._knowledge, self._wire_agent = writer, key, knowledge, wire_agent
        self._epoch_s = int(time.time())
        writer.share(knowledge)  # first, since a memory may hold a found place
        if saved := writer.memories.get(key):
            wire_agent.agent.restore(saved, self._epoch_s)

    def save(self) -> None:
        if self._writer.claim and self._writer.claim.lost:
            raise AnimaError(self._writer.claim.lost)
        self._writer.remember(self._key, self._wire_agent.agent.save(self._epoch_s))
        self._writer.share(self._knowledge)
