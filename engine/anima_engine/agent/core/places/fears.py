"""The spots that a character has run from or died at, and keeps away from."""

from anima_engine.agent.core.places.ignoring import HasTime, Ignored
from anima_engine.base.geometry import Area, distance_to
from anima_engine.base.ticks import second_from
from anima_engine.navigation.atlas import Place

_DANGER_TILES, _SAME_DANGER = 8, 3
_MOST_FLIGHTS = 3
_SHUNNED_MS = 600_000  # for so long it would sooner wait for a safe place than go back


class Fears:
    def __init__(self, clock: HasTime, ignored: Ignored) -> None:
        self._clock, self._ignored = clock, ignored
        self.dangers: dict[tuple[int, int], tuple[int, int]] = {}  # by spot: until when it is shunned, and feared
        self._by_extent: dict[Area, tuple[int, int]] = {}  # the same for places, as they are asked about
        self._heading_for, self._flights = "", 0  # a place, and how often it has fled on the way there

    def add(self, x: int, y: int, for_ms: int, ago_ms: int = 0) -> None:
        now_ms = self._clock.now_ms
        self.dangers = {
            spot: until
            for spot, until in self.dangers.items()
            if until[1] > now_ms and max(abs(spot[0] - x), abs(spot[1] - y)) > _SAME_DANGER
        }
        self.dangers[x, y] = second_from(now_ms - ago_ms + _SHUNNED_MS), second_from(now_ms + for_ms)
        self._by_extent.clear()
        self._flights += 1
        if self._heading_for and self._flights >= _MOST_FLIGHTS:  # something bars the way
            self._ignored.add(self._heading_for, _SHUNNED_MS)
            self._heading_for = ""

    def head_for(self, place: str) -> None:
        """Empty once it has arrived."""
        if place != self._heading_for:
            self._heading_for, self._flights = place, 0

    def of(self, place: Place, freshly: bool = False) -> bool:
        if not self.dangers:
            return False
        if (extent := place.extent) not in self._by_extent:
            near = [until for spot, until in self.dangers.items() if distance_to(extent, *spot) <= _DANGER_TILES]
            self._by_extent[extent] = max((it[0] for it in near), default=0), max((it[1] for it in near), default=0)
        shunned_ms, feared_ms = self._by_extent[extent]
        return (shunned_ms if freshly else feared_ms) > self._clock.now_ms

    def of_spot(self, x: int, y: int) -> bool:
        return any(max(abs(x - spot[0]), abs(y - spot[1])) <= _DANGER_TILES for spot in self.spots())

    def spots(self) -> list[tuple[int, int]]:
        return [spot for spot, until in self.dangers.items() if until[1] > self._clock.now_ms]

    def ago_ms(self, spot: tuple[int, int]) -> int:
        """Since it took fright there."""
        return max(self._clock.now_ms + _SHUNNED_MS - self.dangers[spot][0], 0)

    def safest(self, places: list[Place]) -> list[Place]:
        """Without those that it fears, unless it fears them all."""
        return ([each for each in places if not self.of(each)] or places) if self.dangers else places
