"""anima simulate"""

import sys
from contextlib import ExitStack
from typing import Annotated

import typer

from anima import options
from anima.api import LONGEST_HOURS

_SLICE_MS = 600_000
_LONG_RUN_HOURS = 8


def simulate(
    name: options.NameArgument,
    hours: Annotated[float, typer.Option(metavar="H", help="Game time to simulate.")] = 4,
    seed: options.SeedOption = 1,
    as_json: options.JsonOption = False,
    journal: options.JournalOption = None,
    strict: options.StrictOption = False,
    skip_ticks: Annotated[bool, typer.Option(help="Skip idle ticks. The result is the same either way.")] = True,
    maps: options.MapsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Let a character live in the simulated world, and sum up how it went."""
    from anima.summary import show_summary
    from anima_engine.files import replacing
    from anima_engine.journal import JournalWriter
    from anima_simulator.simulation import Simulation

    if not 0 < hours <= LONGEST_HOURS:
        options.wrong_usage(f"--hours must be above 0 and at most {LONGEST_HOURS}, as in --hours 4 or --hours 0.5.")
    plan = options.find_plan(content, plan_file)
    options.require_persona(plan, name)
    end_ms = round(hours * 3_600_000)
    with ExitStack() as stack:
        write = None
        if journal:
            about = {"source": "simulation", "plan": plan["digest"], "name": name, "seed": seed}
            write = JournalWriter(stack.enter_context(replacing(journal)), **about).write
        simulation = Simulation(
            plan, [name], seed, journal=write, skip_ticks=skip_ticks, terrain=options.terrain(maps, plan)
        )
        quiet = hours < _LONG_RUN_HOURS or not sys.stderr.isatty()
        stops = [*range(_SLICE_MS, end_ms, _SLICE_MS), end_ms]
        with typer.progressbar(stops, label="Simulating", file=sys.stderr, hidden=quiet) as progress:
            for time_ms in progress:
                simulation.run_until(time_ms)
        summary = simulation.finish()
    show_summary(summary, as_json)
    if strict and summary["problems"]:
        raise typer.Exit(1)
