"""A procedure's wait on one person."""

from collections.abc import Callable
from typing import NamedTuple

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context

# Yielded in place of a time. Whoever drives the procedure then leaves it until its wait is over.
SET_ASIDE = -1


def is_in_earshot(context: Context, person: Thing) -> bool:
    seen = context.beliefs.mobiles.get(person.serial)
    return seen is not None and context.me.distance(seen.x, seen.y) <= context.game.server.hearing


class Wait(NamedTuple):
    person: Thing
    happened: Callable[[], object]
    until_ms: int

    def ending(self, context: Context) -> str:
        """Empty while it lasts."""
        if self.happened():
            return "went_on"
        if not is_in_earshot(context, self.person):
            return "walked_off"
        return "time_up" if context.now_ms >= self.until_ms else ""
