"""Puts what is said nearby before the rules with `on: heard`."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.state import State, on
from anima_engine.protocol import events


class Hearing(State):
    @on(events.Speech)
    def _heard(self, said: events.Speech) -> None:
        if self.context.registry is None or self.context.registry.may_answer(said.name, said.text):
            self.context.tell(signals.Happened("heard", *said))
