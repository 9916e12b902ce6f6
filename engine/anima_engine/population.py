"""A population: who its members are, who is online when, and which node plays whom.

All of it follows from the plan alone, so every machine comes to the same answer without asking another.
"""

import hashlib
from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from anima_engine.agent.program import Program
from anima_engine.agent.state.market import Market
from anima_engine.agent.state.population_registry import PopulationRegistry
from anima_engine.agent.state.takings import GoldCap
from anima_engine.base.rng import Rng
from anima_engine.base.seeds import stream
from anima_engine.game.calendar import DAY_MINUTES, is_within, minute_of
from anima_engine.plan.people import MemberGroup
from anima_engine.plan.persona import Persona
from anima_engine.settling import Settling

__all__ = ["DAY_MINUTES", "Member", "Population", "minute_of", "node_of"]

_RAMP_MINUTES = 10  # one hour's share gives way to the next over this long, so that logins are spread
_HABIT_MINUTES = 360


class Member(NamedTuple):
    number: int
    persona: Persona
    favourite_minute: int  # of the day
    keenness: int
    hours: tuple[int, int] | None


def node_of(number: int, nodes: int) -> int:
    """From 1. Each character goes to the node that it scores highest with, so a new node takes only its own share."""
    return max(range(1, nodes + 1), key=lambda node: hashlib.sha256(f"{number}/{node}".encode()).digest())


def _dealt(homes: list[str] | None, ordinal: int) -> str | None:
    return homes[ordinal % len(homes)] if homes else None


class Population:
    def __init__(self, program: Program, id: str) -> None:
        self.id, self._program = id, program
        self.written = program.plan.populations[id]
        parts = self.written.names
        pairs = {start + end for start in parts.starts for end in parts.ends}
        names = iter(sorted(pairs, key=lambda name: hashlib.sha256(f"{id}/{name}".encode()).digest()))
        given = {group.name.lower() for group in self.written.members if group.name}
        self._settling = Settling(program)
        made_up = list(zip((name for name in names if name.lower() not in given), self._places(), strict=False))
        taken = {name for name, _ in made_up}
        self.members = [
            self._member(n, at[0].name or self._own_name(at[0], taken, given) or name, *at)
            for n, (name, at) in enumerate(made_up)
        ]

    def _own_name(self, group: MemberGroup, taken: Collection[str], given: Collection[str]) -> str:
        """The only one of its name keeps that name."""
        personas = self._program.plan.personas
        name = personas[group.persona].name
        namesakes = sum(each.count for each in self.written.members if personas[each.persona].name == name)
        is_free = name not in taken and name.lower() not in given
        return name if namesakes == 1 and group.own_name is not False and is_free else ""

    def _places(self) -> Iterator[tuple[MemberGroup, int]]:
        return ((group, ordinal) for group in self.written.members for ordinal in range(group.count))

    def _member(self, number: int, name: str, group: MemberGroup, ordinal: int) -> Member:
        plan, rng, parties = self._program.plan, stream(0, f"{self.id}/{number}"), self.written.parties
        favourite_minute, keenness = rng.between(0, DAY_MINUTES - 1), rng.between(0, _HABIT_MINUTES)
        leads, joins = rng.chance(parties.leaders), rng.chance(parties.joiners)
        sheet, given = plan.personas[group.persona], group.params or {}
        shares = (sheet.activities or {}) if group.activities is None else group.activities
        activities = {each: self._varied(share, rng) for each, share in sorted(shares.items())}
        traits = [
            id
            for id, share in sorted((group.traits or {}).items())
            if stream(0, f"{self.id}/{number}/{id}").chance(share)
        ]
        by_nature = {name: value for id in traits for name, value in plan.traits[id].items() if name in sheet.params}
        params, radius = {**sheet.params, **by_nature, **given}, sheet.radius if group.radius is None else group.radius
        pastimes = plan.professions[sheet.profession].pastimes
        at_work = 1 - sum(share for each, share in shares.items() if each in pastimes) / (sum(shares.values()) or 1)
        may_move = self.written.spread is not False and not group.homes
        for param, declared in sorted(plan.professions[sheet.profession].params.items()):
            if declared.range and param not in given and not isinstance(value := params[param], str):
                low, high = min(declared.range[0], value), max(declared.range[1], value)
                varied = min(max(self._varied(value, rng), low), high)
                params[param] = float(round(varied)) if value > 1 and value == int(value) else varied
        sheet = replace(
            sheet,
            name=name,
            home=self._settling.home_for(group.persona, radius, at_work)
            if may_move
            else _dealt(group.homes, ordinal) or sheet.home,
            radius=radius,
            routine=sheet.routine if group.routine is None else group.routine,
            wares=sheet.wares if group.wares is None else group.wares,
            traits=[*(sheet.traits or ()), *traits],
            time_zone=self.written.time_zone,
            clock=self.written.clock or sheet.clock,
            activities=activities,
            params=params,
        )
        persona = Persona.read(group.persona, sheet, self._program.game)._replace(
            party_size=parties.size * leads,
            party_s=parties.lasts_ms // 1000,
            joins_members=joins and not leads,
            other_homes=self._settling.prospects(group.persona, radius)[1] if may_move else {},
        )
        hours = (minute_of(group.hours[0]), minute_of(group.hours[1])) if group.hours else None
        return Member(number, persona, favourite_minute, keenness, hours)

    def _varied(self, value: float, rng: Rng) -> float:
        return round(value * (1 + float(self.written.variation) * (2 * rng.random() - 1)), 4)

    def share_at(self, minute: int) -> float:
        curve, minute = self.written.presence, minute + _RAMP_MINUTES // 2
        now, before = curve[minute // 60 % 24], curve[(minute // 60 - 1) % 24]
        return float(before + (now - before) * min(minute % 60 / _RAMP_MINUTES, 1))

    def wanted_at(self, minute: int, most: int | None = None) -> list[Member]:
        """Who should be online at a minute of the day. Those nearest their favourite time of day go."""
        minute %= DAY_MINUTES
        hour = (minute + _RAMP_MINUTES // 2) // 60 * 60 + 30

        def reluctance(member: Member) -> tuple[int, int]:
            gap = (hour - member.favourite_minute) % DAY_MINUTES
            return min(gap, DAY_MINUTES - gap) - member.keenness, member.number

        free = [each for each in self.members if each.hours is None or is_within(minute, *each.hours)]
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

    def registry(self, node: int = 1, nodes: int = 1, gold_a_day: int = 0) -> PopulationRegistry:
        """`gold_a_day` outranks the population's own."""
        names, game = [member.persona.name for member in self.members], self._program.game
        registry = PopulationRegistry(names, *self.caps(node, nodes), game.server.hearing)
        registry.market = Market(game, self.written.supplies or ())
        if gold_a_day := gold_a_day or self.written.gold_a_day or 0:
            registry.gold_cap = GoldCap(gold_a_day / nodes)
        return registry
