"""Takes a stretch of route with one command, where nothing on it needs care."""

from collections.abc import Callable, Generator
from itertools import accumulate

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.base.geometry import OFFSETS
from anima_engine.navigation.pathfinding import Route
from anima_engine.protocol import commands, events

_LONGEST, _WARY_TILES = 8, 10  # a stride ends no nearer than this to anything that starts fights
_CAREFUL_MS = 15_000
_ENDS: tuple[type[events.Event], ...] = events.Strode, events.Halted


class Strider(State):
    _is_under_way: bool = for_the_run(False)
    _is_disturbed: bool = for_the_run(False)
    _has_news: bool = for_the_run(False)
    _careful_until_ms: int = for_the_run(0)
    _tiles: list[tuple[int, int]] = for_the_run([])  # of the latest stride
    companies: list[Callable[[], object]] = for_the_run([])  # each says whether somebody has to keep up with it

    def __init__(self, context: Context) -> None:
        self._client, self._me = context[PacedClient], context.me
        super().__init__(context)
        for kind, nature in events.NATURES.items():
            if nature.wakes_a_walker:
                context.beliefs.subscribe(kind, self._consider)

    def read_plan(self) -> None:
        game = self.context.game
        self._hostile = {body for body, kind in game.creature_by_body.items() if game.creatures[kind].hostile}

    def _disturbs(self, event: events.Event) -> bool:
        if type(event) is events.MobileSeen:
            if event.body in self._hostile:
                return any(max(abs(event.x - x), abs(event.y - y)) < _WARY_TILES for x, y in self._tiles)
            return event.notoriety in (events.CRIMINAL, events.MURDERER)
        if type(event) is events.Vital:
            return event.pool == "hits" and event.serial == self._me.serial and event.value < event.most
        return events.NATURES[type(event)].wakes_a_walker

    def _wakes_it(self, event: events.Event) -> bool:
        return type(event) in _ENDS or self._disturbs(event)

    @on(events.MobileSeen, events.Vital)
    def _consider(self, event: events.Event) -> None:
        if self._is_under_way and self._disturbs(event):
            self._is_disturbed = True

    @on(*_ENDS, events.StepTaken)
    def _note_progress(self, event: events.Event) -> None:
        self._has_news = True
        self._is_under_way &= type(event) not in _ENDS

    def clear_way(self, route: Route) -> Route:
        """As much of a route as needs no care: no door, no danger, no animal to lead, and strength to spare."""
        context, me = self.context, self._me
        beliefs = context.beliefs
        is_fit = not me.dead and me.weight <= me.max_weight and me.stamina > 2 and me.hits == me.max_hits
        has_company = beliefs.is_riding or any(is_along() for is_along in self.companies)
        if not is_fit or has_company or context.now_ms < self._careful_until_ms:
            return ()
        most, hostile = _LONGEST, self._hostile
        for each in beliefs.mobiles.values():
            if each.graphic in hostile:
                most = min(most, me.distance(each.x, each.y) - _WARY_TILES)
        route, step = route[: max(most, 0)], context.atlas.ground.step
        x, y = me.x, me.y
        z = me.z
        for count, direction in enumerate(route):
            landing = step(x, y, z, direction, beliefs.obstacles)
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]
            if landing is None or (x, y) in beliefs.doorways:
                return route[:count]
            z = landing
        return route

    def take(self, stride: Route, running: bool) -> Generator[int, None, int | None]:
        """How many of the steps it took. None if it is somewhere else altogether."""
        context, me = self.context, self._me
        client = self._client
        xs = accumulate((OFFSETS[each][0] for each in stride), initial=me.x)
        tiles = list(zip(xs, accumulate((OFFSETS[each][1] for each in stride), initial=me.y), strict=True))
        self._is_under_way, self._is_disturbed = True, False
        self._tiles = tiles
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
