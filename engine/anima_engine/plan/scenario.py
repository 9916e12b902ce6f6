"""A compiled scenario. It is run against a plan, and is no part of one. Its schema says what each key means."""
# ruff: noqa: RUF012 (msgspec gives each record an empty list or dict of its own)

from msgspec import field

from anima_engine.base.json_type import Json
from anima_engine.base.structs import Duration, Number, ParamValue, Scalar, Written
from anima_engine.game.model import GameFacts
from anima_engine.plan.behaviour import Expression, Procedure, Source
from anima_engine.plan.people import Supply

PLAYERS_STEPS = "(steps)"  # stands for a scripted player's rule and procedure. No author's can have such a name
THE_CHARACTER = "character"  # what those steps can always call the one who is tested


class Bystander(Written, frozen=True):
    creature: str
    spot: list[int]
    hits: Number | None = None
    pack: dict[str, int] = {}
    state: str = field(name="is", default="")


class Follows(Written, frozen=True):
    rule: str
    do: str
    values: dict[str, Scalar] = field(name="with", default={})


class Gathers(Written, frozen=True):
    size: int
    lasts_ms: Duration


class Tidings(Written, frozen=True):
    kind: str
    who: str = ""
    what: str = ""
    where: str = ""
    gold: int = 0


class Given(Written, frozen=True):
    at: str = ""
    pack: dict[str, int] = {}
    worn: list[str] = []
    properties: dict[str, dict[str, int | str]] = {}
    bank: dict[str, int] = {}
    load: dict[str, Number] = {}
    hits: Number | None = None
    mana: Number | None = None
    skills: dict[str, Number] = {}
    params: dict[str, ParamValue] = {}
    memory: dict[str, Scalar | dict[str, Scalar]] = {}
    activities: dict[str, Number] | None = None
    nearby: list[str] = []
    home: str | None = None
    radius: int | None = None
    seasoned: bool = False
    unknown: list[str] = []
    companions: int = 0
    name: str = ""
    spot: list[int] = []
    stats: list[int] = []
    stamina: Number | None = None
    poisoned: bool = False
    kit: bool = True
    knows_bank: bool = False
    routine: dict[str, str] | None = None
    gathers: Gathers | None = None
    joins: bool = False
    around: list[Bystander] | None = None
    played_ms: Duration | None = None
    activity: str = ""
    ran: dict[str, Duration] = {}
    chose: dict[str, Duration] = {}
    put_off: dict[str, Duration] = {}
    pursuing: list[str] = []
    follows: Follows | None = None
    shuns: list[str] = []
    died_at: list[int] = []
    in_party_for_ms: Duration | None = None
    stopping: bool = False
    fears: list[list[int]] = []
    pets_stay: bool = False
    news: Tidings | None = None
    answered: dict[str, str] = {}


class Other(Given, frozen=True):
    persona: str = ""
    in_party: bool = False
    leads: bool = False
    says: str = ""
    invites: bool = False
    delivers: bool = False


class ScriptedPlayer(Given, frozen=True, kw_only=True):
    id: str  # what the scenario calls it
    steps: Procedure  # which takes everyone that it can name
    standing: str = "innocent"
    arrives_ms: Duration | None = None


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
    restart: bool | str = False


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
    day: str = "monday"
    game: GameFacts | None = None
    world: GameFacts | None = None
    happenings: list[Happening] = []
    model: ModelScript | None = None
    others: list[Other] = []
    players: list[ScriptedPlayer] = []
    supplies: list[Supply] = []
