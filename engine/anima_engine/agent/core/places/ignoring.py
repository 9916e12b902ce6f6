"""What a character passes over for a while: a place, a thing, a person or a patch of ground."""

from collections.abc import Hashable
from typing import Protocol

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.base.ticks import second_from


class HasTime(Protocol):
    now_ms: int

    def now_s(self) -> int: ...


class Ignored:
    def __init__(self, clock: HasTime) -> None:
        self._clock = clock
        self._until_ms: dict[Hashable, int] = {}
        self._sweep_at = 0  # so many entries, and those that have run out are dropped
        self.bare_until_ms: dict[Hashable, int] = {}  # common to all who share its knowledge
        # The last search for a resource: where it was made from, and what it found.
        self.last_deposit: tuple[Hashable, Thing | None] = None, None

    def add(self, key: Hashable, for_ms: int) -> None:
        now_ms = self._clock.now_ms
        if len(self._until_ms) >= self._sweep_at:
            self._until_ms = {key: until for key, until in self._until_ms.items() if until > now_ms}
            self._sweep_at = 2 * len(self._until_ms)
        self._until_ms[key] = second_from(now_ms + for_ms)

    def add_for_all(self, key: Hashable, for_ms: int) -> None:
        """A ground or a patch that has nothing left for one has nothing for those who share its knowledge."""
        self.add(key, for_ms)
        self.bare_until_ms[key] = self._until_ms[key]

    def now(self) -> list[Hashable]:
        return [key for key, until_ms in self._until_ms.items() if until_ms > self._clock.now_ms]

    def __contains__(self, key: Hashable) -> bool:
        now_ms = self._clock.now_ms
        if self.bare_until_ms.get(key, 0) > now_ms:
            own_patch = self.last_deposit[1]  # another may have given it up only because this one is working it
            if not (own_patch and own_patch.key == key):
                return True
        return self._until_ms.get(key, 0) > now_ms
