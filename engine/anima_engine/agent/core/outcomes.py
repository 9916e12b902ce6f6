"""The ways out of a procedure."""

from collections.abc import Generator

from anima_engine.journal.records import Failure

# Something under way. It yields the time at which it wants to be woken; events may wake it sooner.
Coroutine = Generator[int, None, None]
NOT_TAKEN = "not_taken"  # the reason for a failure that is a player's doing, and no fault of the content


class Ended(Exception):
    """`result` is succeeded, missed or failed. `failure` is the first thing that went wrong on the way, if any did."""

    def __init__(self, result: str, reason: str = "", failure: Failure | None = None) -> None:
        self.result, self.reason = result, reason
        self.failure = failure


class Failed(Ended):
    """A step could not be done. Unlike a `fail` step, `or else` can catch it.

    `awaited` is a thing, as in "a menu", or an aim, as in "to catch up". `instead` is a clause that can follow "but".
    By default that tells what the server sent.
    """

    def __init__(self, reason: str, awaited: str = "", instead: str = "", failure: Failure | None = None) -> None:
        super().__init__("failed", reason, failure)
        self.awaited, self.instead = awaited, instead


class BrokenOff(Exception):
    """A talk cannot go on. That ends its whole task as a miss, however deep in other procedures it was."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class Interrupted(Exception):
    """A more urgent rule is ready."""
