"""Takes a stretch of route with one command, where nothing on it needs care."""

from collections.abc import Generator
from itertools import accumulate

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.base.geometry import OFFSETS
from anima_engine.navigation.pathfinding import Route
from anima_engine.protocol import commands, events

_LONGEST, _WARY_TILES = 8, 10  # a stride ends no nearer than this to anything that starts fights
_CAREFUL_MS = 15_000
# What a rule may want to answer, or what makes the rest of the way a different matter.
_CALLS: frozenset[type[events.Event]] = frozenset(
    (
        events.Answered,
        events.Damaged,
        events.Disconnected,
        events.Fighting,
        events.Invited,
        events.MenuOpened,
        events.Ordered,
        events.Placed,
        events.Poisoned,
        events.Speech,
        events.Stopping,
        events.Swing,
        events.TradeOffered,
    )
)
_ENDS: tuple[type[events.Event], ...] = events.Strode, events.Halted


class Strider:
    def __init__(self, context: Context, client: PacedClient) -> None:
        self._context, self._client, self._me = context, client, context.me
        self._hostile = {body for body, kind in context.game.creature_by_body.items() if self._starts_fights(kind)}
        self._is_under_way = self._is_disturbed = self._has_news = False
        self._careful_until_ms = 0
        self._tiles: list[tuple[int, int]] = []  # of the latest stride
        for kind in (*_CALLS, events.MobileSeen, events.Vital):
            context.beliefs.subscribe(kind, self._consider)
        for kind in (*_ENDS, events.StepTaken):
            context.beliefs.subscribe(kind, self._note_progress)

    def _starts_fights(self, kind: str) -> bool:
        return self._context.game.creatures[kind].hostile

    def _disturbs(self, event: events.Event) -> bool:
        if type(event) is events.MobileSeen:
            if event.body in self._hostile:
                return any(max(abs(event.x - x), abs(event.y - y)) < _WARY_TILES for x, y in self._tiles)
            return event.notoriety in (events.CRIMINAL, events.MURDERER)
        if type(event) is events.Vital:
            return event.pool == "hits" and event.serial == self._me.serial and event.value < event.most
        return type(event) in _CALLS

    def _wakes_it(self, event: events.Event) -> bool:
        return type(event) in _ENDS or self._disturbs(event)

    def _consider(self, event: events.Event) -> None:
        if self._is_under_way and self._disturbs(event):
            self._is_disturbed = True

    def _note_progress(self, event: events.Event) -> None:
        self._has_news = True
        self._is_under_way &= type(event) not in _ENDS

    def clear_way(self, route: Route) -> Route:
        """As much of a route as needs no care: no door, no danger, no animal to lead, and strength to spare."""
        context, me, beliefs = self._context, self._me, self._context.beliefs
        is_fit = not me.dead and me.weight <= me.max_weight and me.stamina > 2 and me.hits == me.max_hits
        has_company = context.pets.serials or context.pets.is_riding or context.party.members
        if not is_fit or has_company or context.now_ms < self._careful_until_ms:
            return ()
        most, hostile, x, y, z = _LONGEST, self._hostile, me.x, me.y, me.z
        for each in beliefs.mobiles.values():
            if each.graphic in hostile:
                most = min(most, me.distance(each.x, each.y) - _WARY_TILES)
        route, step = route[: max(most, 0)], context.atlas.ground.step
        for count, direction in enumerate(route):
            landing = step(x, y, z, direction, beliefs.obstacles)
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]
            if landing is None or (x, y) in beliefs.doorways:
                return route[:count]
            z = landing
        return route

    def take(self, stride: Route, running: bool) -> Generator[int, None, int | None]:
        """How many of the steps it took. None if it is somewhere else altogether."""
        context, me, client = self._context, self._me, self._client
        xs = accumulate((OFFSETS[each][0] for each in stride), initial=me.x)
        tiles = list(zip(xs, accumulate((OFFSETS[each][1] for each in stride), initial=me.y), strict=True))
        self._is_under_way, self._is_disturbed, self._tiles = True, False, tiles
        client.outbox.append(commands.Stride(stride, running))
        due_ms = context.now_ms + context.game.movement.stride_ms(me.facing, stride, running)
        try:
            yield from client.doze(due_ms, self._wakes_it, lambda: self._is_disturbed or not self._is_under_way)
            was_answered = yield from self._see_it_out()
        finally:
            if self._is_under_way:
                client.outbox.append(commands.Halt())
            self._is_under_way = False
        if not was_answered:
            client.act(commands.Resync())
            yield from client.answer(events.Placed)
        if (me.x, me.y) != tiles[-1] and not self._is_disturbed:  # single steps find out why
            self._careful_until_ms = context.now_ms + _CAREFUL_MS
        if (me.x, me.y) == tiles[-1] and not self._is_disturbed:  # which may also be where it began
            return len(stride)
        return tiles.index((me.x, me.y)) if (me.x, me.y) in tiles else None

    def _see_it_out(self) -> Generator[int, None, bool]:
        """A slow server may take longer over it, as long as it answers each step."""
        while self._is_under_way:
            if self._is_disturbed:
                self._client.outbox.append(commands.Halt())
            self._has_news = False
            if not (yield from self._client.watch_for(lambda: self._has_news)):
                return False
        return True
