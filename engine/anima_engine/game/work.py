"""The game facts that say what can be done, as they are written. `interactions.py` makes one kind of record of them."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import field
from msgspec.structs import replace

from anima_engine.base.structs import Duration, Number, Written
from anima_engine.game.effects import Costs, Effects

Label = int | str
Messages = dict[str, str]  # by the part that each plays


class Pace(Written, frozen=True):
    base_ms: Duration
    dexterity_per_second: int
    between_ms: list[Duration]

    def takes_ms(self, dexterity: int) -> int:
        shortest, longest = self.between_ms
        return min(max(self.base_ms - 1000 * (dexterity // self.dexterity_per_second), shortest), longest)


class Material(Written, frozen=True):
    gives: dict[str, int]
    amount: int = 1
    check: list[Number] | None = None
    needs_skill: Number | None = None
    halves_to: str = ""


class WrittenInteraction(Written, frozen=True):
    use: str = ""
    entry: Label = ""
    button: Label = ""
    typed_into: str = ""
    answer: str = ""
    on: str = ""
    dropped: bool = False
    confirm: Label = ""
    shows: Sequence[Label] = ()
    repeats: bool = False
    only_if: Mapping[str, int] = field(default_factory=dict)
    carrying: str = ""
    breaks: Number = 0
    on_demand: bool = False
    within: int | None = None
    near: Sequence[str] = ()
    held: bool = False
    wears: bool = False
    takes_ms: Duration | None = None
    pace: Pace | None = None
    pace_on_others: Pace | None = None
    again_after_ms: Duration | None = None
    waits_ms: Sequence[Duration] = ()
    wait_group: str = ""
    consumes: Mapping[str, int] = field(default_factory=dict)
    costs: Costs | None = None
    gives: Mapping[str, int] = field(default_factory=dict)
    effects: Effects | None = None
    batch: bool = False
    picks: bool = False
    materials: Mapping[str, Material] | None = None
    halves_to: str = ""
    skill: str = ""
    helper_skill: str = ""
    check: Sequence[Number] = ()
    needs_skill: Number | None = None
    chance_bonus: Number | None = None
    instrument: str = ""
    plays: str = ""
    easier_by: Number = 0
    messages: Mapping[str, Label] = field(default_factory=dict)

    def by_material(self, id: str) -> "dict[str, WrittenInteraction]":
        """The interactions that its `materials` stand for. Each takes the place of `use`, or else of `on`.

        `id` ends in an underscore where another interaction has taken its name.
        """
        return {
            f"{id.removesuffix('_')}_{item}": replace(
                self,
                materials=None,
                use=self.use or item,
                on=self.on or (item if self.use else ""),
                consumes={item: each.amount, **self.consumes},
                gives=each.gives,
                check=each.check or self.check,
                needs_skill=self.needs_skill if each.needs_skill is None else each.needs_skill,
                halves_to=each.halves_to,
            )
            for item, each in (self.materials or {}).items()
        }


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
        return _is_among(graphic, self.land)

    def in_static(self, graphic: int) -> bool:
        return _is_among(graphic, self.statics)


def _is_among(graphic: int, ranges: Iterable[Sequence[int]]) -> bool:
    for first, last in ranges:  # noqa: SIM110 (a generator costs more than the test itself)
        if first <= graphic <= last:
            return True
    return False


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
    mana: int | None = None
    id: str = ""
