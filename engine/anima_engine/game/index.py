"""The plan's game facts, with the indexes that the agent and the simulator share."""

from typing import Any, TypeVar

from anima_engine.base.json_type import Json
from anima_engine.base.units import duration_ms
from anima_engine.game.model import (
    Banking,
    CharacterRules,
    Craft,
    Creature,
    Cutting,
    FightingRules,
    Item,
    Label,
    Magic,
    Movement,
    Pacing,
    Potion,
    Recipe,
    Refining,
    Remedy,
    Resource,
    Resurrection,
    Server,
    Skill,
    Spell,
    Talent,
    Trade,
    Vendor,
    Weapon,
)

R = TypeVar("R", bound=tuple[Any, ...])


def _record(shape: type[R], data: Json) -> R:
    def value(field: str) -> Any:
        if not field.endswith("_ms"):
            return data.get(field)
        written = data.get(field.removesuffix("_ms"), "0s")
        return duration_ms(written) if isinstance(written, str) else [duration_ms(each) for each in written]

    return shape(*map(value, shape._fields))  # type: ignore[attr-defined]


def _table(shape: type[R], entries: dict[str, Json]) -> dict[str, R]:
    return {id: _record(shape, {**data, "id": id}) for id, data in entries.items()}


class Game:
    def __init__(self, facts: Json) -> None:
        self.skills = _table(Skill, facts["skills"])
        self.items = _table(Item, facts["items"])
        self.resources = _table(Resource, facts["resources"])
        self.refining = _table(Refining, facts["refining"])
        self.crafts = _table(Craft, facts["crafts"])
        self.recipes = _table(Recipe, facts["recipes"])
        self.vendors = _table(Vendor, facts["vendors"])
        self.creatures = _table(Creature, facts["creatures"])
        self.remedies = _table(Remedy, facts["remedies"])
        self.character = _record(CharacterRules, facts["character"])
        self.movement = _record(Movement, facts["movement"])
        self.pacing = _record(Pacing, facts["pacing"])
        self.server = _record(Server, facts["server"])
        self.trade = _record(Trade, facts["trade"])
        self.banking = _record(Banking, facts["banking"])
        # A world may do without these.
        self.weapons = _table(Weapon, facts.get("weapons", {}))
        self.armour: dict[str, float] = facts.get("armour", {})
        self.potions = _table(Potion, facts.get("potions", {}))
        self.cutting = _table(Cutting, facts.get("cutting", {}))
        self.spells = _table(Spell, facts.get("spells", {}))
        self.talents = _table(Talent, facts.get("talents", {}))
        self.magic = _record(Magic, facts["magic"]) if "magic" in facts else None
        self.fighting = _record(FightingRules, facts["fighting"]) if "fighting" in facts else None
        self.bare_hands = _record(Weapon, {**self.fighting.bare_hands, "id": ""}) if self.fighting else None
        self.resurrection = _record(Resurrection, facts["resurrection"]) if "resurrection" in facts else None
        self.messages: dict[str, Json] = facts["messages"]
        self.labels: dict[str, Label] = facts["labels"]
        self.ground: dict[str, Json] = facts["ground"]
        self._index()

    def _index(self) -> None:
        # An item answers to its own name and to those of its groups.
        self.names_of = {item.id: tuple(dict.fromkeys((item.id, *item.groups))) for item in self.items.values()}
        self.members: dict[str, list[str]] = {}
        for id, names in self.names_of.items():
            for name in names:
                self.members.setdefault(name, []).append(id)
        self._by_look = {(graphic, item.hue): item.id for item in self.items.values() for graphic in item.graphics}
        self.skill_by_number = {skill.number: skill.id for skill in self.skills.values()}
        self.creature_by_body = {body: kind.id for kind in self.creatures.values() for body in kind.bodies}
        self.messages_by_number: dict[int, list[str]] = {}
        for id, message in self.messages.items():
            for number in message["numbers"]:
                self.messages_by_number.setdefault(number, []).append(id)
        self._texts = [(text.lower(), id) for id, message in self.messages.items() for text in message["texts"]]

    def identify(self, graphic: int, hue: int) -> str:
        """The item that looks like this, or an empty name."""
        return self._by_look.get((graphic, hue)) or self._by_look.get((graphic, None), "")

    def messages_in(self, said: Label) -> list[str]:
        if isinstance(said, int):
            return self.messages_by_number.get(said, [])
        lowered = said.lower()
        return [id for text, id in self._texts if text in lowered]

    def vendor_titled(self, name: str) -> str:
        lowered = name.lower().strip()
        return next((kind.id for kind in self.vendors.values() if lowered.endswith(kind.title.lower())), "")

    def craft_chance(self, recipe: Recipe, skill: float) -> float:
        """Not capped at 1: the excess makes exceptional pieces. Below 0 the server refuses to try."""
        low, high = recipe.check
        skill = max(skill, self.character.skill_floor)
        if skill < low:
            return -1.0
        least = self.crafts[recipe.craft].least_chance
        return least + (1 - least) * (skill - low) / max(high - low, 0.1)
