"""Bounds how much a character says, whatever its content does and whatever is said to it."""

from collections import deque

from anima_engine.agent.core.state import State, for_the_run
from anima_engine.protocol import commands

_LINE_MS = 2_000  # each line adds so much to a backlog, which time works off
_LINES_AT_ONCE = 20
_SPARE_LINES = 10  # for words that it cannot put off, such as an order to a pet
_REPEATS, _REPEATS_MS = 10, 60_000
_SPOKEN = frozenset((commands.Say, commands.Whisper))


class SpeechLimit(State):
    applies: bool = for_the_run(True)  # not to a scripted player, who may be a pest on purpose
    _clear_ms: int = for_the_run(0)  # when the backlog will be gone
    _lately: deque[tuple[int, int, str]] = for_the_run(deque())  # when, for whom, and what

    @property
    def next_line_ms(self) -> int:
        """Until when a step holds back its next line."""
        return self._clear_ms - _LINES_AT_ONCE * _LINE_MS

    def admits(self, line: str, listener: int) -> bool:
        """Not if it has been said to them over and over in the last minute."""
        now_ms, lately = self.context.now_ms, self._lately
        while lately and lately[0][0] <= now_ms - _REPEATS_MS:
            lately.popleft()
        if self.applies and sum(each[1:] == (listener, line) for each in lately) >= _REPEATS:
            return False
        lately.append((now_ms, listener, line))
        return True

    def let_out(self, sent: list[commands.Command]) -> list[commands.Command]:
        """Every command passes here, so that no way of speaking gets round the limit."""
        if _SPOKEN.isdisjoint(map(type, sent)) or not self.applies:
            return sent
        return [each for each in sent if type(each) not in _SPOKEN or self._spend_a_line()]

    def _spend_a_line(self) -> bool:
        now_ms = self.context.now_ms
        if now_ms < self.next_line_ms - _SPARE_LINES * _LINE_MS:
            return False
        self._clear_ms = max(self._clear_ms, now_ms) + _LINE_MS
        return True
