"""One typed record for each kind of game fact.

game.schema.json describes every field. A field ending in `_ms` is the duration of the same name.
"""

from collections.abc import Mapping
from typing import NamedTuple

from anima_engine.base.json_type import Json

Label = int | str
Messages = Mapping[str, str]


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
    door: bool | None
    holds_things: bool | None
    kept_in_death: bool | None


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
    held: str | None
    sure_from: float | None
    instead: list[Json] | None
    richness: dict[str, float] | None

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
    batch: bool | None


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
    hits: list[int] | None
    resists: float | None
    resists_spells: float | None
    flees_below: float | None
    difficulty: float | None
    gold: list[int] | None
    drops: dict[str, float] | None
    carves: dict[str, int] | None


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
    start_city: int | None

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
    reserved_words: list[str] | None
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


class Weapon(NamedTuple):
    id: str
    skill: str
    damage: list[int]
    speed_ms: int
    strength: int | None


class Potion(NamedTuple):
    id: str
    heals: list[int]
    locks_ms: int
    leaves: str
    messages: Messages


class Cutting(NamedTuple):
    id: str
    tool: str
    turns: dict[str, dict[str, int]]
    messages: Messages


class FightingRules(NamedTuple):
    bare_hands: Json
    quickest_ms: int
    stamina_per_tick: int
    per_strength: float
    per_skill: dict[str, float]
    human_bodies: list[int]
    self_defence_ms: int
    corpse: str
    corpse_lasts_ms: int
    blade: str
    messages: Messages


class Spell(NamedTuple):
    id: str
    number: int
    mana: int
    takes_ms: int
    check: list[float]
    reagents: dict[str, int]
    harms: list[int] | None
    heals: list[float] | None
    raises: list[str] | None
    icon: int | None


class Magic(NamedTuple):
    skill: str
    power: str
    rest: str
    book: str
    reach: int
    recovery_ms: int
    damage: list[float]
    buff: list[float]
    regeneration: list[float]
    messages: Messages


class Talent(NamedTuple):
    id: str
    effect: str
    reach: int | None
    takes_ms: int
    waits_ms: list[int]
    instrument: str | None
    plays: str | None
    easier_by: float | None
    messages: Messages


class Resurrection(NamedTuple):
    vendor: str
    reach: int
    accept: str
    hits: int
