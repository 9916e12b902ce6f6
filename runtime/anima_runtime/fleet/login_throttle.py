"""Lets logins through at a pace that the server takes, and holds them after a refusal."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anima_engine.base.backoff import delay_after
from anima_runtime.session.login import Refused

# ServUO allows ten connections from one address. Until past that, logins go one by one, so that only one is refused.
_WARY_UNTIL = 12
_AT_ONCE = 16
_FIRST_HOLD_SECONDS, _LONGEST_HOLD_SECONDS = 600, 3_600


class LoginThrottle:
    """A refusal holds back only those who have not been in yet: each failure slows every login from this address."""

    def __init__(self, logins_per_minute: float) -> None:
        self._gap_seconds = 60 / logins_per_minute
        self._one_by_one, self._several = asyncio.Lock(), asyncio.Semaphore(_AT_ONCE)
        self._next_at = self._held_until = 0.0
        self._successes = self._holds = 0
        self.hold_seconds = 0

    @property
    def is_held(self) -> bool:
        return asyncio.get_running_loop().time() < self._held_until

    @asynccontextmanager
    async def turn(self, is_first: bool) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        while True:
            if is_first and self.is_held:
                await asyncio.sleep(self._held_until - loop.time())
            wary = self._successes < _WARY_UNTIL
            async with self._one_by_one if wary else self._several:
                if wary != (self._successes < _WARY_UNTIL):
                    continue
                self._next_at = max(self._next_at + self._gap_seconds, loop.time())
                await asyncio.sleep(self._next_at - loop.time())
                if is_first and self.is_held:
                    continue
                try:
                    yield
                except Refused:
                    self._hold()
                    raise
                self._successes += 1
                return

    def _hold(self) -> None:
        if not self.is_held:
            self._holds += 1
            self.hold_seconds = delay_after(self._holds, _FIRST_HOLD_SECONDS, _LONGEST_HOLD_SECONDS)
            self._held_until, self._successes = asyncio.get_running_loop().time() + self.hold_seconds, 0
