"""anima why"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from anima import inputs, options
from anima.api import LONGEST_HOURS
from anima.options import option
from anima.render import progress, terminal
from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_engine.base.ticks import DAY_MS, HOUR_MS
from anima_engine.base.units import DURATION, duration_ms, exact_duration
from anima_engine.base.words import first_few
from anima_engine.journal.file import damaged, read_journal
from anima_engine.journal.records import from_line, to_line

if TYPE_CHECKING:
    from anima_simulator.inspect.why import DecisionLookup
    from anima_simulator.run.simulation import Simulation
    from anima_simulator.scenarios.stage import Stage

_CLOSE_MS = 3_600_000  # within this of the moment, every decision is explained
_STORED_LATE_MS = 600_000  # a long job leaves nothing in the store until it ends


def why(
    name: options.NameArgument,
    at: Annotated[str, option("TIME", "The moment to ask about, counted from the start of the run, as in 1h12m.")],
    rule: Annotated[str | None, option("NAME", "Ask about this rule only.")] = None,
    journal: Annotated[
        Path | None, option("FILE", "Look the moment up in this journal. Default: simulate the run.")
    ] = None,
    seed: options.SeedOption = 1,
    fast: options.FastOption = False,
    fault: options.FaultOption = None,
    seasoned: options.SeasonedOption = False,
    population: Annotated[
        str | None, option("NAME", "Simulate this population. NAME is then one of its members.")
    ] = None,
    start: options.StartOption = None,
    gold_a_day: options.GoldOption = None,
    player_limit: options.LimitOption = None,
    stored: Annotated[
        bool,
        option("--stored", "Look the moment up in the store (a population's database), in this member's latest run."),
    ] = False,
    store: options.StoreOption = None,
    scenario: Annotated[str | None, option("NAME", "Simulate this scenario. You can ask about anyone in it.")] = None,
    as_json: Annotated[bool, option("--json", "Print the decision as JSON, just as it is in the journal.")] = False,
    answers: options.AnswersOption = None,
    explore: options.ExploreOption = False,
    maps: options.MapsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
    step_by_step: options.StepsOption = False,
) -> None:
    """Explain why a character did what it did at some moment.

    It shows which rule was picked, why each of the others was not, and which place it chose.
    """
    from anima_engine.conditions.parser import parse
    from anima_engine.monitoring.reasons import Reasons
    from anima_simulator.inspect.why import DecisionLookup, rules_in
    from anima_simulator.run.model_answers import Replay, no_model
    from anima_simulator.run.simulation import Simulation

    at_ms, lookup = _moment_ms(at), DecisionLookup()
    if (journal and (fault or scenario)) or (scenario and (fault or fast or plan_file)):
        inputs.wrong_usage(
            "A journal or a scenario already fixes what happens in the run, so leave out the options that "
            "would change it."
        )
    talk: list[str] = []
    answerer = Replay(answers) if answers else no_model
    if journal:
        _read(journal, name, at_ms, lookup)
    elif stored or (store and not population):
        _recall(store, name, at_ms, lookup)
    elif scenario and not population:
        stage = _staged(inputs.content_folder(content), scenario, seed, lookup, maps)
        if (asked_about := stage.people().get(name.casefold())) is None:
            people = [*(each.name for each in stage.players), *(each.written.id for each in stage.performers)]
            inputs.wrong_usage(f"Nobody in that scenario is called `{name}`. It has {first_few(people)}.")
        if asked_about not in stage.players:
            terminal.show(*_of_a_player(stage, name, at_ms, bool(rule or as_json)))
            return
        lookup.character = asked_about.name
        _run(stage, at_ms, lookup, stage.players.index(asked_about))
        talk = _talk(stage)
    else:
        plan = inputs.find_plan(content, plan_file)
        chosen = inputs.run_options(fault, seasoned, explore, start, gold_a_day, step_by_step, fast)
        chosen |= {"journal": lookup.add, "terrain": inputs.terrain(maps, plan), "answerer": answerer}
        if population:
            from anima_simulator.run.population import PopulationSimulation

            inputs.require_population(plan, population)
            lookup.character, members = name, inputs.members_as_run(plan, population, store)
            crowd = PopulationSimulation(plan, population, seed, inputs.most_online(player_limit), *members, **chosen)
            names = [player.name for player in crowd.players]
            if name not in names:
                inputs.wrong_usage(f"`{population}` has nobody called `{name}`. {did_you_mean(name, names)}")
            _run(crowd, at_ms, lookup, names.index(name))
        else:
            inputs.require_persona(plan, name)
            _run(Simulation(plan, [name], seed, **chosen), at_ms, lookup)
    decision = lookup.explained
    if decision is None:
        inputs.wrong_usage(f"`{name}` makes no decision in this run. Check the name and the time.")
    try:
        if rule is not None and rule not in rules_in(decision):
            inputs.wrong_usage(f"`{name}` has no rule called `{rule}`. {did_you_mean(rule, rules_in(decision))}")
        lines = list(lookup.lines(decision, at_ms, rule, Reasons(parse)))
    except (OverflowError, ValueError):
        raise AnimaError(f"{journal} is damaged near {at}. Ask about another time.") from None
    terminal.show(*(terminal.json_lines(to_line(decision)) if as_json else [*lines, *talk]))


def _moment_ms(at: str) -> int:
    found = re.fullmatch(rf"(?:([0-9]{{1,3}})d)?({DURATION.pattern})?", "0s" if at == "0" else at)
    at_ms = int(found[1] or 0) * DAY_MS + duration_ms(found[2] or "") if found and at else None
    if at_ms is None or at_ms > LONGEST_HOURS * HOUR_MS:
        inputs.wrong_usage(f"`{at}` is not a time in a run. Write it with units, as in --at 1h12m, 90s or 4d6h.")
    return at_ms


def _run(simulation: "Simulation", at_ms: int, lookup: "DecisionLookup", seat: int = 0) -> None:
    from anima_simulator.run.progress import play

    clock = simulation.world.clock
    for place, agent in enumerate(simulation.agents):
        agent.reporter.explains = place == seat
    with progress.simulating("Simulating", is_fast=None):  # the other speed would make another run
        play(simulation, at_ms, max(at_ms - _CLOSE_MS, 0))
        simulation.agents[seat].reporter.explain_every_ms = 0
        play(simulation, at_ms)
    while lookup.explained is None and clock.now_ms < at_ms + 60_000:  # it takes a moment to enter the world
        simulation.run_until(clock.now_ms + 50)


def _staged(folder: Path, id: str, seed: int, lookup: "DecisionLookup", maps: Path | None) -> "Stage":
    from anima_simulator.scenarios.stage import Stage

    plan, scenarios = inputs.analysis_of(folder).runnable()
    if id not in scenarios:
        inputs.wrong_usage(f"There is no scenario called `{id}`. {did_you_mean(id, scenarios)}")
    return Stage(plan, scenarios[id], seed, terrain=inputs.terrain(maps, plan), journal=lookup.add)


def _talk(stage: "Stage") -> list[str]:
    talk = stage.transcript.latest()
    return talk and ["", "The talk up to then:", *talk]


def _of_a_player(stage: "Stage", name: str, at_ms: int, asks_about_rules: bool) -> list[str]:
    if asks_about_rules:
        inputs.wrong_usage(f"{name} is a scripted player, who has steps and no rules. Leave out --rule and --json.")
    performer = next(each for each in stage.performers if each.written.id.casefold() == name.casefold())
    stage.run_until(at_ms)
    return [f"At {exact_duration(at_ms)}, {performer.written.id} is {performer.progress()}.", *_talk(stage)]


def _recall(store: str | None, name: str, at_ms: int, lookup: "DecisionLookup") -> None:
    for record in map(from_line, inputs.open_store(store).last_run_of(name)):
        if record.t_ms > at_ms and lookup.explained:
            return
        lookup.add(record)
    if lookup.explained and at_ms > lookup.latest_ms + _STORED_LATE_MS:
        latest = exact_duration(lookup.latest_ms)
        inputs.wrong_usage(f"The store's last news of {name} is from {latest} into the run. Ask about that time.")


def _read(path: Path, name: str, at_ms: int, lookup: "DecisionLookup") -> None:
    header, lines = read_journal(path)
    names = {str(header.get("name"))}
    for number, line in enumerate(lines, 2):
        try:
            record = from_line(line)
            names.add(record.character)
            if header.get("name") == name or record.character.lower() == name.lower():
                if record.t_ms > at_ms and lookup.explained:
                    return
                lookup.add(record)
        except ValueError:
            raise damaged(path, number) from None
    if lookup.explained is None and name not in names:
        inputs.wrong_usage(f"{path} has nothing about `{name}`. {did_you_mean(name, names)}")
    if at_ms > lookup.latest_ms + 1_000:
        inputs.wrong_usage(f"{path} ends at {exact_duration(lookup.latest_ms)}. Ask about an earlier time.")
