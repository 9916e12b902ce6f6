"""Draws from a seeded stream. Built on `random()` alone, whose results no Python version changes."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    def __init__(self, random: Callable[[], float]) -> None:
        self.random = random

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def between(self, low: int, high: int) -> int:
        """A whole number, both ends included."""
        return low + int(self.random() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def weighted(self, weights: Sequence[float]) -> int:
        """The index of one weight, drawn in proportion."""
        total = 0.0
        for weight in weights:  # sum() rounds floats differently from Python 3.12 on
            total += weight
        left = self.random() * total
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return index
        return len(weights) - 1
