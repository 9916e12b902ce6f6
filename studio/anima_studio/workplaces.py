"""What the picker for `works_at` offers: the places that the linter would not call unsuited to the job."""

from anima_engine.agent.program import Program
from anima_engine.base.json_type import Json
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_lint.analysis.reachability import Reachability
from anima_lint.analysis.workplaces import suitable


def _personas(plan: Plan, id: str, values: Json) -> list[str]:
    """Those of a population. For a persona, itself, or another of the job if its own is not saved yet."""
    if isinstance(members := values.get("members"), list):
        named = (str(group.get("persona")) for group in members if isinstance(group, dict))
        return [each for each in dict.fromkeys(named) if each in plan.personas]
    alike = [each for each, sheet in plan.personas.items() if sheet.profession == values.get("profession")]
    return [id] if id in alike else alike[:1]


def workplaces(plan: Plan, id: str, values: Json, places: list[Json]) -> list[Json]:
    """The nearest to home first. All of `places`, if the job is not known."""
    if not (personas := _personas(plan, id, values)):
        return places
    program = Program(plan)
    atlas = Atlas(program.game, plan.locations, None)
    fitting = {place for each in personas for place in suitable(Reachability(program, atlas, each))}
    offered = [each for each in places if each["id"] in fitting]
    if home := atlas.places.get(str(values.get("home") or plan.personas[personas[0]].home)):
        away = {id: max(abs(atlas.places[id].x - home.x), abs(atlas.places[id].y - home.y)) for id in fitting}
        offered.sort(key=lambda each: away[each["id"]])
        return [{**each, "hint": f"{away[each['id']]:,} tiles from {home.id.replace('_', ' ')}"} for each in offered]
    return offered
