"""Runs simulations on all cores. The results come in order, and do not depend on how many cores there are."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

R = TypeVar("R")
_MOST_WORKERS = 60  # Windows allows no more


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _die_quietly_on_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def in_parallel(work: Callable[..., R], jobs: Sequence[tuple[Any, ...]]) -> Iterator[R]:
    workers = min(_cores(), len(jobs), _MOST_WORKERS)
    if workers < 2:
        yield from (work(*job) for job in jobs)
        return
    pool = ProcessPoolExecutor(workers, initializer=_die_quietly_on_ctrl_c)
    try:
        yield from pool.map(work, *zip(*jobs, strict=True))
    finally:
        pool.shutdown(cancel_futures=True)
