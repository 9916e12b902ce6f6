"""Brings a plan of an earlier version up to today's."""

import json
from collections.abc import Callable

from anima_engine.base.json_type import Json
from anima_engine.game.languages.plain_english import with_plain_english
from anima_engine.game.old_sections import translated
from anima_engine.plan.format import VERSION, seal
from anima_engine.plan.schemas import normalise, schema

# Version 1 could not say what is time off. These are the names that its bundled world used for it.
FIRST_PASTIMES = ("exploring", "playing", "resting", "strolling")


def _from_1(plan: Json) -> Json:
    added = {"pastimes": list(FIRST_PASTIMES), "retired": []}
    # And it made up a name for every member, which its stores and accounts go by.
    populations = {
        id: {**each, "members": [{**group, "own_name": False} for group in each["members"]]}
        for id, each in plan.get("populations", {}).items()
    }
    professions = {id: {**each, **added} for id, each in plan["professions"].items()}
    return {**plan, "professions": professions, "populations": populations}


def _from_4(plan: Json) -> Json:
    game = translated(plan["game"], {"interactions": plan["game"].get("interactions", {})})
    written = schema("game")["properties"]["interactions"]
    game["interactions"] = normalise(written, game["interactions"], lambda kind, name: None)
    return {**plan, "game": game}


def _from_6(plan: Json) -> Json:
    return {**plan, "game": with_plain_english(plan["game"])}


# Versions 3, 4 and 6 only added keys.
_UPGRADES: dict[int, Callable[[Json], Json]] = {1: _from_1, 2: dict, 3: dict, 4: _from_4, 5: dict, 6: _from_6}
READABLE_VERSIONS = (*_UPGRADES, VERSION)


def upgraded(plan: Json) -> Json:
    if plan["version"] == VERSION:
        return plan
    for version in range(plan["version"], VERSION):
        plan = _UPGRADES[version](plan)
    return dict(json.loads(seal(plan)))
