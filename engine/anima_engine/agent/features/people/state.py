"""Whom a character has met, and who is at work nearby."""

from anima_engine.agent.core.state import Moment, State, for_good, on
from anima_engine.protocol import events

_PEOPLE_KEPT = 200


class People(State):
    met_s: dict[str, Moment] = for_good({}, "met")  # by name: when they last spoke or traded

    def meet(self, name: str) -> None:
        if name := name.partition("(")[0].strip():
            self.met_s.pop(name, None)
            self.met_s = dict([*self.met_s.items(), (name, Moment(self.context.now_s()))][-_PEOPLE_KEPT:])

    @on(events.Animated)
    def _animated(self, animated: events.Animated) -> None:
        if mobile := self.context.beliefs.mobiles.get(animated.serial):
            mobile.active_s = self.context.now_s()
