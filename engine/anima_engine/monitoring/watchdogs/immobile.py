from typing import NamedTuple

from anima_engine.base.ticks import MINUTE_MS
from anima_engine.journal import wording
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_STALLED_MS = 60_000
_ROOTED_MS = 10_000
_WALKS = 3
_NEARBY_TILES, _LONG_MS = 12, 10 * MINUTE_MS


class _Mark(NamedTuple):
    at: tuple[int, int]
    since_ms: int
    stalled_ms: int
    walks_failed: int


class Immobile(Watchdog):
    """The character tries to move but cannot. On one tile, it has given up three walks, or the server has refused its
    steps for ten seconds in all. Five are enough once it has stood there for ten minutes. It also counts if it stays
    within a dozen tiles, has steps refused for a minute, and gains nothing.
    """

    code = "immobile"

    def reset(self) -> None:
        self._about_here = self._on_this_tile = self._mark()
        self._rule = self._trouble = ""

    def _mark(self) -> _Mark:
        me, walker = self.context.me, self.agent.walker
        return _Mark((me.x, me.y), self.context.now_ms, walker.stalled_ms, walker.walks_failed)

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        if outcome.stalled_ms or outcome.reason == "blocked":
            self._rule = self._rule or outcome.rule
        if outcome.stalled_ms:  # once it has learnt of every obstacle, it only finds no way
            self._trouble = outcome.failure.instead if outcome.reason == "blocked" and outcome.failure else ""

    def each_minute(self) -> None:
        now, about = self._mark(), self._about_here
        if now.at != self._on_this_tile.at:
            self._on_this_tile = now
        if self.context.me.distance(*about.at) > _NEARBY_TILES or (self.gains.last_ms or 0) > about.since_ms:
            self._about_here, self._rule = now, self._rule if self._on_this_tile is not now else ""
        is_long = now.since_ms - self._on_this_tile.since_ms >= _LONG_MS
        rooted_ms = _ROOTED_MS // 2 if is_long else _ROOTED_MS
        for then, most_ms in ((self._on_this_tile, rooted_ms), (self._about_here, _STALLED_MS)):
            if now.stalled_ms - then.stalled_ms >= most_ms or now.walks_failed - then.walks_failed >= _WALKS:
                rule, minutes = self._rule or self.agent.doing, max((now.since_ms - then.since_ms) // MINUTE_MS, 1)
                tried = f"Has tried to leave {self.here()} for {wording.minutes(minutes)}"
                during = f", under `{rule}`" if rule else ""
                self.report(
                    filter(None, [rule]),
                    f"{tried}{during}: {self._trouble or self.agent.walker.trouble}.",
                    then.since_ms,
                )
                return self.reset()
        return None

    at_the_end = each_minute
