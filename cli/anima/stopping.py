"""Every way of being asked to stop has the effect of Ctrl-C."""

import signal
import threading
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from types import FrameType
from typing import Any

# A service manager, a closed terminal, and Ctrl-Break on Windows.
_REQUESTS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_ECHO_SECONDS = 0.3  # one request can come twice: to the process, and to its group
signalled = threading.Event()  # play has been asked to stop in one of those ways


def interrupt_on_request() -> None:
    """Outside of play. A request that whoever started Anima has switched off, as `nohup` does, stays off."""
    for request in _REQUESTS:
        if signal.getsignal(request) == signal.SIG_DFL:
            signal.signal(request, signal.default_int_handler)


def ctrl_c() -> Callable[[], object]:
    """For the coroutine that `until_stopped` plays, since Windows sends no signal to a process with no terminal."""
    import asyncio

    task = asyncio.current_task()
    assert task
    return task.cancel


def until_stopped(play: Coroutine[Any, Any, None]) -> None:
    """Each request cancels `play`, which takes the first as the sign to get to safety, and the second to go at once."""
    import asyncio  # only play needs it, and every command loads this module

    before = {each: signal.getsignal(each) for each in _REQUESTS if signal.getsignal(each) != signal.SIG_IGN}
    asked_at = float("-inf")

    async def main() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(play)

        def ask(request: int, frame: FrameType | None) -> None:
            nonlocal asked_at
            signalled.set()
            if request == signal.SIGINT or time.monotonic() - asked_at > _ECHO_SECONDS:
                asked_at = time.monotonic()
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(task.cancel)

        for request in before:
            signal.signal(request, ask)
        with suppress(asyncio.CancelledError):
            await task

    try:
        asyncio.run(main())
    finally:
        for request, handler in before.items():
            signal.signal(request, handler)
