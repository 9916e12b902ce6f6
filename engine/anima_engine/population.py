"""A population: what its members are like, who is online when, and which node plays whom.

All of it follows from the plan and the roster, so every machine comes to the same answer without asking another.
"""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.agent.features.market.state import Market
from anima_engine.agent.program import Program
from anima_engine.base.seeds import stream
from anima_engine.base.ticks import DAY_MS, MINUTE_MS
from anima_engine.game.calendar import DAY_MINUTES, Beginning, Calendar, is_within, minute_of
from anima_engine.homes import HomeFinder
from anima_engine.plan.people import MemberGroup
from anima_engine.plan.persona import Persona, lowest_prices
from anima_engine.roster import Casting, Entry, Roster

_RAMP_MINUTES = 10  # one hour's share gives way to the next over this long, so that logins are spread
_HABIT_MINUTES = 360
_LOOK_AHEAD_MINUTES = 30  # at a time
_AROUND_A_SCENE = 30  # minutes in which its cast gather, or are still acting


class Member(NamedTuple):
    entry: Entry
    persona: Persona
    favourite_minute: int  # of the day
    keenness: int
    hours: tuple[int, int] | None


def node_of(number: int, nodes: int) -> int:
    """From 1. Each character goes to the node that it scores highest with, so a new node takes only its own share."""
    return max(range(1, nodes + 1), key=lambda node: hashlib.sha256(f"{number}/{node}".encode()).digest())


class _Habits:
    """A member's lots. One that has been drawn stands, though a new param would shift the stream."""

    def __init__(self, entry: Entry) -> None:
        self._seed = f"{entry.key.partition('/')[0]}/{entry.number}"
        self._stream, self.drawn = stream(0, self._seed), dict(entry.habits)

    def lot(self, what: str) -> float:
        return self.drawn.setdefault(what, self._stream.random())

    def has_trait(self, id: str, share: float) -> bool:
        return stream(0, f"{self._seed}/{id}").chance(share)


class Population:
    """`roster` is the one that it was given, brought up to date. `prefix` begins the accounts of a new population."""

    def __init__(self, program: Program, id: str, roster: Roster = (), prefix: str = "") -> None:
        self.id, self.program = id, program
        self._given_roster, self._given_prefix = list(roster), prefix
        self.written = program.plan.populations[id]
        self._home_finder = HomeFinder(program)
        casting = Casting(program.plan, program.game, id, roster, prefix)
        seats = [(self._unsettled_if_need_be(entry, self.written.members[at]), at) for entry, at in casting.playing]
        self._housed = Counter((at, entry.home) for entry, at in seats)
        in_order = sorted(seats, key=lambda seat: (seat[1], seat[0].number), reverse=True)
        # By persona: the number of its first member, who has its parts in scenes.
        self._actors = {self.written.members[at].persona: entry.number for entry, at in in_order}
        self.members = [self._member(entry, at) for entry, at in seats]
        self.group_of = {entry.key: at for entry, at in seats}
        self.prefix = self.members[0].entry.prefix
        self.roster = [*casting.others, *(member.entry for member in self.members)]

    def recast(self, program: Program, roster: Roster) -> "Population":
        """Under another plan, or from another roster. If neither differs, nothing is worked out again."""
        if program is self.program and list(roster) == self._given_roster:
            return self
        return Population(program, self.id, roster, self._given_prefix)

    def _unsettled_if_need_be(self, entry: Entry, group: MemberGroup) -> Entry:
        """A member keeps its home until something is edited that the home was chosen by."""
        sheet = self.program.plan.personas[group.persona]
        grounds = repr((group.homes, group.radius, sheet.home, sheet.radius, self.written.spread is not False))
        grounds += group.works_at or sheet.works_at or ""
        return entry if entry.settled_by == grounds else replace(entry, home=None, settled_by=grounds)

    def _dealt(self, at: int, homes: Sequence[str]) -> str:
        """The first in turn that those of its group who have a home already do not fill."""
        dealt, turn = Counter[str](), 0
        while dealt[home := homes[turn % len(homes)]] < self._housed[at, home]:
            dealt[home] += 1
            turn += 1
        self._housed[at, home] += 1
        return home

    def _member(self, entry: Entry, at: int) -> Member:
        plan = self.program.plan
        parties = self.written.parties
        group = self.written.members[at]
        habits = _Habits(entry)
        favourite_minute = int(habits.lot("favourite_minute") * DAY_MINUTES)
        keenness = int(habits.lot("keenness") * (_HABIT_MINUTES + 1))
        leads, joins = habits.lot("leads") < parties.leaders, habits.lot("joins") < parties.joiners
        sheet, given = plan.personas[group.persona], group.params or {}
        shares = (sheet.activities or {}) if group.activities is None else group.activities
        activities = {id: self._varied(share, habits.lot(f"activity {id}")) for id, share in sorted(shares.items())}
        traits = [id for id, share in sorted((group.traits or {}).items()) if habits.has_trait(id, share)]
        by_nature = {name: value for id in traits for name, value in plan.traits[id].items() if name in sheet.params}
        params, radius = {**sheet.params, **by_nature, **given}, sheet.radius if group.radius is None else group.radius
        pastimes = plan.professions[sheet.profession].pastimes
        at_work = 1 - sum(share for each, share in shares.items() if each in pastimes) / (sum(shares.values()) or 1)
        for param, declared in sorted(plan.professions[sheet.profession].params.items()):
            if declared.range and param not in given and not isinstance(value := params[param], str | list):
                low, high = min(declared.range[0], value), max(declared.range[1], value)
                varied = min(max(self._varied(value, habits.lot(f"param {param}")), low), high)
                params[param] = float(round(varied)) if value > 1 and value == int(value) else varied
        works_at = group.works_at or sheet.works_at
        if may_move := self.written.spread is not False and not group.homes and not works_at:
            home = self._home_finder.home_for(group.persona, radius, at_work, entry.home)
        else:
            home = (entry.home or self._dealt(at, group.homes)) if group.homes else sheet.home
        sheet = replace(
            sheet,
            name=entry.name,
            home=home,
            works_at=works_at,
            radius=radius,
            routine=sheet.routine if group.routine is None else group.routine,
            wares=sheet.wares if group.wares is None else group.wares,
            traits=[*(sheet.traits or ()), *traits],
            time_zone=self.written.time_zone,
            clock=self.written.clock or sheet.clock,
            activities=activities,
            params=params,
        )
        persona = Persona.read(group.persona, sheet, self.program.game)._replace(
            party_size=parties.size if leads else 0,
            party_s=parties.lasts_ms // 1000,
            fellows_ask=self._wares if sheet.buys else {},
            joins_members=joins and not leads,
            is_understudy=self._actors[group.persona] != entry.number,
            other_homes=self._home_finder.prospects(group.persona, radius)[1] if may_move else {},
        )
        hours = (minute_of(group.hours[0]), minute_of(group.hours[1])) if group.hours else None
        return Member(replace(entry, home=home, habits=habits.drawn), persona, favourite_minute, keenness, hours)

    @cached_property
    def _wares(self) -> dict[str, int]:
        sheets, groups = self.program.plan.personas, self.written.members
        return lowest_prices((sheets[it.persona].wares if it.wares is None else it.wares) or {} for it in groups)

    def _varied(self, value: float, lot: float) -> float:
        return round(value * (1 + float(self.written.variation) * (2 * lot - 1)), 4)

    def own_calendar(self, member: Member, beginning: Beginning) -> Calendar:
        """The one that its `hours` go by. Only the population's own `clock` counts for those."""
        persona = member.persona._replace(keeps_game_time=self.written.clock == "game")
        return persona.calendar(beginning, self.program.game, self.program.plan.locations)

    def share_at(self, minute: int) -> float:
        curve, minute = self.written.presence, minute + _RAMP_MINUTES // 2
        now, before = curve[minute // 60 % 24], curve[(minute // 60 - 1) % 24]
        return float(before + (now - before) * min(minute % 60 / _RAMP_MINUTES, 1))

    def casts(self) -> dict[str, list[Member]]:
        """For each scene that it has the people for."""
        by_number = {each.entry.number: each for each in self.members}
        scenes = (each for each in self.program.plan.scenes.items() if self._actors.keys() >= {*each[1].cast})
        return {id: [by_number[self._actors[persona]] for persona in scene.cast] for id, scene in scenes}

    def wanted_at(
        self, minute: int, free: Sequence[Member], most: int | None = None, acting: Collection[int] = ()
    ) -> list[Member]:
        """Which of those who are free should be online at a minute of the day: those with a scene to act, and then the
        nearest to their favourite time."""
        hour = (minute + _RAMP_MINUTES // 2) // 60 * 60 + 30

        def reluctance(member: Member) -> tuple[bool, int, int]:
            gap = (hour - member.favourite_minute) % DAY_MINUTES
            number = member.entry.number
            return number not in acting, min(gap, DAY_MINUTES - gap) - member.keenness, number

        count = round(self.share_at(minute) * len(self.members))
        return sorted(free, key=reluctance)[: count if most is None else min(count, most)]

    def caps(self, node: int = 1, nodes: int = 1) -> tuple[int | None, dict[str, int]]:
        """One node's part of each cap on the crowd: for any place, and by place."""
        crowd = self.written.crowd

        def part(cap: int) -> int:
            return max((cap + nodes - node) // nodes, 1)

        return part(crowd.anywhere) if crowd.anywhere is not None else None, {
            id: part(cap) for id, cap in crowd.at.items()
        }

    def registry(self, node: int = 1, nodes: int = 1) -> PopulationRegistry:
        names, game = [member.persona.name for member in self.members], self.program.game
        registry = PopulationRegistry(names, *self.caps(node, nodes), game.server.hearing)
        registry.shared[Market] = Market(game, self.written.supplies or ())
        return registry


class Timetable:
    """Who should be online as a run goes. `presence` follows the real clock, as the players do, and a member's `hours`
    follow its own."""

    def __init__(self, population: Population, beginning: Beginning, most: int | None = None) -> None:
        self._population, self._most = population, most
        self.calendar = Calendar(beginning, population.written.time_zone)
        self._shifts = [
            (each.entry.number, population.own_calendar(each, beginning), each.hours)
            for each in population.members
            if each.hours
        ]
        plan, game = population.program.plan, population.program.game
        self._scenes = [
            (cast, cast[0].persona.calendar(beginning, game, plan.locations), [*map(minute_of, plan.scenes[id].hours)])
            for id, cast in population.casts().items()
        ]
        self._asked: tuple[int, set[int], set[int]] | None = None
        self._wanted: list[Member] = []
        self._ahead: dict[int, set[int]] = {}  # who will be wanted, by moment
        self._first_look_ms = (_RAMP_MINUTES // 2 * 60 - self.calendar.seconds(0)) % (60 * _LOOK_AHEAD_MINUTES) * 1000

    def next_due_ms(self, member: Member, now_ms: int) -> int | None:
        """Roughly, if that is within a day."""
        step_ms = _LOOK_AHEAD_MINUTES * MINUTE_MS
        next_ms = now_ms + step_ms - (now_ms - self._first_look_ms) % step_ms
        if next_ms - step_ms in self._ahead or next_ms not in self._ahead:
            self._ahead = {at_ms: each for at_ms, each in self._ahead.items() if at_ms >= next_ms}
        for at_ms in range(next_ms, next_ms + DAY_MS, step_ms):
            if at_ms not in self._ahead:
                self._ahead[at_ms] = {each.entry.number for each in self.wanted(at_ms)}
            if member.entry.number in self._ahead[at_ms]:
                return at_ms
        return None

    def _acting(self, now_ms: int) -> set[int]:
        acting: set[int] = set()
        for cast, clock, (first, last) in self._scenes:
            stretches = (first - _AROUND_A_SCENE, first), (first, last), (last, last + _AROUND_A_SCENE)
            if any(is_within(clock.minute(now_ms), *each) for each in stretches):
                acting.update(each.entry.number for each in cast)
        return acting

    def wanted(self, now_ms: int, engaged: Collection[str] = ()) -> list[Member]:
        """Those who are `engaged` are wanted whatever the hour. Under a limit, they take others' places."""
        minute = self.calendar.minute(now_ms)
        off = {number for number, clock, hours in self._shifts if not is_within(clock.minute(now_ms), *hours)}
        acting = self._acting(now_ms)
        if self._asked != (minute, off, acting):
            free = [each for each in self._population.members if each.entry.number not in off]
            self._asked = minute, off, acting
            self._wanted = self._population.wanted_at(minute, free, self._most, acting)
        if not engaged:
            return self._wanted
        kept = [each for each in self._population.members if each.entry.name in engaged]
        return [*kept, *(each for each in self._wanted if each.entry.name not in engaged)][: self._most]
