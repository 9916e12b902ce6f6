"""Runs a population in the terminal, until its time is up or it is told to stop."""

import asyncio
import gc
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack, ExitStack, suppress
from functools import partial
from pathlib import Path

from anima import inputs
from anima.live.admission import Admitted, Request, beginning
from anima.live.enrolment import enrol, tell_of_changes, tell_of_doubles
from anima.live.hot_reload import follow_changes
from anima.live.single import LEAVING, about_the_run, clock_for, server_of, with_a_server
from anima.live.store import opened_store
from anima.render.dashboard import Logger, dashboard
from anima.stopping import ctrl_c, until_stopped
from anima_engine.agent.features.orders import Orders
from anima_engine.agent.program import Program
from anima_engine.base import outputs
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.words import first_few
from anima_engine.journal.file import start_journal
from anima_engine.journal.summary_format import Summary
from anima_engine.navigation.atlas import Atlas
from anima_engine.population import Population
from anima_runtime.agents.run_agents import share_of
from anima_runtime.fleet import batching
from anima_runtime.fleet.fleet import Fleet, characters_of
from anima_runtime.fleet.groundwork import survey_workplaces
from anima_runtime.fleet.metrics import Metrics
from anima_runtime.fleet.operator_link import OperatorLink
from anima_runtime.session.clock import GameClock
from anima_runtime.session.play_loop import Hooks
from anima_runtime.settings import Settings
from anima_runtime.store.contents import Contents, contents_in
from anima_runtime.store.takings import Takings

_REFRESH_SECONDS = 1.0
_Muster = Callable[[Atlas, Settings, GameClock, Hooks], Fleet]  # called once there is a server to play on


def play(request: Request, admitted: Admitted, population: Population, show: Callable[[Summary], None]) -> Summary:
    """The summary, which is shown even if the run ends in an error."""
    inputs.allow_many_sockets()
    settings, (program, _, server, (address, contents)) = request.settings, admitted
    plan = program.plan
    known = contents.roster_for(plan, request.name, request.prefix)
    population = population.recast(program, known)
    fleet: Fleet | None = None
    with ExitStack() as stack:
        writer = None
        # First, since opening a log puts aside the one that a run of the same characters is writing.
        if address:
            characters = characters_of(share_of(population, request.node, request.only), settings)
            writer = stack.enter_context(opened_store(address, server, characters, settings))
            contents = contents_in(writer.database)  # an earlier run may only just have let go of it
            population = enrol(writer, population, contents)
        to_stderr = str(request.log) == "-"
        file = sys.stderr.buffer if to_stderr else _opened(stack, request.log, outputs.EVENT_LOG)
        logger = Logger(file, sys.stderr.isatty() and not to_stderr)
        tell_of_changes(known, population, logger)
        tell_of_doubles(known, population, contents, logger)
        journal_file = _opened(stack, request.journal, outputs.LIVE_JOURNAL)
        journal = start_journal(journal_file, "live", plan, request.name, request.seed).write if journal_file else None
        start = beginning(request, contents, population.prefix)
        recording = _opened(stack, request.record, outputs.RECORDING)
        takings = Takings(start, contents.notes, writer.note if writer else None)
        why = inputs.why_in(request.journal, bool(writer))

        def muster(atlas: Atlas, settings: Settings, clock: GameClock, hooks: Hooks) -> Fleet:
            nonlocal fleet
            world = population, atlas, start, settings, clock, logger
            fleet = Fleet(*world, writer=writer, journal=journal, recording=recording, why=why, hooks=hooks)
            return fleet

        try:
            until_stopped(_live(request, program, muster, address, logger, takings))
        finally:
            summary = fleet.summary() if fleet else None
            if summary and (summary["characters"] or not sys.exception()):
                show(summary)
            logger.bulletin.leave_behind()
    if not summary:
        raise AnimaError("The run ended before it began.")
    return summary


def _opened(stack: ExitStack, path: Path | None, kind: outputs.Kind) -> outputs.Log | None:
    return stack.enter_context(outputs.Log(path, kind)) if path else None


async def _live(
    request: Request, program: Program, muster: _Muster, store: str, logger: Logger, takings: Takings
) -> None:
    settings = request.settings
    atlas = Atlas(program.game, program.plan.locations, inputs.terrain(settings.maps, program.plan))
    clock = clock_for(settings, request.speed)
    async with AsyncExitStack() as stack:
        settings = await with_a_server(stack, program.plan, atlas, request.seed, clock, settings)
        metrics, llm = Metrics(), None
        if settings.has_models:
            from anima_runtime.llm.client import LlmClient

            llm = LlmClient(settings, clock.now_ms, partial(logger, "warning", "model"), clock.speed, request.node[1])
            stack.push_async_callback(llm.aclose)
            llm.warm_up()
        submit = llm.submit if llm else None
        hooks = Hooks(metrics.lateness.observe, submit, has_a_new_world=not request.settings.host)
        fleet = muster(atlas, settings, clock, hooks)
        try:
            if settings.metrics_port:
                metrics.serve(fleet, llm.outcomes if llm else Counter(), settings.metrics_host, settings.metrics_port)
        except OSError:
            trouble = f"Another program is using port {settings.metrics_port}, so there are no metrics."
            logger("warning", "metrics", f"{trouble} Set metrics_port to another number in anima.toml.")
        logger("info", "start", f"Playing {len(fleet.seats)} members of `{request.name}` on {server_of(settings)}.")
        if paused := [name for name, each in fleet.crowd.agents.items() if each.agent.context[Orders].is_paused]:
            logger("info", "paused", f"Still paused: {first_few(paused)}. To end that, type: anima tell all resume")
        if out := sorted(fleet.kept_out):
            logger("info", "paused", f"Still logged out: {first_few(out)}. To end that, type: anima tell all resume")
        await _supervise(fleet, request, store, logger, takings)


async def _take_up(fleet: Fleet, logger: Logger, program: Program, atlas: Atlas) -> None:
    before, population = fleet.crowd.population.roster, fleet.recast(program)
    if fleet.writer and population.roster != before:
        population = await asyncio.to_thread(enrol, fleet.writer, population, Contents())
    fleet.take_up(population, atlas)
    tell_of_changes(before, population, logger)


async def _supervise(fleet: Fleet, request: Request, store: str, logger: Logger, takings: Takings) -> None:
    from rich.console import Console
    from rich.live import Live

    is_large = len(fleet.seats) >= batching.FROM_SIZE and request.settings.host and request.speed == 1
    if is_large:
        survey_workplaces(fleet.crowd)
    gc.freeze()  # a full collection of all that a fleet holds would make every character late
    living = asyncio.create_task(fleet.live())
    take_up, plan = partial(_take_up, fleet, logger), fleet.crowd.population.program.plan
    link = OperatorLink(
        about_the_run(request),
        store,
        lambda: {name: seat.session for name, seat in fleet.seats.items()},
        fleet.keep_out,
        ctrl_c(),
        partial(logger, "warning", "orders"),
        logger.bulletin,
        takings,
        fleet.kept_offline,
        logger,
    )
    helpers = [asyncio.create_task(link.attend())]
    if not request.record:  # a recording holds one plan
        following = follow_changes(take_up, request, plan, logger)
        helpers.append(asyncio.create_task(following))
    if is_large:
        helpers += map(asyncio.create_task, (batching.in_bursts(), batching.collect_garbage()))

    async def show(end_ms: float, is_over: Callable[[], bool]) -> None:
        # A terminal that has been closed cannot be drawn on, and the members must still get to safety.
        live = Live(console=Console(stderr=True), auto_refresh=False, transient=True)
        try:
            while not (living.done() or is_over()) and (seconds := fleet.clock.seconds_until(end_ms)):
                await asyncio.wait([living], timeout=min(seconds, _REFRESH_SECONDS))
                if logger.has_dashboard:
                    with suppress(OSError):
                        live.start()
                        live.update(dashboard(fleet, logger, live.console.height), refresh=True)
        finally:
            with suppress(OSError):
                live.stop()

    try:
        with suppress(asyncio.CancelledError):
            await show(float("inf") if request.minutes is None else request.minutes * 60_000, lambda: False)
            if not request.settings.host:  # a practice shard ends with the run
                return
        if (seconds := request.settings.leave_seconds) and not living.done():
            logger("info", "stopping", LEAVING.format(seconds))
            link.is_ending = True
            fleet.close()
            await show(fleet.clock.now_ms() + 1000 * seconds, lambda: not fleet.online)
    finally:
        for task in (*helpers, living):
            task.cancel()
        with suppress(asyncio.CancelledError):
            await living
        await asyncio.sleep(0.1)  # lets the last packets leave
