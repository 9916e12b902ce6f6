"""The game facts that say what can be done. `Interactions` turns them all into one kind of record."""

from anima_engine.base.structs import Duration, Number, Written

Label = int | str
Messages = dict[str, str]  # by the part that each plays


class WrittenInteraction(Written, frozen=True):
    use: str
    on: str | None = None
    within: int | None = None
    takes_ms: Duration | None = None
    consumes: dict[str, int] | None = None
    gives: dict[str, int] | None = None
    again_after_ms: Duration | None = None
    skill: str | None = None
    check: list[Number] | None = None
    near: list[str] | None = None
    held: bool | None = None
    wears: bool | None = None
    batch: bool | None = None
    picks: bool | None = None
    effect: str | None = None
    messages: dict[str, Label] | None = None


class Vein(Written, frozen=True):
    share: Number
    needs_skill: Number
    check: list[Number]
    says: int
    gives: dict[str, Number]


class Surprise(Written, frozen=True):
    """What a try may bring up in place of the usual."""

    chance: list[Number]
    gives: str | None = None


class Resource(Written, frozen=True):
    skill: str
    tool: str
    land: list[list[int]]
    statics: list[list[int]]
    cell: list[int]
    stock: list[int]
    refill_ms: list[Duration]
    reach: int
    takes_ms: Duration
    amount: int
    bonus_chance: Number
    wears_tool: bool
    plain_chance: Number
    veins: list[Vein]
    messages: Messages
    held: str | None = None
    sure_from: Number | None = None
    instead: list[Surprise] | None = None
    richness: dict[str, Number] | None = None
    found_at: str | None = None
    id: str = ""

    def in_land(self, graphic: int) -> bool:
        return any(first <= graphic <= last for first, last in self.land)

    def in_static(self, graphic: int) -> bool:
        return any(first <= graphic <= last for first, last in self.statics)


class Material(Written, frozen=True):
    piles: list[str]
    gives: str
    needs_skill: Number
    check: list[Number]


class Refining(Written, frozen=True):
    skill: str
    station: str
    reach: int
    sizes: list[Number]
    shrinks_to: list[int]
    materials: dict[str, Material]
    messages: Messages
    id: str = ""


class Craft(Written, frozen=True):
    skill: str
    tool: str
    title: int
    stations: list[str]
    reach: int
    takes_ms: Duration
    least_chance: Number
    exceptional_margin: Number
    messages: Messages
    item_menus: bool | None = None
    id: str = ""


class Recipe(Written, frozen=True):
    craft: str
    group: Label
    label: Label
    check: list[Number]
    materials: dict[str, int]
    makes: str
    batch: bool | None = None
    near: list[str] | None = None
    absent: str | None = None
    id: str = ""


class Remedy(Written, frozen=True):
    skill: str
    helper_skill: str
    chance_bonus: Number
    seconds: int
    dexterity_per_second: int
    seconds_within: list[int]
    heals_least: list[Number]
    heals_most: list[Number]
    messages: Messages
    on_others: list[int] | None = None
    cures_from: Number | None = None
    id: str = ""


class Potion(Written, frozen=True):
    heals: list[int]
    locks_ms: Duration
    leaves: str
    messages: Messages
    cures: Number | None = None
    id: str = ""


class Cutting(Written, frozen=True):
    tool: str
    turns: dict[str, dict[str, int]]
    messages: Messages
    id: str = ""


class Talent(Written, frozen=True):
    effect: str
    waits_ms: list[Duration]
    messages: Messages
    reach: int | None = None
    instrument: str | None = None
    plays: str | None = None
    easier_by: Number | None = None
    takes_ms: Duration | None = None
    id: str = ""
