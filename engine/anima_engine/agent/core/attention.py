"""How long a character may go without looking round. Only a fast simulation lets that be long."""

from collections.abc import Iterable
from typing import Protocol

from anima_engine.agent.core.outcomes import Coroutine
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.navigation.links import Position
from anima_engine.navigation.pathfinding import Route
from anima_engine.protocol import events

_LONGEST_NAP_MS = 30_000
_SCENERY = frozenset((events.Gone, events.Animated, events.OnGround, events.Named, events.BareName, events.Skills))


class Guide(Protocol):
    """A world that can look ahead for a character, and take it along."""

    def uneventful_steps(self, route: Route) -> int: ...

    def is_quiet(self, spots: Iterable[tuple[int, int]]) -> bool: ...

    def carry(self, to: Position, facing: int, steps: int, takes_ms: int) -> None: ...


class Attention(State):
    guide: Guide | None = for_the_run(None)
    # How often it has looked out for something on its way. Enemies do not count, since a guide stops short of those.
    glances: int = for_the_run(0)

    def read_plan(self) -> None:
        game = self.context.game
        self.hostile_bodies = {body for body, kind in game.creature_by_body.items() if game.creatures[kind].hostile}

    def _is_news(self, event: events.Event) -> bool:
        if type(event) is events.MobileSeen:
            is_harmless = event.body in self.context.game.creature_by_body or event.notoriety == events.INVULNERABLE
            return event.body in self.hostile_bodies or not is_harmless
        if type(event) is events.Vital:
            return event.pool != "stamina"
        return type(event) not in _SCENERY

    def nap(self, limit_ms: int) -> Coroutine:
        """Until there is news. The passing of time alone can make a rule urgent, so a nap is never very long."""
        began_ms = self.context.now_ms
        until_ms = min(limit_ms, began_ms + _LONGEST_NAP_MS)
        return self.context[PacedClient].doze(until_ms, self._is_news, lambda: self.context.now_ms > began_ms)
