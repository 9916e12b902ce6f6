"""The ways out of a procedure."""

from collections.abc import Generator

# Something under way. It yields the time at which it wants to be woken; events may wake it sooner.
Coroutine = Generator[int, None, None]


class Ended(Exception):
    """`result` is succeeded, missed or failed."""

    def __init__(self, result: str, reason: str = "") -> None:
        self.result, self.reason = result, reason


class Failed(Ended):
    """A step could not be done. Unlike a `fail` step, `or else` can catch it."""

    def __init__(self, reason: str) -> None:
        super().__init__("failed", reason)


class Interrupted(Exception):
    """A more urgent rule is ready."""
