"""What a character knows of its party."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.core.walking.strides import Strider
from anima_engine.protocol import events


class Party(State):
    members: tuple[int, ...] = for_the_run(())  # the leader first
    since_s: int = for_the_run(0)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context[Strider].companies.append(lambda: self.members)

    @on(events.Party)
    def _changed(self, party: events.Party) -> None:
        if not self.members:
            self.since_s = self.context.now_s()
        self.members = party.members if len(party.members) > 1 and self.context.me.serial in party.members else ()

    @on(events.Invited)
    def _invited(self, invited: events.Invited) -> None:
        self.context.tell(signals.Happened("invited", invited.leader))
