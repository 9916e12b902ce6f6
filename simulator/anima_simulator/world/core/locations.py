"""The plan's locations, as places to stand in the world."""

from collections.abc import Iterable, Mapping, Sequence

from anima_engine.base.geometry import Area, area_of
from anima_engine.base.json_type import Json
from anima_engine.terrain.movement import Ground

_NOWHERE = 1000, 1000, 0


class Locations:
    def __init__(self, locations: Mapping[str, Json], ground: Ground) -> None:
        self._locations, self._ground = locations, ground

    def footing(self, point: Sequence[int]) -> tuple[int, int, int]:
        x, y, z = (*point, 0)[:3]
        standing = self._ground.stand(x, y, z)
        return x, y, z if standing is None else standing

    def start_of(self, city: int | None) -> tuple[int, int, int]:
        """Where new characters of a starting city appear, or the best that the locations offer."""
        ranked = sorted(
            self._locations.values(),
            key=lambda each: ("start_city" not in each, each.get("start_city") != city),
        )
        return self.footing(ranked[0]["at"] if ranked else _NOWHERE)

    def areas(self, places: Iterable[str]) -> dict[str, Area]:
        return {id: area_of(self._locations[id]["area"]) for id in places if "area" in self._locations[id]}
