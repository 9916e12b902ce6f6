"""Game time, from the machine's clock."""

import asyncio
import time


class GameClock:
    """`speed` is for practice. `longest_jump_ms` is for when the server is in this process and shares this clock:
    a hiccup then holds up both alike, and must not look like an answer that never came."""

    def __init__(self, speed: float = 1, longest_jump_ms: float = float("inf")) -> None:
        self.speed, self._longest_jump_ms = speed, longest_jump_ms
        self._read_at, self._now_ms = time.monotonic(), 0.0

    def ahead_by(self, ms: float) -> "GameClock":
        """Another clock. Characters wake on their own whole seconds, and these should not all be the same moment."""
        other = GameClock(self.speed, self._longest_jump_ms)
        other._now_ms = self.now_ms() + ms
        return other

    def now_ms(self) -> int:
        before, self._read_at = self._read_at, time.monotonic()
        self._now_ms += min((self._read_at - before) * 1000 * self.speed, self._longest_jump_ms)
        return int(self._now_ms)

    def seconds_until(self, time_ms: float) -> float:
        """Real seconds to wait before looking at the clock again."""
        return min(max(time_ms - self.now_ms(), 0), self._longest_jump_ms) / 1000 / self.speed

    async def sleep(self, ms: float) -> None:
        until_ms = self.now_ms() + ms
        while seconds := self.seconds_until(until_ms):
            await asyncio.sleep(seconds)
