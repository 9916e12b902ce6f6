"""A persona's double, with another job for one command. By its name, it is the same character on the server."""

import yaml

from anima.authoring.edit import Draft
from anima_engine.agent.program import Program
from anima_engine.base.json_type import Json
from anima_engine.base.structs import to_json
from anima_engine.journal.records import Journal
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_engine.terrain.tiles import Terrain
from anima_runtime.agents.wire_agent import WireAgent

STAND_IN = "stand_in"  # the id of its persona and its profession


def plan_with(draft: Draft, persona: str, rules: Json, files: dict[str, Json]) -> Plan:
    """With only these rules and those of survival, and these files added."""
    sheet, whole = draft.plan.personas[persona], Program(draft.plan).persona(persona)
    kept = {key: value for key, value in to_json(sheet).items() if key in ("name", "home", "female") and value}
    kept["skills"] = {name: {"start": start} for name, start in whole.skills.items()}
    kept["stats"] = dict(zip(("strength", "dexterity", "intelligence"), whole.stats, strict=True))
    files = {
        **files,
        f"professions/{STAND_IN}.yaml": {"uses": ["survival"], "rules": rules},
        f"personas/{STAND_IN}.yaml": {**kept, "profession": STAND_IN},
    }
    return draft.change({file: yaml.safe_dump(written, sort_keys=False).encode() for file, written in files.items()})


def agent_of(plan: Plan, terrain: Terrain | None, journal: Journal) -> WireAgent:
    program = Program(plan)
    return WireAgent(program.role(STAND_IN, Atlas(program.game, plan.locations, terrain)), 1, journal)
