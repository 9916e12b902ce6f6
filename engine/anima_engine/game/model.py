"""One typed record for each kind of game fact. game.schema.json describes every field.

An entry's `id` is its key in the table that holds it. `Game` fills that in.
"""

from collections.abc import Sequence
from operator import ne

from anima_engine.base.structs import Duration, Number, Written
from anima_engine.game.languages.tables import Grammar, Table
from anima_engine.game.work import Craft, Label, Messages, Recipe, Resource, WrittenInteraction


class Skill(Written, frozen=True):
    number: int
    stats: list[str]
    kit: dict[str, int]
    on_demand: bool | None = None
    id: str = ""


class Item(Written, frozen=True):
    graphics: list[int]
    weight: Number
    stacks: bool
    groups: list[str]
    layer: int
    blocks: bool
    quality_pays: bool
    hue: int | None = None
    uses: list[int] | None = None
    door: bool | None = None
    holds_things: bool | None = None
    kept_in_death: bool | None = None
    leaves: str | None = None
    durability: list[int] | None = None
    properties: dict[str, int] | None = None
    trap: list[int] | None = None
    server_name: str | None = None
    id: str = ""


class Message(Written, frozen=True):
    numbers: list[int]
    texts: list[str]


class Caption(Written, frozen=True):
    number: int
    words: str
    shown_if: str | None = None


class GroundKind(Written, frozen=True):
    height: int
    blocks: bool
    wet: bool
    land: int | None = None
    static: int | None = None


class Region(Written, frozen=True):
    ground: str
    layer: int
    outlines: list[str]
    every: int | None = None
    id: str = ""


class Stop(Written, frozen=True):
    at: list[int]
    facet: int | None = None
    label: Label | None = None
    area: list[int] | None = None


class Link(Written, frozen=True):
    kind: str
    stops: list[Stop]
    costs_ms: Duration
    one_way: bool
    use: str | None = None
    id: str = ""


class Ware(Written, frozen=True):
    price: int
    stock: int
    commodity: bool
    chance: Number | None = None


class Vendor(Written, frozen=True):
    title: str
    sells: dict[str, Ware]
    buys: dict[str, int]
    animals: dict[str, int] | None = None
    id: str = ""


class Creature(Written, frozen=True):
    bodies: list[int]
    hostile: bool
    damage: list[int]
    strength: list[int]
    wrestling: list[int]
    tactics: list[int]
    swing_ms: Duration
    step_ms: Duration
    notices: int
    hits: list[int] | None = None
    resists: Number | None = None
    resists_spells: Number | None = None
    flees_below: Number | None = None
    difficulty: Number | None = None
    gold: list[int] | None = None
    drops: dict[str, Number] | None = None
    carves: dict[str, int] | None = None
    poisons: Number | None = None
    tamed_from: Number | None = None
    saddles: list[int] | None = None
    carries: int | None = None
    eats: list[str] | None = None
    casts: list[int] | None = None
    reach: int | None = None
    outlaw: bool | None = None
    id: str = ""


class Herd(Written, frozen=True):
    at: list[int]
    range: int
    count: int
    respawn_ms: list[Duration]
    kinds: list[str]


class GuardZone(Written, frozen=True):
    areas: list[list[int]]


class CharacterRules(Written, frozen=True):
    body: int
    ghost_bodies: list[int]
    pack: str
    kit: dict[str, int]
    stats: list[int]
    start_stat_range: list[int]
    start_skill_cap: int
    start_skill_totals: list[int]
    skill_floor: Number
    skill_cap: int
    skill_total_cap: int
    sure_gain_minutes: list[list[int]]
    stat_gain_chance: Number
    stat_cap: int
    stat_total_cap: int
    base_hits: int
    regeneration: list[Number]
    base_carry: int
    carry_per_strength: Number
    body_weight: int
    pack_items: int
    pack_weight: int
    start_city: int | None = None
    all_start_at: list[int] | None = None

    def max_hits(self, strength: int) -> int:
        return self.base_hits + strength // 2

    def max_weight(self, strength: int) -> int:
        return self.base_carry + int(self.carry_per_strength * strength)


class Movement(Written, frozen=True):
    walk_ms: Duration
    run_ms: Duration
    turn_ms: Duration
    credit_ms: Duration
    steps_per_stamina: int
    overweight_allowance: int
    overweight_cost: int
    stones_per_extra_cost: int
    messages: Messages

    def stride_ms(self, facing: int, directions: Sequence[int], running: bool) -> int:
        turns = sum(map(ne, directions, (facing, *directions)))
        return len(directions) * (self.run_ms if running else self.walk_ms) + turns * self.turn_ms


class Pacing(Written, frozen=True):
    between_actions_ms: Duration
    answer_timeout_ms: Duration
    settle_ms: Duration
    reopen_pack_ms: Duration
    effects_within_ms: Duration | None = None

    @property
    def late_ms(self) -> int:
        """A server can send the effects of an action well after the message about it."""
        return self.effects_within_ms or 500


class Logins(Written, frozen=True):
    connections: int | None = None
    quiet_ms: Duration | None = None
    gives_reasons: bool | None = None


class Names(Written, frozen=True):
    refused_starts: list[str] | None = None
    refused_words: list[str] | None = None
    allowed: list[str] | None = None
    refused_in_accounts: str | None = None


class StartCity(Written, frozen=True):
    name: str
    at: list[int]


class GameClock(Written, frozen=True):
    began: int
    minute_ms: Duration
    minutes_a_facet: int
    tiles_a_minute: int


class Staff(Written, frozen=True):
    bodies: list[int]
    titles: list[str]


class Server(Written, frozen=True):
    action_delay_ms: Duration
    lag_ms: Duration
    sight: int
    hearing: int
    reach: int
    facet: int
    ground: str
    ocean: str
    command_prefixes: str
    messages: Messages
    languages: list[str] | None = None
    reserved_words: list[str] | None = None
    typed_commands: list[str] | None = None
    profile: str | None = None
    vendors_look_like_players: bool | None = None
    hides_the_carry_limit: bool | None = None
    logins: Logins | None = None
    names: Names | None = None
    guard_weapons: list[int] | None = None
    staff: Staff | None = None
    clock: GameClock | None = None
    start_cities: list[StartCity] | None = None


class Phrase(Written, frozen=True):
    say: str
    keyword: int


class SpokenTrade(Written, frozen=True):
    buy: Phrase
    sell: Phrase
    reach: int


class Trade(Written, frozen=True):
    currency: str
    buy_label: int
    sell_label: int
    menu_reach: int
    reply_reach: int
    stray: int
    most_entries: int
    restock_ms: Duration
    least_stock: int
    most_stock: int
    commodity_pays: Number
    price_step: int
    least_price: int
    exceptional_bonus: Number
    messages: Messages
    by_speech: SpokenTrade | None = None
    no_menus: bool | None = None
    bank_pays_from: int | None = None


class Banking(Written, frozen=True):
    vendor: str
    reach: int
    box: str
    most_withdrawn: int
    open: Phrase
    balance: Phrase
    withdraw: Phrase
    messages: Messages
    keeps_coins: bool | None = None


class Weapon(Written, frozen=True):
    skill: str
    damage: list[int]
    speed_ms: Duration
    strength: int | None = None
    reach: int | None = None
    shoots: str | None = None
    id: str = ""


class FightingRules(Written, frozen=True):
    bare_hands: Weapon
    quickest_ms: Duration
    stamina_per_tick: int
    per_strength: Number
    per_skill: dict[str, Number]
    human_bodies: list[int]
    self_defence_ms: Duration
    corpse: str
    corpse_lasts_ms: Duration
    blade: str
    messages: Messages
    prey_found_at: str | None = None


class Spell(Written, frozen=True):
    number: int
    mana: int
    takes_ms: Duration
    check: list[Number]
    reagents: dict[str, int]
    harms: list[int] | None = None
    heals: list[Number] | None = None
    raises: list[str] | None = None
    icon: int | None = None
    effect: str | None = None
    scroll: str | None = None
    rare: bool | None = None
    id: str = ""


class Magic(Written, frozen=True):
    skill: str
    power: str
    rest: str
    book: str
    reach: int
    recovery_ms: Duration
    damage: list[Number]
    buff: list[Number]
    regeneration: list[Number]
    messages: Messages
    scrolls_easier_by: Number | None = None


class Runes(Written, frozen=True):
    blank: str
    marked: str
    book: str
    entries: int
    label: Label
    messages: Messages


class Poison(Written, frozen=True):
    every_ms: Duration
    times: int
    share: Number
    damage: list[int]


class Animals(Written, frozen=True):
    most: int
    trainer: str
    fee: int
    faster: int
    release_label: int
    confirm: Label
    orders: dict[str, Phrase]
    messages: Messages


class Resurrection(Written, frozen=True):
    vendor: str
    reach: int
    accept: str
    hits: int


class PricesElsewhere(Written, frozen=True):
    asked: int | None = None
    paid: int | None = None


class GameFacts(Written, frozen=True):
    skills: dict[str, Skill]
    items: dict[str, Item]
    messages: dict[str, Message]
    labels: dict[str, Label]
    ground: dict[str, GroundKind]
    resources: dict[str, Resource]
    crafts: dict[str, Craft]
    recipes: dict[str, Recipe]
    vendors: dict[str, Vendor]
    creatures: dict[str, Creature]
    character: CharacterRules
    movement: Movement
    pacing: Pacing
    server: Server
    trade: Trade
    banking: Banking
    # A world may do without these.
    interactions: dict[str, WrittenInteraction] | None = None
    captions: dict[str, Caption] | None = None
    wildlife: dict[str, Herd] | None = None
    guarded: dict[str, GuardZone] | None = None
    runes: Runes | None = None
    poison: Poison | None = None
    animals: Animals | None = None
    country: dict[str, Region] | None = None
    links: dict[str, Link] | None = None
    weapons: dict[str, Weapon] | None = None
    armour: dict[str, Number] | None = None
    spells: dict[str, Spell] | None = None
    magic: Magic | None = None
    fighting: FightingRules | None = None
    resurrection: Resurrection | None = None
    prices_elsewhere: dict[str, PricesElsewhere] | None = None
    languages: dict[str, Grammar] | None = None
    phrases: Table | None = None
    spoken_names: Table | None = None
