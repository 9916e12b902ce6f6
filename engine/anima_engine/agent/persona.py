"""A persona from the plan."""

from typing import Any, NamedTuple

from anima_engine.game import Game, Json
from anima_engine.units import duration_ms

STATS = ("strength", "dexterity", "intelligence")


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
        )
