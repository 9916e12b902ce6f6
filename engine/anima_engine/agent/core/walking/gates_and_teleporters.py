"""Sets off a link: a gate by its menu, and a teleporter by stepping on it."""

from contextlib import suppress

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.base.geometry import FACET_STRIDE, OFFSETS, Area, distance_to
from anima_engine.navigation.links import Hop, Position
from anima_engine.navigation.pathfinding import Route
from anima_engine.terrain.movement import Ground

_MOST_STEPS = 3


def use_gate(context: Context, client: PacedClient, hop: Hop) -> Coroutine:
    beliefs, me = context.beliefs, context.me
    gates = [each for each in beliefs.on_ground.values() if each.kind == hop.item]
    if gate := min(gates, key=lambda each: me.remoteness(each.x, each.y), default=None):
        with suppress(Failed):
            yield from client.use(gate, lambda: beliefs.menu or client.heard or not beliefs.knows(gate))
        if hop.label is not None:  # the menu names the towns of its own facet first
            client.tick(hop.label, skip=hop.start[0] // FACET_STRIDE != hop.end[0] // FACET_STRIDE)


def steps_onto(ground: Ground, start: Position, area: Area) -> Route:
    """At least one, since standing there does nothing."""
    routes: list[tuple[Route, Position]] = [((), start)]
    for route, (x, y, z) in routes:  # grows as it goes
        if route and not distance_to(area, x, y):
            return route
        if len(route) < _MOST_STEPS:
            exits = enumerate(zip(OFFSETS, ground.exits(x, y, z), strict=True))
            routes += [((*route, way), (x + dx, y + dy, to)) for way, ((dx, dy), to) in exits if to is not None]
    return ()
