"""Whether a spot would do for a new place. The linter says that only of a file, and only once all errors are mended."""

from pathlib import Path

from anima_engine.agent.program import Program
from anima_engine.base.json_type import Json
from anima_engine.navigation.atlas import Atlas
from anima_engine.navigation.place_faults import fault_of
from anima_engine.plan.model import Plan
from anima_engine.plan.places import Location
from anima_engine.terrain.mapfiles import maps_in

_ID = "this spot"


def fault_at(plan: Plan, maps: Path | None, at: tuple[int, int]) -> Json | None:
    """With the nearest spot that would do, if there is one."""
    new = Location(at=[*at], town="", tags=[], fixtures=[], vendors=[], creatures=[], sketch=[])
    atlas = Atlas(Program(plan).game, {**plan.locations, _ID: new}, maps_in(maps, plan.game.server.facet))
    homes = {each.home for each in plan.personas.values()}
    origins = [each for each in atlas.places.values() if each.id in homes or plan.game.banking.vendor in each.vendors]
    fault = fault_of(atlas, atlas.places[_ID], origins)
    return fault and {"message": fault.message.replace("_", " "), "better": fault.at[:2] if fault.at else []}
