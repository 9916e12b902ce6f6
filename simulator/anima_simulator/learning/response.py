"""How a goal responds to each of several knobs, going by all the trials at once.

Luck moves one run of a miner by an eighth, which is more than most knobs do. So the trial that scored best is mostly
the luckiest, while a curve through all of them lets the luck cancel out."""

from collections.abc import Sequence

import numpy as np

from anima_engine.terrain.tiles import Array

_REFITS = 3
_EXPECTED_EFFECT, _LEAST_LUCK = 0.15, 0.01  # as shares of the scores' variance


def _terms(positions: Array) -> Array:
    """A slope and a bend for each position, which runs from 0 to 1 along a knob's range."""
    centred = 2 * positions - 1
    return np.stack([centred, centred**2 - 0.5], axis=-1)


class Response:
    """One parabola for each knob, added up. `trials` has a row of positions for each score."""

    def __init__(self, trials: Sequence[Sequence[float]], scores: Sequence[float]) -> None:
        terms, heights = _terms(np.array(trials)).reshape(len(scores), -1), np.array(scores)
        terms, heights = terms - terms.mean(0), (heights - heights.mean()) / (heights.std() or 1)
        luck = 1.0
        for _ in range(_REFITS):
            self._doubt = np.linalg.inv(terms.T @ terms / luck + np.eye(terms.shape[1]) / _EXPECTED_EFFECT)
            self._likeliest = self._doubt @ terms.T @ heights / luck
            unexplained = ((heights - terms @ self._likeliest) ** 2).sum() + np.trace(terms @ self._doubt @ terms.T)
            luck = max(unexplained / len(scores), _LEAST_LUCK)

    def effects(self, positions: Sequence[float]) -> Array:
        """What each knob adds to the score at its position."""
        effects: Array = (_terms(np.array(positions)) * self._likeliest.reshape(-1, 2)).sum(1)
        return effects

    def peak(self, chance: np.random.Generator | None = None) -> list[float]:
        """The best positions. With `chance`, those of one response that the trials leave possible."""
        curves = self._likeliest
        if chance:
            curves = chance.multivariate_normal(curves, self._doubt, method="cholesky")
        positions = np.linspace(0, 1, 41)
        return [float(positions[np.argmax(_terms(positions) @ curve)]) for curve in curves.reshape(-1, 2)]
