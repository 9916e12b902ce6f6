"""One scenario on one seed."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.planner.clauses import Clauses
from anima_engine.agent.features.control_flow import Waits
from anima_engine.base.units import exact_duration
from anima_engine.base.words import goods_in_words
from anima_engine.conditions.lowering import lower
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.summary_format import Problem
from anima_engine.monitoring import reasons, scenario_facts
from anima_engine.plan.behaviour import Expression, Source
from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import Scenario
from anima_simulator.run.transcript import Entry
from anima_simulator.scenarios.stage import Stage
from anima_simulator.world.core.entities import Player

_LONGEST_ARRIVAL_MS = 60_000
_FIRST_MOMENTS_MS = 5_000
_FEW_RULES = 8


class Failure(NamedTuple):
    where: str
    message: str
    at_ms: int
    why: list[str]
    talk: list[str]  # the last of it


class Result(NamedTuple):
    seed: int
    failure: Failure | None
    problems: list[Problem]
    rules: set[tuple[str, str]]  # each with the persona that followed it
    outcomes: set[tuple[str, int, str]]
    unseen: dict[int, Failure]  # the `some_seed` conditions that this seed did not meet, by their place in the list


class _Check:
    def __init__(self, expression: Expression) -> None:
        self.tree, self.source = expression.tree, expression.source
        self._evaluate = lower(self.tree, scenario_facts.VOCABULARY)

    def holds(self, run: scenario_facts.Observed) -> bool:
        try:
            return bool(self._evaluate(run, {}))
        except FAULTS:
            return False


class ScenarioRun:
    def __init__(self, plan: Plan, scenario: Scenario, seed: int, flags: str, maps: Path | None) -> None:
        self._scenario, self._seed = scenario, seed
        self._unseen: dict[int, Failure] = {}
        self.first: records.Decision | None = None
        self._latest: records.Decision | None = None
        self._simulation = simulation = Stage(plan, scenario, seed, flags=flags, journal=self._note, maps=maps)
        self._tally = simulation.tallies[0]
        self._mishaps: list[Failure] = []
        for performer in simulation.performers:
            performer.on_mishap = lambda source, message: self._mishaps.append(self._failure(source, message))
        self._refusals: dict[int, str] = {}  # by player: the first offer that was not taken
        simulation.world.trade_windows.closed.connect(self._traded)

    def _traded(self, giver: Player, taker: Player, goods: Mapping[str, int], went_through: bool) -> None:
        if goods and not went_through:
            time = exact_duration(self._simulation.world.clock.now_ms // 1000 * 1000)
            words = f"At {time}, {taker.name} did not take the {goods_in_words(goods)} that {giver.name} offered."
            self._refusals.setdefault(giver.serial, f"{words} That may be why the rest went differently. ")

    @property
    def _agent(self) -> Agent:
        return self._simulation.agents[0]

    def _note(self, record: Record) -> None:
        if isinstance(record, records.Decision) and record.held_back is not None:
            self.first, self._latest = self.first or record, record

    def result(self) -> Result:
        failure = next(self._failures(), None)
        self._simulation.finish()
        cast = list(zip(self._simulation.agents, self._simulation.tallies, strict=True))
        rules = {(agent.context.persona.id, rule) for agent, tally in cast for rule in (*tally.chosen, *tally.asked)}
        outcomes = {outcome for agent, _ in cast for outcome in agent.context[Waits].outcomes_met}
        return Result(self._seed, failure, self._tally.problems, rules, outcomes, self._unseen)

    def _failures(self) -> Iterator[Failure]:
        simulation, clock = self._simulation, self._simulation.world.clock
        while self.first is None and clock.now_ms < _LONGEST_ARRIVAL_MS:
            simulation.run_until(clock.now_ms + 50)
        if self.first is None:
            yield self._failure(self._scenario.source, "The character never came to a decision.")
            return
        yield from self._of_decision(self.first)
        if self._scenario.lasts_ms:
            yield from self._over_time(self._scenario.lasts_ms)

    def _of_decision(self, decision: records.Decision) -> Iterator[Failure]:
        expect = self._scenario.expect
        for expected, found, is_wanted, words in (
            (expect.rule, decision.rule, True, "`{}` to win"),
            (expect.do, decision.procedure, True, "`{}` to be done"),
            (expect.not_rule, decision.rule, False, "`{}` not to win"),
        ):
            if expected and (found == expected.name) != is_wanted:
                message = f"Expected {words.format(expected.name)}, but {reasons.headline(decision)}."
                self._latest = decision
                yield self._failure(expected.source, message, expected.name)

    def _over_time(self, end_ms: int) -> Iterator[Failure]:
        clock, expect = self._simulation.world.clock, self._scenario.expect
        always, awaited, at_end = ([*map(_Check, each)] for each in (expect.always, expect.sometime, expect.at_end))
        rare = dict(enumerate(map(_Check, expect.some_seed)))
        while clock.now_ms < end_ms:
            self._simulation.run_until(min(clock.now_ms + 1_000, end_ms) if always or awaited or rare else end_ms)
            yield from self._mishaps
            if self._agent.is_settled:
                run = self._simulation.observed()
                awaited = [check for check in awaited if not check.holds(run)]
                rare = {place: check for place, check in rare.items() if not check.holds(run)}
                yield from (
                    self._unmet(check, "That should always be true") for check in always if not check.holds(run)
                )
        for performer in self._simulation.performers:
            if unfinished := performer.unfinished():
                step, message = unfinished
                yield self._failure(step, self._refusals.get(performer.player.serial, "") + message)
        run = self._simulation.observed()
        self._unseen = {place: self._unmet(check, "That was true on no seed") for place, check in rare.items()}
        yield from (self._unmet(check, "That was never true") for check in awaited)
        yield from (self._unmet(check, "That should be true at the end") for check in at_end if not check.holds(run))

    def _unmet(self, check: _Check, words: str) -> Failure:
        false = Clauses(self._simulation.observed(), scenario_facts.VOCABULARY).first_false(check, {})
        units, text = self._agent.context.profession.units(), check.source.text or ""
        said = self._reasons(check).said
        values = said(false.text, false.values, units)[1] if false else ""
        time = exact_duration(self._simulation.world.clock.now_ms)
        message = f"Expected that {said(text, None, units)[0]}. {words}. At {time}, {values or 'it is false'}."
        return self._failure(check.source, message, text)

    def _reasons(self, *checks: _Check) -> reasons.Reasons:
        context = self._agent.context
        return reasons.Reasons.within(context.plan, context.persona.profession, checks)

    def _failure(self, source: Source, message: str, expectation: str = "") -> Failure:
        why = list(self._explained(self._latest, expectation)) if self._latest else []
        talk = self._simulation.transcript.latest()
        return Failure(f"{source.file}:{source.line}", message, self._simulation.world.clock.now_ms, why, talk)

    def _explained(self, decision: records.Decision, expectation: str) -> Iterator[str]:
        """Dozens of rules would bury the failure, so of many it keeps those that the expectation is about."""
        shown = held_back = decision.held_back or []
        if decision.rule and len(held_back) > _FEW_RULES:
            words = set(re.findall(r"\w+", expectation))
            rules = self._agent.program.rules(self._agent.context.persona.profession)
            words |= {rule.name for rule in rules if rule.procedure and rule.procedure.id in words}
            shown = [entry for entry in held_back if entry.rule in words]
        yield f"At {exact_duration(decision.t_ms)}, {reasons.headline(decision)}."
        yield from self._reasons().as_lines(replace(decision, held_back=shown))
        if left_out := len(held_back) - len(shown):
            yield f"Other rules held back: {left_out}. The command below shows why."


def try_scenario(plan: Plan, scenario: Scenario, seed: int, flags: str, maps: Path | None = None) -> Result:
    return ScenarioRun(plan, scenario, seed, flags, maps).result()


def story_of(plan: Plan, scenario: Scenario, seed: int, maps: Path | None = None) -> list[Entry]:
    stage = Stage(plan, scenario, seed, maps=maps)
    stage.run_until(scenario.lasts_ms or _FIRST_MOMENTS_MS)
    return stage.transcript.entries


def across_seeds(results: list[Result]) -> list[Result]:
    """Lays at the first seed's door whatever no seed met."""
    first = results[0]
    never = (failure for place, failure in first.unseen.items() if all(place in each.unseen for each in results))
    return [first._replace(failure=first.failure or next(never, None)), *results[1:]]
