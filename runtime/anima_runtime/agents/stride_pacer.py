"""Sends a stride as a client would: a step at a time, each when the last is answered and its time is up."""

from collections import deque
from collections.abc import Iterable

from anima_engine.base.ticks import NEVER
from anima_engine.game.model import Movement
from anima_engine.protocol import commands, events

_ANSWERS = {events.StepTaken, events.StepRefused, events.Disconnected}
_SETBACKS = {events.StepRefused, events.Placed, events.Disconnected}


class StridePacer:
    def __init__(self) -> None:
        self._steps: deque[tuple[commands.Step, int]] = deque()  # each with how long it takes
        self._is_under_way = self._awaits_an_answer = False
        self._next_ms = 0

    def note(self, now_ms: int, happened: Iterable[events.Event]) -> list[events.Event]:
        """The news that the stride is over, if it is."""
        if not self._is_under_way:
            return []
        for event in happened:
            if type(event) in _ANSWERS:
                self._awaits_an_answer = False
            if type(event) in _SETBACKS:
                self._steps.clear()
        self._is_under_way = bool(self._steps) or self._awaits_an_answer or now_ms < self._next_ms
        return [] if self._is_under_way else [events.Halted()]

    def paced(
        self, now_ms: int, wanted: Iterable[commands.Command], facing: int, movement: Movement
    ) -> list[commands.Command]:
        """The commands to send now, with a step in place of a stride."""
        sent: list[commands.Command] = []
        for command in wanted:
            if isinstance(command, commands.Stride):
                self._begin(now_ms, command, facing, movement)
            elif isinstance(command, commands.Halt):
                self._steps.clear()
            else:
                sent.append(command)
            if isinstance(command, commands.Resync):  # the server's answer to that says where it is
                self._steps.clear()
                self._is_under_way = self._awaits_an_answer = False
        if self._steps and not self._awaits_an_answer and now_ms >= self._next_ms:
            step, takes_ms = self._steps.popleft()
            sent.append(step)
            self._awaits_an_answer, self._next_ms = True, now_ms + takes_ms
        return sent

    def _begin(self, now_ms: int, stride: commands.Stride, facing: int, movement: Movement) -> None:
        self._steps.clear()
        self._is_under_way = True
        self._awaits_an_answer = False
        self._next_ms = now_ms
        for direction in stride.directions:
            step = commands.Step(direction, stride.running)
            if direction != facing:  # a step in a new direction only turns
                self._steps.append((step, movement.turn_ms))
            self._steps.append((step, movement.run_ms if stride.running else movement.walk_ms))
            facing = direction

    def wake_ms(self, now_ms: int) -> int:
        """An answer that is overdue wakes it by coming."""
        is_overdue = self._awaits_an_answer and now_ms >= self._next_ms
        return max(self._next_ms, now_ms) if self._is_under_way and not is_overdue else NEVER

    @property
    def busy_until_ms(self) -> int | None:
        """The end of the step that is under way."""
        return self._next_ms if self._is_under_way else None
