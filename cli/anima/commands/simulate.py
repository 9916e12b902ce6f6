"""anima simulate"""

import time
from contextlib import ExitStack, closing, nullcontext
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from anima import inputs, options
from anima.options import option
from anima.render import progress, terminal
from anima.render.summary import show_means, show_summary, wrapped
from anima_engine.base import outputs
from anima_engine.base.files import Writable
from anima_engine.journal.file import start_journal, to_each
from anima_engine.journal.records import Journal
from anima_engine.journal.summary_format import Summary, speed_of
from anima_engine.plan.model import Plan

if TYPE_CHECKING:
    from anima_simulator.run.simulation import Options, Simulation


class _Run(NamedTuple):
    plan: Plan
    name: str
    seed: int
    end_ms: int
    options: "Options"
    readers: list[Journal]  # of its records
    report: Writable | None


def simulate(
    name: options.NameArgument,
    hours: options.HoursOrDaysOption = None,
    days: options.DaysOption = None,
    minutes: Annotated[
        float | None, option("M", "How many minutes of game time to simulate. Use this instead of --hours.")
    ] = None,
    seed: options.SeedOption = 1,
    seeds: Annotated[
        int | None, option("N", "Simulate this many times, each with different luck, and show the averages.")
    ] = None,
    fast: options.FastOption = False,
    fault: options.FaultOption = None,
    seasoned: options.SeasonedOption = False,
    start: options.StartOption = None,
    player_limit: options.LimitOption = None,
    gold_a_day: options.GoldOption = None,
    store: Annotated[
        str | None, option("URL", "Save what a population discovers in this file, for `anima places`.")
    ] = None,
    as_json: options.JsonOption = False,
    story: Annotated[bool, option("--story", "Tell what happened to each character as a short timeline.")] = False,
    report: Annotated[Path | None, option("FILE", "Save a web page with charts of the run to this file.")] = None,
    journal: options.JournalOption = None,
    answers: options.AnswersOption = None,
    record_answers: Annotated[
        Path | None,
        option("FILE", "Ask the language models named in the settings file, and save their answers in this file."),
    ] = None,
    explore: options.ExploreOption = False,
    cluster: options.ClusterOption = None,
    strict: options.StrictOption = False,
    skip_ticks: Annotated[
        bool, option("", "Skip over moments in which nothing happens. It is faster, and the result is the same.")
    ] = True,
    maps: options.MapsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
    step_by_step: options.StepsOption = False,
) -> None:
    """Try out a character or a population, with no server.

    They live for a while in a simulated world, and you get a summary of how it went.
    """
    from anima_simulator.inspect.story import Stories
    from anima_simulator.run.model_answers import Replay

    end_ms = inputs.length_ms(hours if minutes is None else minutes / 60, days)
    chosen = inputs.run_options(fault, seasoned, explore, start, gold_a_day, step_by_step, fast)
    if fast and not skip_ticks:
        inputs.wrong_usage("--fast skips the moments that --no-skip-ticks asks for. Give only one of them.")
    if seeds not in (None, 1) and (story or report or journal or explore):
        inputs.wrong_usage(
            "--story, --report, --journal and --explore are about one run. Use --seed in place of --seeds."
        )
    if (answers and record_answers) or (seeds not in (None, 1) and (answers or record_answers)):
        inputs.wrong_usage("Give only one of --answers, --record-answers and --seeds.")
    outputs.check_apart(journal=journal, report=report, record_answers=record_answers, store=store)
    plan = inputs.find_plan(content, plan_file)
    is_population = inputs.is_population(plan, name)
    flags = inputs.as_flags(
        fault=fault,
        start=start,
        player_limit=player_limit,
        gold_a_day=gold_a_day,
        answers=answers or record_answers,
        store=store if store and "://" not in store else None,  # an address may hold a password
        maps=maps,
        content=content,
        plan=plan_file,
    )
    switches = {"--seasoned": seasoned, "--explore": explore, "--step-by-step": step_by_step}
    flags = " ".join([flags, *(switch for switch, is_on in switches.items() if is_on)]).strip()
    if is_population:
        inputs.only_for("one character", seeds=seeds)
    else:
        inputs.only_for("a population", player_limit=player_limit, store=store)
    chosen |= {"skip_ticks": skip_ticks, "flags": flags}
    terrain, replay = inputs.terrain(maps, plan), answers and Replay(answers)
    if seeds is not None and seeds != 1:
        from anima_simulator.batch.local import in_parallel, on_cluster
        from anima_simulator.batch.statistics import run_once

        jobs = [(plan, name, each, end_ms, inputs.maps_folder(maps), chosen) for each in inputs.seed_range(seed, seeds)]
        with on_cluster(cluster), progress.simulating("Simulating", fast, len(jobs)):
            runs = list(in_parallel(run_once, jobs))
        show_means(runs, as_json)
        raise typer.Exit(strict and any(each["problems"] for each in runs))
    teller = Stories(end_ms, plan.game.trade.currency, is_population)
    readers: list[Journal] = [teller.add] if story else []
    with ExitStack() as stack:
        if record_answers:
            from anima.llm_for_simulation import recorded_model

            chosen["answerer"] = stack.enter_context(recorded_model(record_answers))
        elif replay:
            chosen["answerer"] = replay
        if journal:
            file = stack.enter_context(outputs.output(journal, outputs.SIMULATED_JOURNAL))
            readers.append(start_journal(file, "simulation", plan, name, seed, speed=speed_of(fast)).write)
        page = stack.enter_context(outputs.output(report, outputs.REPORT)) if report else None
        run = _Run(plan, name, seed, end_ms, chosen | {"terrain": terrain}, readers, page)
        summary = _population(run, player_limit, store) if is_population else _character(run)
    if story and as_json:
        summary["story"] = [{"character": who, "at": at, "text": text} for who, at, text in teller.lines()]
    elif story:
        for who, chapters in groupby(teller.lines(), itemgetter(0)):
            lines = (line for _, at, text in chapters for line in wrapped(text, f"{at:>6}  ", " " * 8))
            terminal.show(*([who] if is_population else []), *lines, "")
    show_summary(summary, as_json)
    if report:
        terminal.notice(f"Wrote {report}. Open it in a browser.")
    if replay and replay.unknown:
        terminal.notice(
            f"{replay.unknown:,} questions have no answer in {answers}, so their `default` was used. Save new "
            "answers with --record-answers."
        )
    if strict and summary["problems"]:
        raise typer.Exit(1)


def _played(simulation: "Simulation", end_ms: int) -> Summary:
    from anima_simulator.run.progress import play

    with progress.simulating("Simulating", simulation.is_fast):
        play(simulation, end_ms)
    return simulation.finish()


def _population(run: _Run, player_limit: int | None, store: str | None) -> Summary:
    from anima_simulator.inspect.report import crowd_page
    from anima_simulator.inspect.report.timelines import Timelines
    from anima_simulator.learning.analysis import Analysis
    from anima_simulator.learning.journal_stats import JournalStats
    from anima_simulator.run.population import PopulationSimulation

    plan, name, seed, end_ms, chosen, readers, report = run
    members = inputs.members_as_run(plan, name, store)
    if store:
        from anima.live.store import for_practice
        from anima_runtime.store.contents import OWNER, REHEARSAL, contents_of
        from anima_runtime.store.database import Database

        store = for_practice(store, contents_of(store), REHEARSAL, is_wanted=True).address
    with closing(Database(store)) if store else nullcontext() as database:
        evidence, timelines = JournalStats(plan.game.trade.currency), Timelines()
        chosen["journal"] = to_each([*readers, evidence.add, timelines.add] if report else readers)
        crowd = PopulationSimulation(plan, name, seed, inputs.most_online(player_limit), *members, **chosen)
        crowd.keeps_hours = bool(report)
        for agent in crowd.agents:
            agent.reporter.explains = bool(readers)
        summary = _played(crowd, end_ms)
        if report:
            report.write(crowd_page(plan, summary, crowd.hours, Analysis(evidence).result(), timelines.by_character))
        if database:
            began_s = int(time.time()) - end_ms // 1000
            found = (each._replace(seen_s=began_s + each.seen_s) for each in crowd.knowledge.findings.values())
            database.write(found, notes={OWNER: REHEARSAL._asdict()})
    return summary


def _character(run: _Run) -> Summary:
    from anima_simulator.run.simulation import Simulation

    plan, name, seed, end_ms, chosen, readers, report = run
    if report:
        from anima_simulator.inspect.report import page
        from anima_simulator.inspect.report.page_data import PageData
        from anima_simulator.learning.analysis import Analysis
        from anima_simulator.learning.journal_stats import JournalStats

        page_data, evidence = PageData(plan, end_ms), JournalStats(plan.game.trade.currency)
        readers += page_data.add, evidence.add
    chosen["journal"] = to_each(readers)
    simulation = Simulation(plan, [name], seed, **chosen)
    summary = _played(simulation, end_ms)
    if report:
        report.write(page(page_data.data(summary, simulation.atlas), Analysis(evidence).result()))
    return summary
