"""A rule's `choose`: rank the candidates, draw one, and know when to draw again."""

from functools import cache
from typing import Any

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.planner.backoff import BackOff
from anima_engine.agent.core.planner.model import BoundDraw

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


def ranked(draw: BoundDraw, context: Context, back_off: BackOff) -> list[Any]:
    candidates = [
        each
        for each in context.value(draw.candidates, {}, [])
        if not back_off.avoids(each, context.now_ms) and context.holds(draw.where, {"it": each})
    ]
    if draw.is_of_places and len(candidates) > 1:
        places = [context.places.all[each] for each in candidates if each]
        candidates = [each.id for each in context.places.fears.safest(places)]
    if score := draw.score:
        candidates.sort(key=lambda each: -context.value(score, {"it": each}, float("-inf")))
    return candidates[:1] if draw.best else candidates


def still_held(draw: BoundDraw, context: Context, back_off: BackOff, drawn_ms: int | None) -> bool:
    held = context.memory[draw.memory]
    if held == "" or (drawn_ms is None and not isinstance(held, str)) or back_off.avoids(held, context.now_ms):
        return False
    if draw.keep_until is None:
        return held in ranked(draw, context, back_off)
    held_s = context.now_ms // 1000 - (drawn_ms or 0) // 1000
    return not context.holds(draw.keep_until, {"it": held, "held": held_s})
