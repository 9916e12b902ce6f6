"""What keeps a model from being asked: a budget, and a circuit breaker. Times are game time."""

from collections import Counter, deque

from anima_engine.base.backoff import delay_after
from anima_engine.base.ticks import HOUR_MS

_ONE_PLAYERS_SHARE, _ALL_PLAYERS_SHARE = 0.1, 0.75
_FAILURES = 3
_FIRST_PAUSE_MS = 15_000
_LONGEST_PAUSE_MS = 300_000


class Budget:
    """So many calls in any hour, of which players can cause only a part."""

    def __init__(self, an_hour: int) -> None:
        self._an_hour = an_hour
        self._spent: deque[tuple[int, int]] = deque()
        self._by_player: Counter[int] = Counter()  # 0 is nobody

    def spend(self, player: int, now_ms: int) -> bool:
        while self._spent and self._spent[0][0] <= now_ms - HOUR_MS:
            self._by_player -= Counter([self._spent.popleft()[1]])
        if len(self._spent) >= self._an_hour:
            return False
        if player and (
            self._by_player[player] >= self._an_hour * _ONE_PLAYERS_SHARE
            or len(self._spent) - self._by_player[0] >= self._an_hour * _ALL_PLAYERS_SHARE
        ):
            return False
        self._spent.append((now_ms, player))
        self._by_player[player] += 1
        return True


class Breaker:
    """After three failures in a row it lets one call through now and then, until one succeeds."""

    def __init__(self) -> None:
        self._failures = self._until_ms = 0
        self.setbacks = 0

    @property
    def _pause_ms(self) -> int:
        return delay_after(self._failures - _FAILURES + 1, _FIRST_PAUSE_MS, _LONGEST_PAUSE_MS)

    @property
    def is_open(self) -> bool:
        return self._failures >= _FAILURES

    def holds(self, now_ms: int) -> bool:
        return now_ms < self._until_ms

    def trying(self, now_ms: int) -> None:
        if self.is_open:
            self._until_ms = now_ms + self._pause_ms

    def succeeded(self) -> None:
        self._failures = self._until_ms = 0

    def failed(self, now_ms: int, retry_after_ms: int = 0) -> None:
        self._failures, self.setbacks = self._failures + 1, self.setbacks + 1
        self._until_ms = now_ms + max(self._pause_ms, min(retry_after_ms, HOUR_MS))
