"""A location, as the plan holds it. location.schema.json describes every field."""

from anima_engine.base.structs import Duration, Written


class Fixture(Written, frozen=True):
    item: str
    at: list[int]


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
