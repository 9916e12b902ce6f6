"""One type for each kind of record in a journal. docs/formats.md describes them as they are stored."""

from collections.abc import Callable
from typing import ClassVar

from msgspec import Struct, convert, to_builtins

from anima_engine.base.json_type import Json
from anima_engine.base.structs import Number, Scalar

Goods = dict[str, int]
Skills = dict[str, Number]
NONE_THERE = "none_there"  # the reason for a miss, when a place has nothing to work on
STALLED = "the server's stream has stalled"  # the reason for a disconnection that followed a silence


class Record(Struct, tag_field="kind", tag=str.lower, omit_defaults=True):
    kind: ClassVar[str]
    t_ms: int
    character: str

    def __init_subclass__(cls) -> None:
        cls.kind = cls.__name__.lower()


Journal = Callable[[Record], object]


class Account(Record):
    """How things stand as a character comes or goes."""

    at: list[int]
    gold: int
    banked: int
    banked_at_start: int
    skills: Skills
    memory: Json


class Entered(Account):
    pass


class Stopped(Account):
    pass


class Disconnected(Record):
    reason: str


class State(Record):
    at: list[int]
    gold: int
    banked: int
    weight: tuple[int, int]  # now, and at most
    hits: tuple[int, int]
    skills: Skills | None = None

    @property
    def load(self) -> float:
        return self.weight[0] / max(self.weight[1], 1)


class Died(Record):
    at: list[int]


class Resurrected(Record):
    at: list[int]


class Standing(Struct, omit_defaults=True, kw_only=True):
    """Why one rule won a decision, or what held it back."""

    rule: str
    priority: int | None = None  # the oldest journals lack it
    reason: str
    file: str
    line: int
    clause: str | None = None
    values: Json | None = None
    units: dict[str, str] | None = None  # of the params and memories among the values
    until_ms: int | None = None
    activity: str | None = None


class Preferred(Struct):
    because: str
    file: str
    line: int
    choice: str


class Decision(Record):
    rule: str | None  # None if no rule is ready
    procedure: str | None
    activity: str
    suggested: bool
    # These three only where it is explained.
    won: Standing | None = None
    held_back: list[Standing] | None = None
    preferred: list[Preferred] | None = None
    answer: str = ""
    resumed: bool = False  # it goes on with a procedure that was set aside
    constraint: str = ""  # what bore on it from outside the rules, in words


class Meanwhile(Record):
    rule: str
    answer: str = ""


class Withheld(Record):
    """A line that it did not say, or a member's that it did not answer."""

    rule: str
    text: str
    reason: str


class Attended(Record):
    """A wait on a person has begun, or has ended."""

    rule: str
    name: str
    serial: int
    state: str


class Failure(Struct, frozen=True):
    """A step that could not be done."""

    reason: str
    step: str
    file: str
    line: int
    place: str  # empty if none is near
    at: tuple[int, int]
    awaited: str
    instead: str


class Outcome(Record, kw_only=True):
    rule: str
    procedure: str | None
    result: str
    reason: str
    took_ms: int
    lingering_ms: int
    place: str | None = None
    load: Number | None = None
    at: tuple[int, int]
    pack: Goods
    stalled_ms: int = 0  # spent on steps that were refused
    failure: Failure | None = None


class Repeated(Record):
    """Runs of a procedure that a fast simulation has settled together. The next outcome has what they gained."""

    rule: str
    procedure: str
    succeeded: int
    missed: int


class Called(Record):
    procedure: str
    result: str
    reason: str
    failure: Failure | None = None


class Asked(Record):
    rule: str
    tier: str


class Answered(Record):
    rule: str
    answer: str
    default: str  # why the default was taken, if it was


class Drew(Record):
    rule: str
    drawn: Scalar
    among: list[Scalar]
    load: Number


class Explored(Record):
    rule: str
    among: list[str]
    load: Number


class Headed(Record):
    """Only where decisions are explained."""

    rule: str
    place: str
    wanted: str  # the kind of place, if it looked for one
    reason: str
    passed_over: dict[str, str]  # the nearest few others, each with what was against it


class Arrived(Record):
    place: str
    town: str


class Deal(Record):
    vendor: str
    goods: Goods
    gold: int


class Sold(Deal):
    pass


class Bought(Deal):
    pass


class Transfer(Record):
    goods: Goods


class Banked(Transfer):
    pass


class Restocked(Transfer):
    pass


class Stored(Transfer):
    """In a chest or an animal's pack."""


class Fetched(Transfer):
    pass


class Looted(Transfer):
    pass


class Traded(Record):
    """With another character or a player. Gold is among the goods."""

    partner: str
    given: Goods
    received: Goods
    price: int = 0  # a sale is two of these, the payment and then the goods, and both have its price


class Performed(Record):
    """One try at an interaction, as the character saw it."""

    interaction: str
    result: str
    took_ms: int
    goods: Goods
    heard: list[int | str]


class Ordered(Record):
    """By the operator."""

    order: str
    detail: str
    refusal: str = ""


class Alerted(Record):
    text: str


class Said(Record):
    text: str


class Slowed(Record):
    pace_ms: int


class Fault(Record):
    fault: str
    detail: str


class Problem(Record):
    code: str
    message: str
    rules: list[str] | None = None


class _Stored(Struct):
    """msgspec remembers how to read a struct, but works out a bare union anew for every line."""

    record: (
        (Entered | Stopped | Disconnected | State | Died | Resurrected | Decision | Meanwhile | Outcome | Called)
        | (Asked | Answered | Drew | Explored | Arrived | Sold | Bought | Banked | Restocked | Looted | Stored)
        | (Fetched | Performed | Traded | Ordered | Alerted | Said | Slowed | Fault | Problem | Repeated)
        | (Headed | Attended | Withheld)
    )


def from_line(line: Json) -> Record:
    """Raises ValueError if it is no record."""
    return convert({"record": line}, _Stored).record


def to_line(record: Record) -> Json:
    return {"t_ms": record.t_ms, "character": record.character, **to_builtins(record, enc_hook=int)}


def skills_in(record: Record) -> Skills | None:
    return record.skills if isinstance(record, Account | State) else None


def gold_in(record: Deal | Transfer, currency: str) -> int:
    return record.gold if isinstance(record, Deal) else record.goods.get(currency, 0)
