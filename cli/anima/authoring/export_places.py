"""Findings as the files of `locations/`."""

import json
from collections.abc import Iterable

from anima.authoring.survey_files import as_yaml
from anima_engine.agent.core.places.shared_knowledge import FIXTURE, MISSING, Finding, SharedKnowledge
from anima_engine.base.json_type import Json
from anima_engine.base.structs import to_json
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.format import canonical
from anima_engine.plan.model import Plan


def location_files(plan: Plan, findings: Iterable[Finding], now_s: int) -> dict[str, str]:
    """A new location for each find that is believed in, and a corrected copy of each written one that is wrong."""
    game = Game(plan.game)
    knowledge = SharedKnowledge(game, Atlas(game, plan.locations).places)
    knowledge.merge(findings, now_s)
    written = json.loads(canonical(to_json(plan.locations)))
    locations: dict[str, Json] = {}
    for group in knowledge.workshops(now_s):
        first = group[0]
        section, key = ("fixtures", "item") if first.kind == FIXTURE else ("vendors", "vendor")
        locations[f"found_{first.what}_{first.x}_{first.y}"] = {
            "about": f"Found by a character, with a confidence of {first.confidence_at(now_s):.0%}.",
            "at": [first.x, first.y, first.z],
            section: [{key: each.what, "at": [each.x, each.y, each.z]} for each in group],
        }
    for doubt in knowledge.believed(now_s, MISSING):
        if doubt.place in plan.locations:
            location = locations.setdefault(doubt.place, {**written[doubt.place]})
            location["fixtures"] = [each for each in location["fixtures"] if each["item"] != doubt.what]
            location["vendors"] = [each for each in location["vendors"] if each["vendor"] != doubt.what]
            location["tags"] = sorted({*location["tags"], "corrected"} - {doubt.what})
    return {
        f"locations/found/{id}.yaml": as_yaml({key: value for key, value in location.items() if value})
        for id, location in locations.items()
        if location != written.get(id) and (id not in plan.locations or not id.startswith("found_"))
    }
