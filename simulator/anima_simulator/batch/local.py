"""Runs simulations on all cores, or on a cluster. The results come in order, however many workers there are."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from anima_simulator.batch.dask_cluster import Runner, connected
from anima_simulator.run import progress

R = TypeVar("R")
_MOST_WORKERS = 60  # Windows allows no more
_LOOK_EVERY_S = 0.2
_elsewhere: ContextVar[Runner | None] = ContextVar("elsewhere", default=None)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Relay:
    """Carries the workers' progress to the process that started them."""

    def __init__(self) -> None:
        self._runs = multiprocessing.Value("d", 0)
        self._passed_on = 0.0

    def expect(self, runs: float) -> None:
        """Only that process knows."""

    def advance(self, runs: float) -> None:
        with self._runs.get_lock():
            self._runs.value += runs

    def follow(self, job: Future[R]) -> None:
        is_done = False
        while not is_done:
            is_done = bool(wait([job], _LOOK_EVERY_S).done)
            runs = self._runs.get_obj().value  # without the lock, which a worker that was killed may hold
            if runs > self._passed_on:
                progress.advance(runs - self._passed_on)
                self._passed_on = runs


def _begin_work(relay: _Relay | None) -> None:
    progress.watcher.set(relay)
    for each in signal.valid_signals():
        if signal.getsignal(each) is signal.default_int_handler:
            signal.signal(each, signal.SIG_DFL)  # to die quietly when asked


@contextmanager
def on_cluster(address: str | None) -> Iterator[None]:
    """Within it, `in_parallel` uses the Dask scheduler at an address, if one is given."""
    if not address:
        yield
        return
    with connected(address) as run:
        token = _elsewhere.set(run)
        try:
            yield
        finally:
            _elsewhere.reset(token)


def in_parallel(work: Callable[..., R], jobs: Sequence[tuple[Any, ...]]) -> Iterator[R]:
    if run := _elsewhere.get():
        for result in run(work, jobs):
            progress.advance(1)
            yield result
        return
    workers = min(_cores(), len(jobs), _MOST_WORKERS)
    if workers < 2:
        yield from (work(*job) for job in jobs)
        return
    relay = _Relay() if progress.watcher.get() else None
    pool = ProcessPoolExecutor(workers, initializer=_begin_work, initargs=(relay,))
    try:
        for future in [pool.submit(work, *job) for job in jobs]:
            if relay:
                relay.follow(future)
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)
