"""The plan's game facts, with the indexes that the agent and the simulator share."""

from typing import TypeVar

from msgspec.structs import replace

from anima_engine.base.geometry import area_of
from anima_engine.base.structs import Written
from anima_engine.game import combat_math, names
from anima_engine.game.interactions import Interaction, expanded, own_message
from anima_engine.game.languages.phrasebook import Phrasebook
from anima_engine.game.model import GameFacts, Message, Names
from anima_engine.game.work import Label, Recipe

Entry = TypeVar("Entry", bound=Written)


def _named(entries: dict[str, Entry] | None) -> dict[str, Entry]:
    return {id: replace(entry, id=id) for id, entry in (entries or {}).items()}


class Game:
    def __init__(self, facts: GameFacts) -> None:
        self.skills = _named(facts.skills)
        self.items = _named(facts.items)
        self.resources = _named(facts.resources)
        self.crafts = _named(facts.crafts)
        self.recipes = _named(facts.recipes)
        self.vendors = _named(facts.vendors)
        self.creatures = _named(facts.creatures)
        self.character = facts.character
        self.movement = facts.movement
        self.pacing = facts.pacing
        self.server = facts.server
        self.trade, self.prices_elsewhere = facts.trade, facts.prices_elsewhere or {}
        self.banking = facts.banking
        self.weapons = _named(facts.weapons)
        self.armour = facts.armour or {}
        self.spells = _named(facts.spells)
        self.magic = facts.magic
        self.fighting = facts.fighting
        self.bare_hands = self.fighting.bare_hands if self.fighting else None
        self.resurrection = facts.resurrection
        self.runes, self.poison = facts.runes, facts.poison
        self.animals = facts.animals
        self.interactions = expanded(replace(facts, resources=self.resources, crafts=self.crafts))
        self.by_skill_used = {each.use: each for each in self.interactions.values() if each.uses_a_skill}
        self.messages = {
            own_message(id, role, said): Message([said], []) if isinstance(said, int) else Message([], [said])
            for id, each in (facts.interactions or {}).items()
            for role, said in each.messages.items()
        } | facts.messages
        self.wildlife = facts.wildlife or {}
        self.guarded = [area_of(area) for zone in (facts.guarded or {}).values() for area in zone.areas]
        self.labels = facts.labels
        self.captions = {each.number: each for each in (facts.captions or {}).values()}
        self.ground = facts.ground
        self.country = _named(facts.country)
        self.links = _named(facts.links)
        self.phrasebook = Phrasebook(facts.languages or {}, facts.phrases or {}, facts.spoken_names or {})
        self._index()

    def _index(self) -> None:
        # An item answers to its own name and to those of its groups.
        self.names_of = {item.id: tuple(dict.fromkeys((item.id, *item.groups))) for item in self.items.values()}
        self.members: dict[str, list[str]] = {}
        for id, its_names in self.names_of.items():
            for name in its_names:
                self.members.setdefault(name, []).append(id)
        self._by_look = {(graphic, item.hue): item.id for item in self.items.values() for graphic in item.graphics}
        self.skill_by_number = {skill.number: skill.id for skill in self.skills.values()}
        # Of those that look alike, it is taken for the worst. What looks like a person may be a player.
        people = self.fighting.human_bodies if self.fighting else ()
        by_menace = sorted(self.creatures.values(), key=lambda kind: (kind.hostile, combat_math.menace(kind), kind.id))
        self.creature_by_body = {body: kind.id for kind in by_menace for body in kind.bodies if body not in people}
        self.messages_by_number: dict[int, list[str]] = {}
        for id, message in self.messages.items():
            for number in message.numbers:
                self.messages_by_number.setdefault(number, []).append(id)
        self._texts = [(text.lower(), id) for id, message in self.messages.items() for text in message.texts]

    def identify(self, graphic: int, hue: int) -> str:
        """The item that looks like this, or an empty name."""
        return self._by_look.get((graphic, hue)) or self._by_look.get((graphic, None), "")

    def messages_in(self, said: Label) -> list[str]:
        if isinstance(said, int):
            return self.messages_by_number.get(said, [])
        lowered = said.lower()
        return [id for text, id in self._texts if text in lowered]

    def feeds(self, first: Interaction, second: Interaction) -> bool:
        """Whether the second uses up something that the first gives."""
        return any(name in second.consumes for item in first.yields for name in self.names_of[item])

    def stations_for(self, recipe: str) -> tuple[str, ...]:
        entry = self.recipes[recipe]
        return tuple(self.crafts[entry.craft].stations if entry.near is None else entry.near)

    def why_name_is_refused(self, name: str) -> str:
        """Empty if the server would let a new character keep it."""
        return names.why_name_is_refused(name, self.server.names or Names())

    def why_account_is_refused(self, account: str) -> str:
        """Empty if the server would make it."""
        return names.why_account_is_refused(account, self.server.names or Names())

    def is_guarded(self, x: int, y: int) -> bool:
        return any(west <= x <= east and north <= y <= south for west, north, east, south in self.guarded)

    def vendor_titled(self, name: str) -> str:
        lowered = name.lower().strip()
        fitting = [kind for kind in self.vendors.values() if lowered.endswith(kind.title.lower())]
        return min(fitting, key=lambda kind: (-len(kind.title), len(kind.id))).id if fitting else ""

    def craft_chance(self, recipe: Recipe, skill: float) -> float:
        """Not capped at 1: the excess makes exceptional pieces. Below 0 the server refuses to try."""
        low, high = recipe.check
        skill = max(skill, self.character.skill_floor)
        if skill < low or recipe.absent:
            return -1.0
        least = self.crafts[recipe.craft].least_chance
        return least + (1 - least) * (skill - low) / max(high - low, 0.1)
