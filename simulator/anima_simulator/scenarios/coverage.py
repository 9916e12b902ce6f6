"""The rules and outcomes that scenarios reached, and those that none did."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anima_engine.plan.behaviour import Rule, Step, every_step
from anima_engine.plan.model import Plan
from anima_simulator.scenarios.run import Result


class Spot(NamedTuple):
    file: str
    line: int
    name: str


class Coverage(NamedTuple):
    all: set[Spot]
    missed: list[Spot]


def _spot(part: Rule | Step, name: str) -> Spot:
    return Spot(part.source.file, part.source.line, name)


def _outcomes(steps: Iterable[Step]) -> Iterator[Spot]:
    return (_spot(step, outcome.message) for step in every_step(steps) for outcome in step.outcomes or ())


def coverage(plan: Plan, results: Iterable[tuple[str, Result]], foreign: str) -> dict[str, Coverage]:
    """Each result comes with its persona. Files whose names start with `foreign` are someone else's to test."""
    professions = plan.professions
    reached: dict[str, set[Spot]] = {"rules": set(), "outcomes": set()}
    for _, result in results:
        for persona, name in result.rules:
            reached["rules"] |= {_spot(rule, name) for rule in plan.profession_of(persona).rules if rule.name == name}
        reached["outcomes"] |= {Spot(*each) for each in result.outcomes}
    written = {
        "rules": [_spot(rule, rule.name) for profession in professions.values() for rule in profession.rules],
        "outcomes": [spot for procedure in plan.procedures.values() for spot in _outcomes(procedure.steps)],
    }
    own = {kind: {spot for spot in spots if not spot.file.startswith(foreign)} for kind, spots in written.items()}
    return {kind: Coverage(spots, sorted(spots - reached[kind])) for kind, spots in own.items()}
