"""A location, as the plan holds it. location.schema.json describes every field."""

from collections.abc import Mapping

from msgspec.structs import replace

from anima_engine.base.geometry import shift_of
from anima_engine.base.structs import Duration, Number, Written


class Fixture(Written, frozen=True):
    item: str
    at: list[int]
    in_map: bool | None = None
    count: int | None = None
    range: int | None = None


class VendorPost(Written, frozen=True):
    vendor: str
    at: list[int]


class Spawner(Written, frozen=True):
    creature: str
    at: list[int]
    count: int | None = None
    range: int | None = None
    respawn_ms: list[Duration] | None = None

    @property
    def size(self) -> int:
        return 1 if self.count is None else self.count


class SketchShape(Written, frozen=True):
    ground: str
    area: list[int]
    outline: bool
    gaps: list[list[int]]
    every: int | None = None


class Location(Written, frozen=True):
    at: list[int]
    town: str
    tags: list[str]
    fixtures: list[Fixture]
    vendors: list[VendorPost]
    creatures: list[Spawner]
    sketch: list[SketchShape]
    area: list[int] | None = None
    start_city: int | None = None
    secret: bool | None = None
    facet: int | None = None
    workers: Number | None = None
    imported: bool | None = None  # from a catalogue, so nobody has vouched for it

    def shifted(self, by: int) -> "Location":
        def point(at: list[int]) -> list[int]:
            return [at[0] + by, *at[1:]]

        def area(corners: list[int]) -> list[int]:
            return point(corners[:2]) + point(corners[2:])

        return replace(
            self,
            at=point(self.at),
            area=self.area and area(self.area),
            fixtures=[replace(each, at=point(each.at)) for each in self.fixtures],
            vendors=[replace(each, at=point(each.at)) for each in self.vendors],
            creatures=[replace(each, at=point(each.at)) for each in self.creatures],
            sketch=[replace(each, area=area(each.area), gaps=[*map(point, each.gaps)]) for each in self.sketch],
        )


def laid_out(locations: Mapping[str, Location], usual_facet: int) -> dict[str, Location]:
    """With those of other facets moved to where `geometry.shift_of` puts them."""
    shifts = {id: shift_of(each.facet, usual_facet) for id, each in locations.items()}
    return {id: each.shifted(shifts[id]) if shifts[id] else each for id, each in locations.items()}


_ROOM_AT_A_GROUND, _ROOM_AT_A_SHOP = 2, 8


def room_at(location: Location) -> float:
    """How many can be busy there at once."""
    return max(location.workers or (_ROOM_AT_A_GROUND if location.area else _ROOM_AT_A_SHOP), 0.5)
