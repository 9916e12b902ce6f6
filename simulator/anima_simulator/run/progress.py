"""Lets a command follow the simulations that it has set going, however far down they are made."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from anima_engine.base.ticks import MINUTE_MS
from anima_simulator.run.simulation import Simulation


class Watcher(Protocol):
    def expect(self, runs: float) -> None:
        """So many are still to be made."""

    def advance(self, runs: float) -> None:
        """So many more have been made. It may be a small part of one."""


watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watched_by(one: Watcher | None) -> Iterator[None]:
    token = watcher.set(one)
    try:
        yield
    finally:
        watcher.reset(token)


def expect(runs: float) -> None:
    if current := watcher.get():
        current.expect(runs)


def advance(runs: float) -> None:
    if current := watcher.get():
        current.advance(runs)


def play(simulation: Simulation, end_ms: int, pause_ms: int | None = None) -> None:
    """Up to its end, which makes one run, or to a pause on the way. Watched or not, it goes a minute at a time."""
    now_ms, stop_ms = simulation.world.clock.now_ms, end_ms if pause_ms is None else pause_ms
    for until_ms in (*range(now_ms + MINUTE_MS, stop_ms, MINUTE_MS), stop_ms):
        simulation.run_until(until_ms)
        advance((until_ms - now_ms) / max(end_ms, 1))
        now_ms = until_ms
