"""What is in the content folder, and what is wrong with it."""

from anima_engine.base.json_type import Json
from anima_studio.calls import call
from anima_studio.spots import fault_at
from anima_studio.studio import Studio


@call
def about(studio: Studio) -> Json:
    return {"folder": str(studio.files.folder), "has_maps": bool(studio.maps)}


@call
def contents(studio: Studio) -> list[Json]:
    return studio.checker.contents()


@call
def places(studio: Studio) -> list[Json]:
    return studio.checker.places()


@call
def spot_fault(studio: Studio, at: tuple[int, int]) -> Json | None:
    return fault_at(studio.checker.last_sound_plan(), studio.maps, at)


@call
def names(studio: Studio) -> Json:
    return studio.checker.names()


@call
def lint(studio: Studio, file: str = "", text: str = "") -> list[Json]:
    return studio.checker.lint(file, text)
