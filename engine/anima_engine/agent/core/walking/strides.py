"""Takes a stretch of route with one command, where nothing on it needs care."""

from collections.abc import Callable, Generator

from anima_engine.agent.core.attention import Attention
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.base.geometry import OFFSETS, tiles_along
from anima_engine.navigation.pathfinding import Route
from anima_engine.protocol import commands, events

_LONGEST, _WARY_TILES = 8, 10  # a stride ends no nearer than this to anything that starts fights
_WITH_COMPANY = 5  # the longest in a fast run, for one who is followed
_CAREFUL_MS = 15_000
_ENDS: tuple[type[events.Event], ...] = events.Strode, events.Halted


class Strider(State):
    _is_under_way: bool = for_the_run(False)
    _is_disturbed: bool = for_the_run(False)
    _has_news: bool = for_the_run(False)
    _careful_until_ms: int = for_the_run(0)
    _tiles: list[tuple[int, int]] = for_the_run([])  # of the latest stride
    # Those who have to keep up with it. An animal follows each step.
    leads_animals: Callable[[], object] = for_the_run(bool)
    is_in_a_party: Callable[[], object] = for_the_run(bool)

    def __init__(self, context: Context) -> None:
        self._client, self._me = context[PacedClient], context.me
        self._attention = context[Attention]
        super().__init__(context)
        for kind, nature in events.NATURES.items():
            if nature.wakes_a_walker:
                context.beliefs.subscribe(kind, self._consider)

    def _disturbs(self, event: events.Event) -> bool:
        if type(event) is events.MobileSeen:
            if event.body in self._attention.hostile_bodies:
                return any(max(abs(event.x - x), abs(event.y - y)) < _WARY_TILES for x, y in self._tiles)
            return event.notoriety in (events.CRIMINAL, events.MURDERER)
        if type(event) is events.Vital:
            # In a fast run a wounded character strides too, and any new wound is told as damage.
            is_wounded = event.pool == "hits" and event.serial == self._me.serial and event.value < event.most
            return is_wounded and not self._attention.guide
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

    def is_fit(self) -> bool:
        """Whether it has strength to spare, and no cause to mind each step."""
        context, me = self.context, self._me
        is_well = me.hits == me.max_hits or (self._attention.guide is not None and not me.poisoned)
        is_strong = not me.dead and me.weight <= me.max_weight and me.stamina > 2
        has_animals = context.beliefs.is_riding or self.leads_animals()
        return is_well and is_strong and not has_animals and context.now_ms >= self._careful_until_ms

    def keeps_company(self) -> bool:
        return bool(self.is_in_a_party()) or self.context.now_ms < self._me.meeting_until_ms

    def clear_way(self, route: Route, is_watchful: bool, is_chasing: bool) -> Route:
        """As much of a route as needs no care: no door, no danger, and nobody to be left behind."""
        context, me = self.context, self._me
        beliefs, guide = context.beliefs, self._attention.guide
        if not self.is_fit() or (not guide and (is_chasing or self.is_in_a_party())):
            return ()
        most, hostile = _LONGEST, self._attention.hostile_bodies
        if guide:
            most = _WITH_COMPANY if self.keeps_company() else _LONGEST if is_watchful else len(route)
            most = guide.uneventful_steps(route[: min(most, len(route) * 2 // 3) if is_chasing else most])
        for each in beliefs.creatures.values():
            if each.graphic in hostile:
                most = min(most, me.distance(each.x, each.y) - _WARY_TILES)
        route, step = route[: max(most, 0)], context.atlas.ground.step
        x, y = me.x, me.y
        z = me.z
        for count, direction in enumerate(route):
            landing = step(x, y, z, direction, beliefs.obstacles)
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]
            if landing is None or (x, y) in beliefs.doorways:
                route = route[:count]
                break
            z = landing
        return route if guide or len(route) > 1 else ()

    def take(self, stride: Route, running: bool) -> Generator[int, None, int | None]:
        """How many of the steps it took. None if it is somewhere else altogether."""
        context, me = self.context, self._me
        client = self._client
        tiles = tiles_along(me.x, me.y, stride)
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
        if len(stride) > _LONGEST and client.outbox:  # it has only now seen who is here, and asks their names
            yield from client.settle()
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
