"""One scenario on one seed."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple, Unpack

from msgspec.structs import replace

from anima_engine.agent.core.planner.clauses import Clauses
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.agent.features.control_flow import Waits
from anima_engine.agent.features.market.state import Market
from anima_engine.base.units import exact_duration
from anima_engine.conditions.lowering import lower
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.game.calendar import DAY_MINUTES, WEEKDAYS, minute_of
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.summary_format import Problem
from anima_engine.monitoring import reasons, scenario_facts
from anima_engine.plan.behaviour import Expression, Source
from anima_engine.plan.model import Plan
from anima_engine.plan.people import RoutineEntry
from anima_engine.plan.scenario import Scenario
from anima_simulator.run.model_answers import no_model, scripted
from anima_simulator.run.simulation import Options, Simulation
from anima_simulator.scenarios.midlife import Midlife
from anima_simulator.scenarios.setup import ScenarioSetup

_LONGEST_ARRIVAL_MS = 60_000
_HEAD_START_MS = 3_000
_PARTY_S = 300
_FEW_RULES = 8


class Failure(NamedTuple):
    where: str
    message: str
    at_ms: int
    why: list[str]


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


def staged(plan: Plan, scenario: Scenario, seed: int, **options: Unpack[Options]) -> Simulation:
    given, id = scenario.given, scenario.persona
    changes = {key: value for key in ("activities", "home", "radius") if (value := getattr(given, key)) is not None}
    if given.routine is not None:
        all_day = RoutineEntry(["0:00", "0:00"], given.routine.get("activity", ""), at=given.routine.get("at"))
        changes["routine"] = [all_day] if all_day.activity else []
    persona = replace(plan.with_params(id, given.params).personas[id], **changes)
    unknown = {place: replace(plan.locations[place], secret=True) for place in given.unknown}
    game = scenario.game or plan.game
    plan = replace(plan, personas={**plan.personas, id: persona}, game=game, locations={**plan.locations, **unknown})
    options |= {
        "world_facts": scenario.world,
        "faults": scenario.faults,
        "answerer": scripted(scenario.model) if scenario.model else no_model,
        "start_minute": DAY_MINUTES * WEEKDAYS.index(scenario.day) + minute_of(scenario.start or "12:00"),
    }
    simulation = Simulation(plan, [], seed, **options)
    _cast(simulation, scenario)
    for other, player in zip(scenario.others, simulation.players[1:], strict=False):
        ScenarioSetup(simulation, player, plan.personas[other.persona].gear).set(other)
    stage = ScenarioSetup(simulation, simulation.players[0], persona.gear)
    stage.set(given)
    if Midlife(simulation, scenario, stage).waiting:
        simulation.world.clock.after(_HEAD_START_MS, simulation.links[0].log_in)
        early = simulation.links[1:]
    else:
        early = simulation.links
    for link in early:
        link.log_in()
    for name, value in given.memory.items():
        simulation.agents[0].memory.remember(name, value)
    for happening in scenario.happenings:
        simulation.world.clock.after(happening.at_ms, stage.happen, happening, simulation.faults[0])
    return simulation


def _cast(simulation: Simulation, scenario: Scenario) -> None:
    program, given = simulation.program, scenario.given
    lead, companions = program.persona(scenario.persona), given.companions
    lead = lead._replace(name=given.name or lead.name, joins_members=given.joins)
    others = [
        program.persona(each.persona)._replace(name=each.name or program.plan.personas[each.persona].name)
        for each in scenario.others
    ]
    others += [lead._replace(name=f"Companion {letter}", joins_members=True) for letter in ascii_uppercase[:companions]]
    registry = None
    if companions:
        lead = lead._replace(party_size=1 + companions, party_s=_PARTY_S)
    if given.gathers:
        lead = lead._replace(party_size=given.gathers.size, party_s=given.gathers.lasts_ms // 1000)
    if others:
        registry = PopulationRegistry([each.name for each in (lead, *others)], None, {}, program.game.server.hearing)
        registry.shared[Market] = Market(program.game, scenario.supplies)
    for persona in (lead, *others):
        simulation.add(persona, partial(simulation.why, scenario.persona), scenario.given.seasoned, registry=registry)
    for agent in simulation.agents[1:]:
        agent.reporter.explains = False


class ScenarioRun:
    def __init__(self, plan: Plan, scenario: Scenario, seed: int, flags: str, maps: Path | None) -> None:
        self._scenario, self._seed = scenario, seed
        self._unseen: dict[int, Failure] = {}
        self.first: records.Decision | None = None
        self._latest: records.Decision | None = None
        self._simulation = simulation = staged(plan, scenario, seed, flags=flags, journal=self._note, maps=maps)
        self._agent = simulation.agents[0]
        self._tally = simulation.tallies[0]
        self._run = simulation.observed()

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
        clock, run = self._simulation.world.clock, self._run
        expect = self._scenario.expect
        always, awaited, at_end = ([*map(_Check, each)] for each in (expect.always, expect.sometime, expect.at_end))
        rare = dict(enumerate(map(_Check, expect.some_seed)))
        while clock.now_ms < end_ms:
            self._simulation.run_until(min(clock.now_ms + 1_000, end_ms) if always or awaited or rare else end_ms)
            if self._agent.is_settled:
                awaited = [check for check in awaited if not check.holds(run)]
                rare = {place: check for place, check in rare.items() if not check.holds(run)}
                yield from (
                    self._unmet(check, "That should always be true") for check in always if not check.holds(run)
                )
        self._unseen = {place: self._unmet(check, "That was true on no seed") for place, check in rare.items()}
        yield from (self._unmet(check, "That was never true") for check in awaited)
        yield from (self._unmet(check, "That should be true at the end") for check in at_end if not check.holds(run))

    def _unmet(self, check: _Check, words: str) -> Failure:
        false = Clauses(self._run, scenario_facts.VOCABULARY).first_false(check, {})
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
        return Failure(f"{source.file}:{source.line}", message, self._simulation.world.clock.now_ms, why)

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


def across_seeds(results: list[Result]) -> list[Result]:
    """Lays at the first seed's door whatever no seed met."""
    first = results[0]
    never = (failure for place, failure in first.unseen.items() if all(place in each.unseen for each in results))
    return [first._replace(failure=first.failure or next(never, None)), *results[1:]]
