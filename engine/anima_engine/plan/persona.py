"""A persona from the plan."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import astuple

from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.game.calendar import Beginning, Calendar
from anima_engine.game.creation import SKILL_SLOTS, skills_granted, stats_granted
from anima_engine.game.index import Game
from anima_engine.plan.people import PersonaSheet, RoutineEntry, Topic
from anima_engine.plan.places import Location

STATS = ("strength", "dexterity", "intelligence")
_BUDGET_A_DAY = 1_000


def by_single_item(prices: Mapping[str, int], game: Game) -> dict[str, int]:
    """An item's own price comes before its group's, and a small group's before a large one's. Gold is never bought."""
    names = sorted(prices, key=lambda name: (name in game.items, -len(game.members[name]), name))
    return {item: prices[name] for name in names for item in game.members[name] if item != game.trade.currency}


def lowest_prices(wares: Iterable[Mapping[str, int]]) -> dict[str, int]:
    return dict(sorted((each for listed in wares for each in listed.items()), reverse=True))


class Persona(NamedTuple):
    id: str
    name: str
    profession: str
    home: str | None
    radius: int | None
    activities: dict[str, float]  # adding up to 1
    stretch_ms: int
    skills: dict[str, float]
    locks: dict[str, str]
    stats: tuple[int, ...]
    gear: list[str]
    female: bool
    runs: bool
    params: dict[str, Any]
    goals: dict[str, float]  # the values at which skills are locked
    voice: str = ""
    never_travels_by: frozenset[str] = frozenset()  # kinds of link
    never_sells: frozenset[str] = frozenset()  # single items
    routine: Sequence[RoutineEntry] = ()
    time_zone: str = "UTC"
    keeps_game_time: bool = False
    traits: Sequence[str] = ()
    wares: Mapping[str, int] = {}
    buys: Mapping[str, int] = {}  # by single item
    budget_a_day: int = _BUDGET_A_DAY
    topics: Mapping[str, Topic] = {}
    languages: Sequence[str] = ()
    works_at: str = ""
    # In a population:
    fellows_ask: Mapping[str, int] = {}  # the lowest price of each of their wares
    party_size: int = 0  # that it gathers
    party_s: int = 0
    joins_members: bool = False
    is_understudy: bool = False  # another member has its persona's parts in scenes
    other_homes: Mapping[str, float] = {}  # where its trade can be plied, and by how many

    @classmethod
    def read(cls, id: str, sheet: PersonaSheet, game: Game) -> "Persona":
        shares, skills = sheet.activities or {}, sheet.skills or {}
        total = sum(round(share * 1_000_000) for share in shares.values()) or 1
        return cls(
            id=id,
            name=sheet.name,
            profession=sheet.profession,
            home=sheet.home,
            radius=sheet.radius,
            activities={activity: round(share * 1_000_000) / total for activity, share in shares.items()},
            stretch_ms=int(sheet.stretch_ms),
            skills={name: skill.start for name, skill in skills.items() if skill.start},
            locks={name: skill.lock for name, skill in skills.items()},
            stats=astuple(sheet.stats) if sheet.stats else tuple(game.character.stats),
            gear=sheet.gear,
            female=sheet.female,
            runs=sheet.gait == "run",
            params=sheet.params,
            voice=sheet.voice,
            works_at=sheet.works_at or "",
            routine=sheet.routine or (),
            time_zone=sheet.time_zone or "UTC",
            keeps_game_time=sheet.clock == "game",
            traits=sheet.traits or (),
            wares=sheet.wares or {},
            buys=by_single_item(sheet.buys or {}, game),
            budget_a_day=_BUDGET_A_DAY if sheet.budget_a_day is None else sheet.budget_a_day,
            topics=sheet.topics or {},
            languages=sheet.languages or (),
            never_sells=frozenset(item for name in sheet.never_sells or () for item in game.members[name]),
            never_travels_by=frozenset(sheet.never_travels_by or ()),
            goals={name: skill.goal for name, skill in skills.items() if skill.goal is not None},
        )

    def calendar(self, beginning: Beginning, game: Game, locations: Mapping[str, Location]) -> Calendar:
        """The game's time of day differs from place to place, so this is the one at its home."""
        home, clock = locations.get(self.home or ""), game.server.clock if self.keeps_game_time else None
        at = game.server.facet, home.at[0] % FACET_STRIDE if home else 0
        return Calendar(beginning, self.time_zone, clock, at)


def start_faults(persona: Persona, game: Game) -> dict[str, str]:
    """What a server would replace without a word in making this character: by key, what to give instead."""
    rules, faults = game.character, {}
    if not persona.skills or skills_granted(game, persona.skills) != persona.skills:
        totals = " or ".join(map(str, rules.start_skill_totals))
        most = rules.start_skill_cap
        faults["skills"] = f"Give up to {SKILL_SLOTS} `skills` of at most {most} that add up to {totals}."
    low, high = rules.start_stat_range
    if stats_granted(game, persona.stats) != persona.stats:
        faults["stats"] = f"Give `stats` of {low} to {high} each that add up to {sum(rules.stats)}."
    return faults
