"""Following someone, and finding them again."""

from collections.abc import Callable
from contextlib import suppress

from anima_engine.agent.core.verbs import MOVES, Coroutine, Failed, Run, Thing, verb
from anima_engine.agent.features.service import Service
from anima_engine.base.geometry import FACET_STRIDE, distance_to
from anima_engine.navigation.pathfinding import Goal

_AT_HEEL = 2
_AT_A_LINK = 2  # one who vanishes this near to a gate or a teleporter is taken to have used it
_LOOK_MS = 1_000


@verb("follow {leader:thing} for {time:duration}", MOVES)
def follow(run: Run, leader: Thing, time_ms: int) -> Coroutine:
    """Follows someone, staying within two tiles. If they go out of sight, it runs to where they were last seen. If that
    was at a gate or a teleporter, it looks for them wherever that leads. It fails with `gone` if they are not there,
    and with `outside_radius` if they leave the character's `radius`, unless it serves them. The summary counts this
    time as lingering.
    """
    context, leader = run.context, run.beliefs.outermost(leader)

    def may_go_to(x: int, y: int) -> bool:
        return context.places.in_radius(x, y) or context[Service].serves(leader)

    def is_lost() -> bool:
        return not run.beliefs.knows(leader)

    with run.lingering(time_ms) as end_ms:
        while (now_ms := context.now_ms) < end_ms:
            if is_lost():
                yield from _pick_up_the_trail(run, leader, may_go_to)
            leader = run.beliefs.mobiles.get(leader.serial, leader)  # whoever comes back into sight is seen anew
            if not may_go_to(leader.x, leader.y):
                raise Failed("outside_radius")
            if run.me.distance(leader.x, leader.y) > _AT_HEEL:
                yield from run.chase(leader, _AT_HEEL, is_lost)
            if context.now_ms == now_ms:
                yield from run.rest(end_ms)


def _pick_up_the_trail(run: Run, leader: Thing, may_go_to: Callable[[int, int], bool]) -> Coroutine:
    context = run.context
    ends = [
        hop.end[:2]
        for hop in context.atlas.hops
        if distance_to(hop.area, leader.x, leader.y) <= _AT_A_LINK and hop.kind not in context.persona.never_travels_by
    ]
    ends.sort(key=lambda end: end[0] // FACET_STRIDE != leader.x // FACET_STRIDE)

    def is_found() -> bool:
        return run.beliefs.knows(leader)

    for x, y in [(leader.x, leader.y), *ends]:
        if may_go_to(x, y) and context.places.can_reach(goal := Goal.near(x, y, _AT_HEEL)):
            with suppress(Failed):
                yield from run.walk_until(goal, is_found, running=True)
            if (yield from run.client.watch_for(is_found, _LOOK_MS)):
                return
    raise Failed("gone")
