"""Delays after failures: longer each time, capped, and reset by progress."""

from collections.abc import Hashable

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.outcomes import Ended
from anima_engine.base.backoff import delay_after
from anima_engine.base.latest import keep_latest
from anima_engine.base.ticks import second_from
from anima_engine.journal.records import Failure

_FIRST_MS, _LONGEST_MS = 4_000, 600_000
# After this many failures in a row, the fault is taken to lie with the rule and not with its targets.
_TARGETS_BLAMED = 3
_REMEMBERED = 256
_NOTHING_LEFT = ("not_found", "no_vendor", "nowhere_to_go")


class BackOff:
    """For one rule and one procedure."""

    __slots__ = ("_failures", "_in_a_row", "_targets", "first_failure", "until_ms")

    def __init__(self) -> None:
        self.until_ms = 0
        self.first_failure: Failure | None = None  # since the last progress
        self._failures = self._in_a_row = 0
        self._targets: dict[Hashable, tuple[int, int]] = {}  # failures, until

    def avoids(self, target: Hashable, now_ms: int) -> bool:
        return target in self._targets and self._targets[target][1] > now_ms

    def failed(self, target: Hashable, now_ms: int, may_blame_the_rule: bool = True) -> None:
        if may_blame_the_rule:
            self._in_a_row += 1
        if target is not None:
            failures = self._targets.get(target, (0, 0))[0] + 1
            keep_latest(self._targets, target, (failures, _until(now_ms, failures)), _REMEMBERED)
        if target is None or self._in_a_row > _TARGETS_BLAMED:
            self._failures += 1
            self.until_ms = _until(now_ms, self._failures)

    def leave_alone(self, target: Hashable, until_ms: int) -> None:
        failures, so_far_ms = self._targets.get(target, (0, 0))
        keep_latest(self._targets, target, (failures, max(so_far_ms, until_ms)), _REMEMBERED)

    def progressed(self, target: Hashable) -> None:
        self._failures = self._in_a_row = 0
        self.first_failure = None
        self._targets.pop(target, None)


def _until(now_ms: int, failures: int) -> int:
    return second_from(now_ms + delay_after(failures, _FIRST_MS, _LONGEST_MS))


def first_cause(back_off: BackOff, run: Run, ended: Ended) -> tuple[str, Failure | None]:
    """To find nothing, for passing over what has just failed, is that same failure."""
    first, failure = back_off.first_failure, ended.failure
    if first and failure and run.passed_over and failure.reason in _NOTHING_LEFT:
        return ended.reason and first.reason, first
    if ended.result == "failed" and (first is None or not run.passed_over):
        back_off.first_failure = failure
    return ended.reason, failure
