"""Runs simulations on all cores, or on a cluster. The results come in order, however many workers there are."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from anima_simulator.batch.dask_cluster import Runner, connected

R = TypeVar("R")
_MOST_WORKERS = 60  # Windows allows no more
_elsewhere: ContextVar[Runner | None] = ContextVar("elsewhere", default=None)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _die_quietly_when_asked() -> None:
    for each in signal.valid_signals():
        if signal.getsignal(each) is signal.default_int_handler:
            signal.signal(each, signal.SIG_DFL)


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
        yield from run(work, jobs)
        return
    workers = min(_cores(), len(jobs), _MOST_WORKERS)
    if workers < 2:
        yield from (work(*job) for job in jobs)
        return
    pool = ProcessPoolExecutor(workers, initializer=_die_quietly_when_asked)
    try:
        yield from pool.map(work, *zip(*jobs, strict=True))
    finally:
        pool.shutdown(cancel_futures=True)
