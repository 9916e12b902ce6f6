"""Who can act, and how far a scene has come. The cast read one another's state, so they must be in one process."""

from dataclasses import dataclass, field
from typing import Any

from anima_engine.agent.core import signals
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.state import State, for_the_connection, for_the_run, on
from anima_engine.agent.features.orders import Orders
from anima_engine.protocol import events

GATHERING = 0  # the cue before a scene's first step
_SHAKEN_MS = 60_000  # after an attack
_LEAVING_MS = 180_000  # by then it has logged out, or has been let stay


@dataclass(eq=False)
class Performance:
    id: str
    starts_ms: int
    cues: dict["Actor", int]  # the step that each is at, or is waiting to do. In the order of the cast
    awaited_until_ms: dict["Actor", int] = field(default_factory=dict)  # those who are on their way
    called_off: str = ""  # why

    def trouble(self, now_ms: int) -> str:
        """Why it cannot go on, if it cannot."""
        late = (each for each, until_ms in self.awaited_until_ms.items() if now_ms >= until_ms)
        return self.called_off or next((f"{each.name} did not come in time" for each in late), "")

    def call_off(self, why: str) -> None:
        self.called_off = self.called_off or why

    def has_reached(self, cue: int) -> bool:
        return all(each >= cue for each in self.cues.values())


class Company(dict[str, "Actor"]):
    """Who plays each persona's parts. A population shares one."""


class Actor(State):
    performance: Performance | None = for_the_run(None)  # the last that it was called to
    is_acting: bool = for_the_run(False)
    # To go on after a more urgent rule has cut in: where it stood, how far it had come, and what its steps had named.
    spot: tuple[int, int] | None = for_the_run(None)
    steps_done: int = for_the_run(0)
    variables: dict[str, Any] = for_the_run({})
    _is_ready: bool = for_the_connection(False)
    _is_outdated: bool = for_the_run(False)
    _shaken_until_ms: int = for_the_run(0)
    _leaving_until_ms: int = for_the_connection(0)

    def read_plan(self) -> None:
        persona, self._is_outdated = self.context.persona, False
        self.name, self.part = persona.name, "" if persona.is_understudy else persona.id
        self.company: Company = self.context.shared.setdefault(Company, Company())
        other = self.company.get(self.part)
        is_taken = other and other.name != self.name and other.part and other.context.plan is self.context.plan
        if self.part and not is_taken:
            self.company[self.part] = self

    def as_seen_by(self, other: "Actor") -> Thing:
        me = self.context.me
        seen = me if other is self else other.context.beliefs.mobiles.get(me.serial)
        return seen or Thing(me.serial, "", me.graphic, me.x, me.y, me.z, name=self.name)

    def is_engaged(self, now_ms: int) -> bool:
        return self.is_acting or (self.performance is not None and not self.performance.trouble(now_ms))

    def hindrance(self, now_ms: int) -> str:
        """What keeps it from acting, if anything does."""
        context = self.context
        if not self._is_ready:
            return f"{self.name} is not in the game"
        if context.me.dead:
            return f"{self.name} is dead"
        if now_ms < self._shaken_until_ms:
            return f"{self.name} has been attacked"
        if now_ms < self._leaving_until_ms:
            return f"{self.name} is logging out"
        if context[Orders].in_charge:
            return f"{self.name} is paused, or has an order from the operator"
        return "the content has been edited" if self._is_outdated else ""

    @on(signals.Arrived)
    def _arrived(self, signal: signals.Arrived) -> None:
        self._is_ready = True

    @on(signals.Happened)
    def _happened(self, happened: signals.Happened) -> None:
        if happened.what == "attacked":
            self._shaken_until_ms = self.context.now_ms + _SHAKEN_MS
            self._drop_out_if_hindered(happened)

    @on(signals.Abandoned)
    def _abandoned(self, signal: signals.Abandoned) -> None:
        self._is_ready = False
        self._drop_out_if_hindered(signal)

    @on(signals.Outdated)
    def _outdated(self, signal: signals.Outdated) -> None:
        self._is_outdated = True
        self._drop_out_if_hindered(signal)

    @on(events.Stopping)
    def _stopping(self, event: events.Stopping) -> None:
        self._leaving_until_ms = self.context.now_ms + _LEAVING_MS
        self._drop_out_if_hindered(event)

    @on(signals.DiedOrRose, events.Ordered)
    def _drop_out_if_hindered(self, cause: object) -> None:
        if self.performance:
            self.performance.call_off(self.hindrance(self.context.now_ms))
