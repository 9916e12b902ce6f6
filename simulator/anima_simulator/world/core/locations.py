"""The plan's locations, as places to stand in the world."""

from collections.abc import Iterable, Mapping, Sequence

from anima_engine.base.geometry import Area, area_of
from anima_engine.plan.places import Location
from anima_engine.terrain.movement import Ground

_NOWHERE = 1000, 1000, 0


class Locations:
    def __init__(self, locations: Mapping[str, Location], ground: Ground) -> None:
        self._locations, self._ground = locations, ground

    def footing(self, point: Sequence[int]) -> tuple[int, int, int]:
        x, y, z = (*point, 0)[:3]
        standing = self._ground.stand(x, y, z)
        return x, y, z if standing is None else standing

    def start_of(self, city: int | None) -> tuple[int, int, int]:
        """Where new characters of a starting city appear, or the best that the locations offer."""
        ranked = sorted(
            self._locations.values(),
            key=lambda each: (each.start_city is None, each.start_city != city),
        )
        return self.footing(ranked[0].at if ranked else _NOWHERE)

    def areas(self, places: Iterable[str]) -> dict[str, Area]:
        return {id: area_of(area) for id in places if (area := self._locations[id].area)}
