"""A compiled scenario. It is run against a plan, and is no part of one. Its schema says what each key means."""
# ruff: noqa: RUF012 (msgspec gives each record an empty list or dict of its own)

from msgspec import field

from anima_engine.base.json_type import Json
from anima_engine.base.structs import Duration, Number, Scalar, Written
from anima_engine.game.model import GameFacts
from anima_engine.plan.behaviour import Expression, Source
from anima_engine.plan.people import Supply


class Given(Written, frozen=True):
    at: str = ""
    pack: dict[str, int] = {}
    worn: list[str] = []
    bank: dict[str, int] = {}
    load: dict[str, Number] = {}
    hits: Number | None = None
    mana: Number | None = None
    skills: dict[str, Number] = {}
    params: dict[str, Scalar] = {}
    memory: dict[str, Scalar] = {}
    activities: dict[str, Number] | None = None
    nearby: list[str] = []
    home: str | None = None
    radius: int | None = None
    seasoned: bool = False
    unknown: list[str] = []
    companions: int = 0


class Other(Given, frozen=True):
    persona: str = ""
    name: str = ""


class Happening(Written, frozen=True):
    at_ms: Duration
    about: str = ""
    attack: str = ""
    give: dict[str, int] = {}
    take: dict[str, int] = {}
    vanish: dict[str, int] = {}
    hits: Number | None = None
    moved_to: str = ""
    say: str | None = None
    fault: str = ""
    player: Json | None = None
    clear: str = ""


class Named(Written, frozen=True):
    name: str
    source: Source = field(name="$source")


class Expectations(Written, frozen=True):
    always: list[Expression]
    sometime: list[Expression]
    some_seed: list[Expression]
    at_end: list[Expression]
    rule: Named | None = None
    do: Named | None = None
    not_rule: Named | None = None


class ModelScript(Written, frozen=True):
    takes_ms: Duration
    answers: dict[str, str] = {}
    lines: list[str] = []


class Scenario(Written, frozen=True):
    persona: str
    given: Given
    seeds: int
    faults: dict[str, int]
    expect: Expectations
    source: Source = field(name="$source")
    about: str = ""
    lasts_ms: Duration | None = None
    start: str = ""
    game: GameFacts | None = None
    world: GameFacts | None = None
    happenings: list[Happening] = []
    model: ModelScript | None = None
    others: list[Other] = []
    supplies: list[Supply] = []
