"""Hands a run's memories, findings and spent allowance to the store."""

import time
from collections.abc import Callable

from anima_runtime.agents.run_agents import RunAgents, Start
from anima_runtime.store.background_writer import BackgroundWriter


def gold_note(start: Start, prefix: str) -> str:
    return f"gold {start.key or f'{prefix.lower()} {start.node[0]}'}"


class Saver:
    def __init__(self, run: RunAgents, writer: BackgroundWriter, gold_note: str) -> None:
        self._run = run
        self.writer = writer
        self._gold_note = gold_note

    @property
    def lost(self) -> str:
        """Why, once another run has taken over."""
        return self.writer.claim.lost if self.writer.claim else ""

    def save(self, name: str) -> None:
        run = self._run
        self.writer.remember(run.keys[name], run.agents[name].save(run.start.epoch_s))

    def save_at_once(self, name: str, then: Callable[[], object]) -> None:
        """`then` is called from another thread, once the memory is safely written."""
        self.save(name)
        self.writer.hurry(then)

    def share(self) -> None:
        run, knowledge = self._run, self._run.knowledge
        found, knowledge.unsaved = [knowledge.findings[key] for key in knowledge.unsaved], set()
        if news := self.writer.exchange(found):
            run.learn(news, int(time.time()))
        if run.gold_cap:
            self.writer.note(self._gold_note, run.gold_cap.save(run.start.epoch_s))
