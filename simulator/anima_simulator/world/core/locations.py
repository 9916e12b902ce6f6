"""The plan's locations, as places to stand in the world."""

from collections.abc import Iterable, Mapping, Sequence

from anima_engine.base.geometry import Area, area_of
from anima_engine.base.rng import Rng
from anima_engine.plan.places import Location
from anima_engine.terrain.movement import Ground

_NOWHERE = 1000, 1000, 0
_TRIES = 20


class Locations:
    def __init__(self, locations: Mapping[str, Location], ground: Ground) -> None:
        self._locations, self._ground = locations, ground

    def spot_near(self, point: Sequence[int], reach: int, rng: Rng) -> tuple[int, int, int]:
        for _ in range(_TRIES if reach else 0):
            x, y = (middle + rng.between(-reach, reach) for middle in point[:2])
            if (z := self._ground.stand(x, y, 0)) is not None:
                return x, y, z
        return self._ground.footing(*point)

    def start_of(self, city: int | None) -> tuple[int, int, int]:
        """Where new characters of a starting city appear, or the best that the locations offer."""
        ranked = sorted(self._locations.values(), key=lambda each: (each.start_city is None, each.start_city != city))
        return self._ground.footing(*(ranked[0].at if ranked else _NOWHERE))

    def areas(self, places: Iterable[str]) -> dict[str, Area]:
        return {id: area_of(area) for id in places if (area := self._locations[id].area)}
