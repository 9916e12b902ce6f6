"""Hands simulations to a Dask cluster."""

import pickle
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from anima_engine import __version__
from anima_engine.base.diagnostics import AnimaError

_CONNECT_SECONDS = 10
# Given a function and the arguments of each job, it yields the results in order.
Runner = Callable[[Callable[..., Any], Sequence[tuple[Any, ...]]], Iterator[Any]]


def _carry_out(packed: bytes) -> Any:
    work, job = pickle.loads(zlib.decompress(packed))
    return work(*job)


@contextmanager
def connected(address: str) -> Iterator[Runner]:
    try:
        from distributed import Client
    except ImportError:
        raise AnimaError('--cluster needs Dask. Install it with: pip install "dask[distributed]"') from None
    try:
        client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, TypeError, ValueError):
        raise AnimaError(f"No Dask scheduler answers at {address}. Write it as tcp://HOST:8786.") from None

    def run(work: Callable[..., Any], jobs: Sequence[tuple[Any, ...]]) -> Iterator[Any]:
        # Packed, so that Dask does not search a plan for tasks of its own.
        futures = [client.submit(_carry_out, zlib.compress(pickle.dumps((work, job)), 1), pure=False) for job in jobs]
        return (future.result() for future in futures)

    with client:
        found = client.run(lambda: __import__("anima_engine").__version__, on_error="return")
        if not found:
            raise AnimaError(f"The cluster at {address} has no workers. Start one with: dask worker {address}")
        if set(found.values()) != {__version__}:
            raise AnimaError(f"Every worker needs Anima {__version__}. Install it on each, and start them again.")
        yield run
