"""A rule's `choose`: rank the candidates, draw one, and know when to draw again."""

from functools import cache
from typing import Any

from anima_engine.agent.backoff import BackOff
from anima_engine.agent.program import Draw
from anima_engine.agent.situation import Situation

_GENTLEST = 0.85


@cache
def rank_weights(count: int) -> list[float]:
    """Falling weights that give the best a third of the draws, or as near as so few candidates allow."""

    def weights(ratio: float) -> list[float]:
        falling = [1.0]
        while len(falling) < count:
            falling.append(falling[-1] * ratio)
        return falling

    low, high = 0.5, _GENTLEST
    for _ in range(20):
        ratio, total = (low + high) / 2, 0.0
        for weight in weights(ratio):
            total += weight
        low, high = (ratio, high) if total < 3 else (low, ratio)
    return weights(low)


def ranked(draw: Draw, situation: Situation, back_off: BackOff) -> list[Any]:
    candidates = [
        each
        for each in situation.value(draw.candidates, {}, [])
        if not back_off.avoids(each, situation.now_ms) and situation.holds(draw.where, {"it": each})
    ]
    if score := draw.score:
        candidates.sort(key=lambda each: -situation.value(score, {"it": each}, float("-inf")))
    return candidates[:1] if draw.best else candidates


def still_held(draw: Draw, situation: Situation, back_off: BackOff, drawn_ms: int | None) -> bool:
    held = situation.memory[draw.memory]
    if held == "" or (drawn_ms is None and not isinstance(held, str)) or back_off.avoids(held, situation.now_ms):
        return False
    if draw.keep_until is None:
        return held in ranked(draw, situation, back_off)
    held_s = situation.now_ms // 1000 - (drawn_ms or 0) // 1000
    return not situation.holds(draw.keep_until, {"it": held, "held": held_s})
