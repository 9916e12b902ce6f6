"""A persona from the plan."""

import re
from typing import Any, NamedTuple

from anima_engine.base.json_type import Json
from anima_engine.base.units import duration_ms
from anima_engine.game.index import Game

STATS = ("strength", "dexterity", "intelligence")
SKILL_SLOTS = 4
_NAME = re.compile(r"(?=.{2,16}$)[A-Za-z]+(?:[ .'-][A-Za-z]+)*")


class Persona(NamedTuple):
    id: str
    name: str
    profession: str
    home: str | None
    radius: int | None
    activities: dict[str, float]  # adding up to 1
    stretch_ms: int
    skills: dict[str, float]
    locks: dict[str, str]
    stats: tuple[int, ...]
    gear: list[str]
    female: bool
    runs: bool
    params: dict[str, Any]
    goals: dict[str, float]  # the values at which skills are locked
    voice: str = ""
    # In a population:
    party_size: int = 0  # that it gathers
    party_s: int = 0
    joins_members: bool = False

    @classmethod
    def read(cls, id: str, data: Json, game: Game) -> "Persona":
        shares, skills = data.get("activities", {}), data.get("skills", {})
        total = sum(round(share * 1_000_000) for share in shares.values()) or 1
        return cls(
            id=id,
            name=data["name"],
            profession=data["profession"],
            home=data.get("home"),
            radius=data.get("radius"),
            activities={activity: round(share * 1_000_000) / total for activity, share in shares.items()},
            stretch_ms=duration_ms(data["stretch"]),
            skills={name: skill["start"] for name, skill in skills.items() if skill["start"]},
            locks={name: skill["lock"] for name, skill in skills.items()},
            stats=tuple(data["stats"][stat] for stat in STATS) if "stats" in data else tuple(game.character.stats),
            gear=data["gear"],
            female=data["female"],
            runs=data["gait"] == "run",
            params=data["params"],
            voice=data.get("voice", ""),
            goals={name: skill["goal"] for name, skill in skills.items() if "goal" in skill},
        )


def start_faults(persona: Persona, game: Game) -> dict[str, str]:
    """What a server would replace without a word in making this character: by key, what to give instead."""
    rules, values, faults = game.character, list(persona.skills.values()), {}
    if not _NAME.fullmatch(persona.name):
        faults["name"] = "Give a `name` of 2 to 16 plain letters."
    fitting = len(values) <= SKILL_SLOTS and all(value == int(value) <= rules.start_skill_cap for value in values)
    if not fitting or sum(values) not in rules.start_skill_totals:
        totals = " or ".join(map(str, rules.start_skill_totals))
        faults["skills"] = (
            f"Give up to {SKILL_SLOTS} `skills` of at most {rules.start_skill_cap} that add up to {totals}."
        )
    low, high = rules.start_stat_range
    if sum(persona.stats) != sum(rules.stats) or not all(low <= stat <= high for stat in persona.stats):
        faults["stats"] = f"Give `stats` of {low} to {high} each that add up to {sum(rules.stats)}."
    return faults
