"""The progress bar, with the time that is left. Only a terminal shows it."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from anima.render import terminal
from anima_engine.base.units import format_duration

T = TypeVar("T")
_WIDTH = 20
_REDRAW_S = 0.1
_TO_JUDGE_S = 2  # the pace
_LONG_S = 60


class Bar:
    """`hint` is shown while the wait is a long one."""

    def __init__(self, label: str, total: float, hint: str = "") -> None:
        self._label, self._hint = label, hint
        self._total = total
        self._done = 0.0
        self._drawn_s = time.monotonic()
        self._first: tuple[float, float] | None = None  # when and how far. Before that, maps may be being prepared
        terminal.status(lambda: f"{label} ...")

    def say(self, label: str) -> None:
        self._label = label
        terminal.status(self._line)

    def expect(self, runs: float) -> None:
        self._total = self._done + runs

    def advance(self, runs: float) -> None:
        self._done += runs
        now_s = time.monotonic()
        if not self._first:
            self._first = now_s, self._done
        if now_s >= self._drawn_s + _REDRAW_S:
            self._drawn_s = now_s
            terminal.status(self._line)

    def _line(self) -> str:
        share = min(self._done / self._total, 1) if self._total else 0
        line = f"{self._label} [{'#' * int(_WIDTH * share):{_WIDTH}}] {int(100 * share)}%"
        if not self._first or not 0 < share < 1:
            return line
        spent_s, done = time.monotonic() - self._first[0], self._done - self._first[1]
        if spent_s < _TO_JUDGE_S or not done:
            return line
        left_s = spent_s * (self._total - self._done) / done
        unit_s = 60 if left_s > 2 * _LONG_S else 5
        line += f", about {format_duration(1000 * unit_s * max(round(left_s / unit_s), 1))} left"
        return f"{line}. {self._hint}" if self._hint and left_s > _LONG_S else line


def each_of(items: Iterable[T], count: int, label: str) -> Iterator[T]:
    """The bar stays up while each item is made and used. To show a result meanwhile, first call `status(str)`."""
    bar = Bar(label, count)
    for item in items:
        yield item
        bar.advance(1)
    terminal.status(str)


@contextmanager
def simulating(label: str, is_fast: bool | None, runs: int = 1) -> Iterator[Bar]:
    """Follows the simulations that are made within it. `is_fast` is None where there is no choice of speed."""
    from anima_simulator.run.progress import watched_by

    bar = Bar(label, runs, "--fast is quicker" if is_fast is False else "")
    try:
        with watched_by(bar if sys.stderr.isatty() else None):
            yield bar
    finally:
        terminal.status(str)
