"""Runs a population in the terminal, until its time is up or it is told to stop."""

import asyncio
import gc
import signal
import sys
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from anima import options, terminal
from anima.dashboard import Logger, dashboard
from anima.live import PRACTICE_JUMP_MS, practice_shard
from anima.reloading import follow_changes
from anima_engine.agent.program import Program
from anima_engine.diagnostics import AnimaError
from anima_engine.files import Log
from anima_engine.journal import start_journal
from anima_engine.terrain.atlas import Atlas
from anima_engine.units import exact_duration
from anima_runtime.clock import GameClock
from anima_runtime.fleet import batching
from anima_runtime.fleet.fleet import Fleet
from anima_runtime.fleet.metrics import Metrics
from anima_runtime.settings import Settings
from anima_runtime.store.database import Database
from anima_runtime.store.keeper import Keeper

_REFRESH_SECONDS = 1.0


@dataclass
class Outing:
    plan: dict[str, Any]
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


def play(outing: Outing) -> dict[str, Any]:
    """The summary."""
    options.allow_many_sockets()
    settings = outing.settings
    address = settings.store or (options.DEFAULT_STORE if settings.host else "")  # practice must not mislead a real run
    fleets: list[Fleet] = []
    with ExitStack() as stack:
        to_stderr = str(outing.log) == "-"
        file = sys.stderr.buffer if to_stderr else outing.log and stack.enter_context(Log(outing.log))
        logger = Logger(file or None, sys.stderr.isatty() and not to_stderr)
        keeper = Keeper(Database(address), settings.journal_days, settings.journal_rows) if address else None
        journal = outing.journal and start_journal(
            stack.enter_context(Log(outing.journal)), "live", outing.plan, outing.name, outing.seed
        )
        try:
            with suppress(KeyboardInterrupt, asyncio.CancelledError):
                asyncio.run(_live(outing, logger, keeper, journal.write if journal else None, fleets))
        finally:
            if keeper and not keeper.close():
                terminal.notice("The store could not be reached at the end, so the last moments are not in it.")
    if not fleets:
        raise AnimaError("The run ended before it began.")
    return fleets[0].summary()


async def _live(outing: Outing, logger: Logger, keeper: Keeper | None, journal: Any, fleets: list[Fleet]) -> None:
    program, settings = Program(outing.plan), outing.settings
    atlas = Atlas(program.game, outing.plan["locations"], options.terrain(settings.maps, outing.plan))
    clock = GameClock(outing.speed, float("inf") if settings.host else PRACTICE_JUMP_MS)

    def why(name: str, at_ms: int) -> str:
        source = options.as_flags(journal=outing.journal) or ("--stored" if keeper else "")
        return source and f"anima why {name} --at {exact_duration(at_ms)} {source}"

    async with AsyncExitStack() as stack:
        if not settings.host:
            settings = await practice_shard(stack, outing.plan, atlas, outing.seed, clock, settings)
        metrics, desk = Metrics(), None
        if settings.has_models:
            from anima_runtime.models.desk import Desk

            desk = Desk(settings, clock.now_ms, partial(logger, "warning", "model"), clock.speed, outing.node[1])
            stack.push_async_callback(desk.aclose)
        fleet = Fleet(
            program,
            atlas,
            outing.name,
            settings,
            clock,
            logger,
            node=outing.node,
            seed=outing.seed,
            start_minute=outing.start_minute,
            keeper=keeper,
            journal=journal,
            why=why,
            on_late=metrics.lateness.observe,
            submit=desk.submit if desk else None,
        )
        fleets.append(fleet)
        try:
            if settings.metrics_port:
                metrics.serve(fleet, desk.outcomes if desk else Counter(), settings.metrics_host, settings.metrics_port)
        except OSError:
            logger(
                "warning",
                "metrics",
                f"Port {settings.metrics_port} is taken, so there are no metrics. Set metrics_port.",
            )
        logger(
            "info",
            "start",
            f"{len(fleet.seats)} of `{outing.name}` are this node's, on {settings.host}:{settings.port}.",
        )
        await _supervise(fleet, outing, logger)


async def _supervise(fleet: Fleet, outing: Outing, logger: Logger) -> None:
    from rich.console import Console
    from rich.live import Live

    gc.freeze()  # a full collection of all that a fleet holds would make every character late
    living = asyncio.create_task(fleet.live())
    watching = asyncio.create_task(
        follow_changes(fleet, outing.source, outing.plan["digest"], outing.settings.maps, logger)
    )
    is_large = len(fleet.seats) >= batching.FROM_SIZE and outing.settings.host and outing.speed == 1
    helpers = [watching, *([asyncio.create_task(batching.in_bursts())] if is_large else ())]
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, living.cancel)
    end_ms = float("inf") if outing.minutes is None else outing.minutes * 60_000
    try:
        with ExitStack() as stack:
            live = logger.has_dashboard and stack.enter_context(
                Live(console=Console(stderr=True), auto_refresh=False, transient=True)
            )
            while not living.done() and (seconds := fleet.clock.seconds_until(end_ms)):
                await asyncio.wait([living], timeout=min(seconds, _REFRESH_SECONDS))
                if live:
                    live.update(dashboard(fleet, logger, live.console.height), refresh=True)
    finally:
        for task in (*helpers, living):
            task.cancel()
        with suppress(asyncio.CancelledError):
            await living
        await asyncio.sleep(0.1)  # lets the last packets leave
