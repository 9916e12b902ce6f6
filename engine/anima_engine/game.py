"""The plan's game facts as typed records, with the indexes that the agent and the simulator share.

game.schema.json describes every field. A field ending in `_ms` is the duration of the same name.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from anima_engine.units import duration_ms

Json = dict[str, Any]
Label = int | str
Messages = Mapping[str, str]
R = TypeVar("R", bound=tuple[Any, ...])


class Skill(NamedTuple):
    id: str
    number: int
    stats: list[str]
    kit: dict[str, int]


class Item(NamedTuple):
    id: str
    graphics: list[int]
    hue: int | None
    weight: float
    stacks: bool
    groups: list[str]
    uses: list[int] | None
    layer: int
    blocks: bool
    quality_pays: bool


class Resource(NamedTuple):
    id: str
    skill: str
    tool: str
    land: list[list[int]]
    statics: list[list[int]]
    cell: list[int]
    stock: list[int]
    refill_ms: list[int]
    reach: int
    takes_ms: int
    amount: int
    bonus_chance: float
    wears_tool: bool
    plain_chance: float
    veins: list[Json]
    messages: Messages

    def in_land(self, graphic: int) -> bool:
        return any(first <= graphic <= last for first, last in self.land)

    def in_static(self, graphic: int) -> bool:
        return any(first <= graphic <= last for first, last in self.statics)


class Refining(NamedTuple):
    id: str
    skill: str
    station: str
    reach: int
    sizes: list[float]
    shrinks_to: list[int]
    materials: dict[str, Json]
    messages: Messages


class Craft(NamedTuple):
    id: str
    skill: str
    tool: str
    title: int
    stations: list[str]
    reach: int
    takes_ms: int
    least_chance: float
    exceptional_margin: float
    messages: Messages


class Recipe(NamedTuple):
    id: str
    craft: str
    group: Label
    label: Label
    check: list[float]
    materials: dict[str, int]
    makes: str


class Vendor(NamedTuple):
    id: str
    title: str
    sells: dict[str, Json]
    buys: dict[str, int]


class Creature(NamedTuple):
    id: str
    bodies: list[int]
    hostile: bool
    damage: list[int]
    strength: list[int]
    wrestling: list[int]
    tactics: list[int]
    swing_ms: int
    step_ms: int
    notices: int


class Remedy(NamedTuple):
    id: str
    skill: str
    helper_skill: str
    chance_bonus: float
    seconds: int
    dexterity_per_second: int
    seconds_within: list[int]
    heals_least: list[float]
    heals_most: list[float]
    messages: Messages


class CharacterRules(NamedTuple):
    body: int
    ghost_bodies: list[int]
    pack: str
    kit: dict[str, int]
    stats: list[int]
    start_stat_range: list[int]
    start_skill_cap: int
    start_skill_totals: list[int]
    skill_floor: float
    skill_cap: int
    skill_total_cap: int
    sure_gain_minutes: list[list[int]]
    stat_gain_chance: float
    stat_cap: int
    stat_total_cap: int
    base_hits: int
    regeneration: list[float]
    base_carry: int
    carry_per_strength: float
    body_weight: int
    pack_items: int
    pack_weight: int

    def max_hits(self, strength: int) -> int:
        return self.base_hits + strength // 2

    def max_weight(self, strength: int) -> int:
        return self.base_carry + int(self.carry_per_strength * strength)


class Movement(NamedTuple):
    walk_ms: int
    run_ms: int
    turn_ms: int
    credit_ms: int
    steps_per_stamina: int
    overweight_allowance: int
    overweight_cost: int
    stones_per_extra_cost: int
    messages: Messages


class Pacing(NamedTuple):
    between_actions_ms: int
    answer_timeout_ms: int
    settle_ms: int
    reopen_pack_ms: int


class Server(NamedTuple):
    action_delay_ms: int
    lag_ms: int
    sight: int
    hearing: int
    reach: int
    facet: int
    ground: str
    ocean: str
    command_prefixes: str
    messages: Messages


class Trade(NamedTuple):
    currency: str
    buy_label: int
    sell_label: int
    menu_reach: int
    reply_reach: int
    stray: int
    most_entries: int
    restock_ms: int
    least_stock: int
    most_stock: int
    commodity_pays: float
    price_step: int
    least_price: int
    exceptional_bonus: float
    messages: Messages


class Banking(NamedTuple):
    vendor: str
    reach: int
    box: str
    most_withdrawn: int
    open: Json
    balance: Json
    withdraw: Json
    messages: Messages


class Resurrection(NamedTuple):
    vendor: str
    reach: int
    accept: str
    hits: int


def _record(shape: type[R], data: Json) -> R:
    def value(field: str) -> Any:
        if not field.endswith("_ms"):
            return data.get(field)
        written = data[field.removesuffix("_ms")]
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
