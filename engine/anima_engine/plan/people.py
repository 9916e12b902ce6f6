"""Personas and populations, as the plan holds them. Their schemas describe every field."""

from msgspec import field

from anima_engine.base.structs import Duration, Number, ParamValue, Written


class SkillPlan(Written, frozen=True):
    start: Number
    lock: str
    goal: Number | None = None


class Stats(Written, frozen=True):
    strength: int
    dexterity: int
    intelligence: int


class Seasoned(Written, frozen=True):
    skills: dict[str, Number] | None = None
    stats: list[int] | None = None
    kit: dict[str, int] | None = None
    spells: list[str] | None = None


class RoutineEntry(Written, frozen=True):
    hours: list[str]
    activity: str
    days: list[str] | None = None
    at: str | None = None


class Topic(Written, frozen=True):
    words: list[str]
    say: list[str]


class Supply(Written, frozen=True):
    supplier: str = field(name="from")
    to: str
    goods: str
    price: int
    lot: int | None = None
    keep: int | None = None
    up_to: int | None = None


class PersonaSheet(Written, frozen=True):
    name: str
    profession: str
    stretch_ms: Duration
    gear: list[str]
    female: bool
    gait: str
    params: dict[str, ParamValue]
    voice: str
    home: str | None = None
    radius: int | None = None
    activities: dict[str, Number] | None = None
    skills: dict[str, SkillPlan] | None = None
    stats: Stats | None = None
    seasoned: Seasoned | None = None
    default: bool | None = None
    never_travels_by: list[str] | None = None
    never_sells: list[str] | None = None
    routine: list[RoutineEntry] | None = None
    clock: str | None = None
    time_zone: str | None = None
    traits: list[str] | None = None
    wares: dict[str, int] | None = None
    buys: dict[str, int] | None = None
    budget_a_day: int | None = None
    topics: dict[str, Topic] | None = None
    languages: list[str] | None = None
    works_at: str | None = None


class MemberGroup(Written, frozen=True):
    persona: str
    count: int
    homes: list[str] | None = None
    radius: int | None = None
    activities: dict[str, Number] | None = None
    params: dict[str, ParamValue] | None = None
    hours: list[str] | None = None
    own_name: bool | None = None
    name: str | None = None
    routine: list[RoutineEntry] | None = None
    wares: dict[str, int] | None = None
    traits: dict[str, Number] | None = None
    works_at: str | None = None


class FirstGroup(Written, frozen=True):
    persona: str
    count: int


class NameParts(Written, frozen=True):
    starts: list[str]
    ends: list[str]


class CrowdCaps(Written, frozen=True):
    at: dict[str, int]
    anywhere: int | None = None


class Parties(Written, frozen=True):
    leaders: Number
    joiners: Number
    size: int
    lasts_ms: Duration


class PopulationSheet(Written, frozen=True):
    members: list[MemberGroup]
    names: NameParts
    variation: Number
    time_zone: str
    presence: list[Number]
    crowd: CrowdCaps
    parties: Parties
    share_knowledge: bool
    clock: str | None = None
    supplies: list[Supply] | None = None
    spread: bool | None = None
    gold_a_day: int | None = None
    founders: list[FirstGroup] | None = None
    retired: list[str] | None = None

    def first_groups(self) -> dict[str, MemberGroup]:
        """By persona. The first member of each has that persona's parts in scenes."""
        return {group.persona: group for group in reversed(self.members) if group.count}
