"""What a character knows of its party, and of who is at work nearby."""

from collections.abc import Callable

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.protocol import events


class PartyState:
    def __init__(self, beliefs: Beliefs, now_s: Callable[[], int]) -> None:
        self._beliefs, self._now_s = beliefs, now_s
        self.members: tuple[int, ...] = ()  # the leader first
        self.since_s = 0
        beliefs.subscribe(events.Party, self._party)
        beliefs.subscribe(events.Animated, self._animated)

    def _party(self, party: events.Party) -> None:
        if not self.members:
            self.since_s = self._now_s()
        self.members = party.members if len(party.members) > 1 and self._beliefs.me.serial in party.members else ()

    def _animated(self, animated: events.Animated) -> None:
        if mobile := self._beliefs.mobiles.get(animated.serial):
            mobile.active_s = self._now_s()
