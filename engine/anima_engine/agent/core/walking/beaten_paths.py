"""In a fast run, a way that has once been walked step by step is settled in one event from then on."""

from collections.abc import Generator, Hashable
from typing import NamedTuple

from anima_engine.agent.core.attention import Guide
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.base.geometry import FACET_STRIDE, tiles_along
from anima_engine.base.latest import keep_latest
from anima_engine.navigation.links import Position
from anima_engine.navigation.pathfinding import Goal, Route
from anima_engine.protocol import events

_LOOKOUT_EVERY = 12  # steps
_LONGEST_LEAP_MS = 60_000  # a rule that the clock makes urgent waits no longer
_KEPT = 20_000


class Stage(NamedTuple):
    """One leg of a way, as it was walked."""

    start: tuple[int, int]
    lookouts: tuple[tuple[int, int], ...]  # the spots from which all of it can be seen
    end: Position
    facing: int
    steps: int
    took_ms: int


class BeatenPaths(dict[Hashable, tuple[Stage, ...]]):
    """By where they start, and by all that a route depends on. A population shares them."""


class Journey:
    """One walk to a goal, of which any stage may be taken from an earlier one."""

    def __init__(self, context: Context, guide: Guide, goal: Goal, running: bool) -> None:
        self._context, self._me = context, context.me
        self._guide, self._running = guide, running
        self._paths: BeatenPaths = context.shared.setdefault(BeatenPaths, BeatenPaths())
        self._terms = goal, running, context.places.router, tuple(context.places.fears.spots())
        self._trail: list[tuple[Hashable, Stage]] = []
        self._left: tuple[Hashable, tuple[int, int], int] = None, (0, 0), 0

    def _key(self) -> Hashable:
        me = self._me
        return self._context.places.router.piece_under(me.x, me.y, me.z), self._terms

    def begin_a_stage(self) -> None:
        self._left = self._key(), (self._me.x, self._me.y), self._context.now_ms

    def end_a_stage(self, route: Route, is_typical: bool) -> None:
        (key, (x, y), left_ms), me = self._left, self._me
        if not is_typical or x // FACET_STRIDE != me.x // FACET_STRIDE:
            self._trail.clear()
            return
        lookouts = *tiles_along(x, y, route)[::_LOOKOUT_EVERY], (me.x, me.y)
        took_ms = self._context.now_ms - left_ms
        self._trail.append((key, Stage((x, y), lookouts, (me.x, me.y, me.z), me.facing, len(route), took_ms)))

    def arrive(self) -> None:
        stages = tuple(stage for _, stage in self._trail)
        for place, (key, _) in enumerate(self._trail):
            if key is not None and key not in self._paths:
                keep_latest(self._paths, key, stages[place:], _KEPT)

    def leap(self) -> Generator[int, None, bool]:
        """Over as many known stages as have nothing dangerous near them. False if there is none."""
        context, me = self._context, self._me
        known, takes_ms = self._paths.get(self._key(), ()), 0
        count = 0
        for stage in known:
            if takes_ms > _LONGEST_LEAP_MS or not self._guide.is_quiet(stage.lookouts):
                break
            count, takes_ms = count + 1, takes_ms + stage.took_ms
        if not count or (last := known[count - 1]).end[:2] == (me.x, me.y):
            return False
        # It may stand a few tiles from where the way was begun.
        (x, y), (to_x, to_y) = known[0].start, known[0].lookouts[-2 if len(known[0].lookouts) > 2 else -1]
        further = me.distance(to_x, to_y) - max(abs(to_x - x), abs(to_y - y))
        pace_ms = context.game.movement.run_ms if self._running else context.game.movement.walk_ms
        takes_ms = max(takes_ms + further * pace_ms, pace_ms)
        self._guide.carry(last.end, last.facing, sum(each.steps for each in known[:count]), takes_ms)
        self._trail += [
            (self._key(), known[0]._replace(start=(me.x, me.y), took_ms=known[0].took_ms + further * pace_ms))
        ]
        self._trail += [(None, each) for each in known[1:count]]
        client = context[PacedClient]
        yield from client.doze(context.now_ms + takes_ms, _is_the_end, lambda: False)
        if client.outbox:  # it has only now seen who is here, and asks their names
            yield from client.settle()
        return True


def _is_the_end(event: events.Event) -> bool:
    return type(event) is events.Disconnected
