"""The time of day, and the alarms that a character has set."""

from collections.abc import Callable

from anima_engine.agent.core.state import State, for_the_run
from anima_engine.base.ticks import NEVER
from anima_engine.game.calendar import Beginning


class Clock(State):
    beginning: Beginning = for_the_run(Beginning())
    alarm_ms: int = for_the_run(NEVER)  # the next
    _alarms: dict[Callable[[], None], int] = for_the_run({})

    def read_plan(self) -> None:
        self.calendar = self.context.persona.calendar(self.beginning, self.context.game, self.context.plan.locations)

    def set(self, beginning: Beginning) -> None:
        self.beginning = beginning
        self.read_plan()

    def set_alarm(self, call: Callable[[], None], at_ms: int) -> None:
        """Has it called then, after that moment's events. This replaces any earlier alarm for the same function."""
        self._alarms[call] = at_ms
        self.alarm_ms = min(self._alarms.values())

    def ring_alarms(self) -> None:
        for call in [call for call, at_ms in self._alarms.items() if at_ms <= self.context.now_ms]:
            self.set_alarm(call, NEVER)
            call()
