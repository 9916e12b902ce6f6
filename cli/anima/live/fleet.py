"""Runs a population in the terminal, until its time is up or it is told to stop."""

import asyncio
import gc
import signal
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack, ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from anima import inputs
from anima.live.hot_reload import follow_changes
from anima.live.single import LEAVING, PRACTICE_JUMP_MS, practice_shard, server_of
from anima.live.store import opened_store
from anima.render.dashboard import Logger, dashboard
from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import Log
from anima_engine.base.units import exact_duration
from anima_engine.journal.file import start_journal
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_engine.population import Population
from anima_runtime.fleet import batching
from anima_runtime.fleet.desk import Desk
from anima_runtime.fleet.fleet import Fleet, characters_of
from anima_runtime.fleet.metrics import Metrics
from anima_runtime.session.clock import GameClock
from anima_runtime.settings import Settings
from anima_runtime.store.background_writer import BackgroundWriter

_REFRESH_SECONDS = 1.0


@dataclass
class FleetRun:
    plan: Plan
    name: str
    source: Path  # to watch for changes
    settings: Settings
    node: tuple[int, int]
    start_minute: int | None
    minutes: float | None
    speed: float
    seed: int
    journal: Path | None
    log: Path | None


def _store_of(settings: Settings) -> str:
    """Practice must not mislead a real run, so it has none unless one is named."""
    return settings.store or (inputs.DEFAULT_STORE if settings.host else "")


def play(fleet_run: FleetRun) -> dict[str, Any]:
    """The summary."""
    inputs.allow_many_sockets()
    settings = fleet_run.settings
    address = _store_of(settings)
    program = Program(fleet_run.plan)
    fleets: list[Fleet] = []
    with ExitStack() as stack:
        # First, since opening a log puts aside the one that a run of the same characters is writing.
        characters = characters_of(fleet_run.name, Population(program, fleet_run.name), fleet_run.node, settings)
        writer = stack.enter_context(opened_store(address, characters, settings)) if address else None
        to_stderr = str(fleet_run.log) == "-"
        file = sys.stderr.buffer if to_stderr else fleet_run.log and stack.enter_context(Log(fleet_run.log))
        logger = Logger(file or None, sys.stderr.isatty() and not to_stderr)
        journal = fleet_run.journal and start_journal(
            stack.enter_context(Log(fleet_run.journal)), "live", fleet_run.plan, fleet_run.name, fleet_run.seed
        )
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_live(fleet_run, program, logger, writer, journal.write if journal else None, fleets))
    if not fleets:
        raise AnimaError("The run ended before it began.")
    return fleets[0].summary()


async def _live(
    fleet_run: FleetRun,
    program: Program,
    logger: Logger,
    writer: BackgroundWriter | None,
    journal: Any,
    fleets: list[Fleet],
) -> None:
    settings = fleet_run.settings
    atlas = Atlas(program.game, fleet_run.plan.locations, inputs.terrain(settings.maps, fleet_run.plan))
    clock = GameClock(fleet_run.speed, float("inf") if settings.host else PRACTICE_JUMP_MS)

    def why(name: str, at_ms: int) -> str:
        source = inputs.as_flags(journal=fleet_run.journal) or ("--stored" if writer else "")
        return source and f"anima why {name} --at {exact_duration(at_ms)} {source}"

    async with AsyncExitStack() as stack:
        if not settings.host:
            settings = await practice_shard(stack, fleet_run.plan, atlas, fleet_run.seed, clock, settings)
        metrics, llm = Metrics(), None
        if settings.has_models:
            from anima_runtime.llm.client import LlmClient

            llm = LlmClient(settings, clock.now_ms, partial(logger, "warning", "model"), clock.speed, fleet_run.node[1])
            stack.push_async_callback(llm.aclose)
            llm.warm_up()
        fleet = Fleet(
            program,
            atlas,
            fleet_run.name,
            settings,
            clock,
            logger,
            node=fleet_run.node,
            seed=fleet_run.seed,
            start_minute=fleet_run.start_minute,
            writer=writer,
            journal=journal,
            why=why,
            on_late=metrics.lateness.observe,
            submit=llm.submit if llm else None,
        )
        fleets.append(fleet)
        try:
            if settings.metrics_port:
                metrics.serve(fleet, llm.outcomes if llm else Counter(), settings.metrics_host, settings.metrics_port)
        except OSError:
            logger(
                "warning",
                "metrics",
                f"Another program is using port {settings.metrics_port}, so there are no metrics. Set "
                "metrics_port to another number in anima.toml.",
            )
        logger(
            "info",
            "start",
            f"Playing {len(fleet.seats)} members of `{fleet_run.name}` on {settings.host}:{settings.port}.",
        )
        await _supervise(fleet, fleet_run, logger)


async def _supervise(fleet: Fleet, fleet_run: FleetRun, logger: Logger) -> None:
    from rich.console import Console
    from rich.live import Live

    gc.freeze()  # a full collection of all that a fleet holds would make every character late
    living = asyncio.create_task(fleet.live())
    watching = asyncio.create_task(
        follow_changes(fleet.take_up, fleet_run.source, fleet_run.plan.digest, fleet_run.settings.maps, logger)
    )
    is_large = len(fleet.seats) >= batching.FROM_SIZE and fleet_run.settings.host and fleet_run.speed == 1
    desk = Desk(
        {"name": fleet.id, "node": "{}/{}".format(*fleet.node), "server": server_of(fleet_run.settings)},
        _store_of(fleet_run.settings),
        lambda: {name: seat.session for name, seat in fleet.seats.items()},
        fleet.keep_out,
        partial(logger, "warning", "orders"),
    )
    helpers = [
        watching,
        asyncio.create_task(desk.attend()),
        *([asyncio.create_task(batching.in_bursts())] if is_large else ()),
    ]
    if this := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no such signal
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this.cancel)

    async def show(end_ms: float, is_over: Callable[[], bool]) -> None:
        with ExitStack() as stack:
            live = logger.has_dashboard and stack.enter_context(
                Live(console=Console(stderr=True), auto_refresh=False, transient=True)
            )
            while not (living.done() or is_over()) and (seconds := fleet.clock.seconds_until(end_ms)):
                await asyncio.wait([living], timeout=min(seconds, _REFRESH_SECONDS))
                if live:
                    live.update(dashboard(fleet, logger, live.console.height), refresh=True)

    try:
        with suppress(asyncio.CancelledError):
            await show(float("inf") if fleet_run.minutes is None else fleet_run.minutes * 60_000, lambda: False)
            if not fleet_run.settings.host:  # a practice shard ends with the run
                return
        if (seconds := fleet_run.settings.leave_seconds) and not living.done():
            logger("info", "stopping", LEAVING.format(seconds))
            fleet.close()
            await show(fleet.clock.now_ms() + 1000 * seconds, lambda: not fleet.online)
    finally:
        for task in (*helpers, living):
            task.cancel()
        with suppress(asyncio.CancelledError):
            await living
        await asyncio.sleep(0.1)  # lets the last packets leave
