"""Walks a character round the places that it needs, to see whether the server has there what the plan says."""

from collections.abc import Iterator
from typing import NamedTuple

from anima.authoring.edit import Draft
from anima.authoring.stand_in import plan_with
from anima_engine.agent.agent import Agent
from anima_engine.agent.core.context import Context
from anima_engine.agent.features.finding import built_in
from anima_engine.agent.features.surroundings import is_a
from anima_engine.base.geometry import distance_to
from anima_engine.base.json_type import Json
from anima_engine.game.index import Game
from anima_engine.journal import records
from anima_engine.navigation.atlas import Place
from anima_engine.plan.model import Plan
from anima_engine.terrain.tiles import Terrain
from anima_runtime.doctor import FINE, UNCHECKED, WRONG, Finding
from anima_simulator.run.simulation import Simulation

_SUBJECT = "World"
_REHEARSAL_MS = 3_600_000
_FEWEST_PREY = 2  # fewer may all be out of sight
_ADD_IT = "Add that on the server, or correct the location. `anima map export` writes spawn files."
_SWITCH_IT_ON = (
    "On ServUO and RunUO, fields and flocks are region spawns, which start switched off. To switch them on, type "
    "[RespawnAllRegions in the game, as an administrator. If that brings none, correct the location."
)


class Stop(NamedTuple):
    place: Place
    wanted: tuple[str, ...]  # each vendor and fixture
    prey: tuple[str, ...]  # any one will do


def stops_of(plan: Plan, persona: str, terrain: Terrain | None) -> list[Stop]:
    """Where it goes in a simulated hour, in that order."""
    journal: list[records.Record] = []
    simulation = Simulation(plan, [persona], 1, journal=journal.append, terrain=terrain)
    simulation.run_until(_REHEARSAL_MS)
    context, stops = simulation.agents[0].context, []
    workplaces = {each.found_at for each in context.game.resources.values()}
    for id in dict.fromkeys(each.place for each in journal if isinstance(each, records.Arrived)):
        place, written = context.places.all[id], plan.locations.get(id)
        wanted = (*place.vendors, *(each.item for each in written.fixtures)) if written else ()
        is_for_prey = not wanted and workplaces.isdisjoint(place.tags)
        prey = dict(place.creatures) if is_for_prey and sum(n for _, n in place.creatures) >= _FEWEST_PREY else {}
        if wanted or prey:
            stops.append(Stop(place, tuple(dict.fromkeys(wanted)), tuple(sorted(prey, key=lambda kind: -prey[kind]))))
    return stops


class Inspection:
    def __init__(self, draft: Draft, persona: str, stops: list[Stop]) -> None:
        self._stops = {f"look_at_stop_{number}": stop for number, stop in enumerate(stops)}
        self._seen: dict[str, set[str]] = {id: set() for id in self._stops}
        self._endings: dict[str, records.Outcome] = {}
        rules = {id: {"priority": 5, "cooldown": "24h", "do": id} for id in self._stops}
        files: dict[str, Json] = {}
        for id, (place, _, prey) in self._stops.items():
            if place.id not in draft.plan.locations:  # open country
                files[f"locations/{id}.yaml"] = {"at": [place.x, place.y], "area": list(place.extent)}
            where = place.id if place.id in draft.plan.locations else id
            search = {f"roam {where} for 1m until size(nearby.creatures) > 1 or else": "succeed"}
            files[f"procedures/{id}.yaml"] = {"steps": [f"go to {where}", *([search] if prey else []), "wait 3s"]}
        self.plan = plan_with(draft, persona, rules, files)
        game = Game(self.plan.game)
        crops = {name for each in game.interactions.values() if each.picks for name in (each.use, each.on)}
        self._farmed = crops | {each.on for each in game.interactions.values() if each.on in game.creatures}

    def look(self, context: Context) -> None:
        beliefs, sight = context.beliefs, context.game.server.sight
        in_sight = (*beliefs.mobiles.values(), *beliefs.on_ground.values())
        for id, (place, wanted, prey) in self._stops.items():
            if distance_to(place.extent, context.me.x, context.me.y) > sight:
                continue
            for kind in (*wanted, *prey):
                found = (*(thing for thing in in_sight if is_a(context, thing, kind)), *built_in(context, kind))
                # What it sees on its way there may belong to another place.
                if any(distance_to(place.extent, thing.x, thing.y) <= sight for thing in found):
                    self._seen[id].add(kind)

    def note(self, agent: Agent, record: records.Record) -> None:
        if isinstance(record, records.Outcome) and record.rule in self._stops:
            self.look(agent.context)
            if record.result in ("succeeded", "failed"):
                self._endings[record.rule] = record
            agent.asked_to_log_out = len(self._endings) == len(self._stops)

    def findings(self) -> Iterator[Finding]:
        for id, (place, wanted, prey) in self._stops.items():
            where = f"{place.id} ({place.x}, {place.y})"
            seen = self._seen[id]
            ending = self._endings.get(id)
            missing = [kind for kind in wanted if kind not in seen] if wanted else [] if seen else list(prey[:4])
            if not missing:
                yield Finding(_SUBJECT, FINE, f"{where} has {', '.join(sorted(seen)[:6])}.")
            elif ending is None:
                yield Finding(_SUBJECT, UNCHECKED, f"The walk ended before {where}. It may need more --minutes.")
            elif ending.result == "failed":
                yield Finding(_SUBJECT, WRONG, f"The character could not get to {where}: {ending.reason}.")
            else:
                advice = _ADD_IT if self._farmed.isdisjoint(missing) else _SWITCH_IT_ON
                yield Finding(_SUBJECT, WRONG, f"{where} has no {' or '.join(missing)} in sight. {advice}")
