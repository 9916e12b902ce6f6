"""Virtual time: a queue of things that will happen, in a fixed order."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any

_WORLD, _AGENTS = 0, 1


class Clock:
    def __init__(self) -> None:
        self.now_ms = 0
        self._queue: list[tuple[int, int, int, int, Callable[..., object], tuple[Any, ...]]] = []
        self._count = 0

    def after(self, delay_ms: int, action: Callable[..., object], *arguments: Any) -> None:
        self._count += 1
        heappush(self._queue, (self.now_ms + delay_ms, _WORLD, 0, self._count, action, arguments))

    def wake(self, time_ms: int, seat: int, action: Callable[[], None]) -> None:
        """Within one millisecond the world goes first, then the agents by seat, whenever they were queued."""
        self._count += 1
        heappush(self._queue, (time_ms, _AGENTS, seat, self._count, action, ()))

    def next_ms(self) -> int | None:
        return self._queue[0][0] if self._queue else None

    def run_until(self, end_ms: int) -> None:
        queue = self._queue
        while queue and queue[0][0] <= end_ms:
            self.now_ms, _, _, _, action, arguments = heappop(queue)
            action(*arguments)
        self.now_ms = end_ms
