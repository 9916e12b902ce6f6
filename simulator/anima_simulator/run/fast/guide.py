"""Looks along a character's way, so that as much of it as is uneventful can be settled in one event."""

from collections.abc import Iterable

from anima_engine.base.geometry import OFFSETS
from anima_engine.navigation.links import Position
from anima_engine.navigation.pathfinding import Route
from anima_simulator.world import World
from anima_simulator.world.core.entities import CreatureMobile, Player

_PIECE = 8  # steps
_ALARMING_TILES = 18  # nearer than this, a creature that starts fights may notice someone within a piece of the way


class WorldGuide:
    def __init__(self, world: World, player: Player) -> None:
        self._world, self._player = world, player

    def uneventful_steps(self, route: Route) -> int:
        """Up to where something is in the way, or a creature that starts fights can be seen."""
        step, obstacles = self._world.ground.step, self._world.visibility.obstacles
        x, y = self._player.x, self._player.y
        z = self._player.z
        for count, direction in enumerate(route):
            if count % _PIECE == 0 and count and not self._is_quiet_at(x, y):
                return count
            if (landing := step(x, y, z, direction, obstacles)) is None:
                return count
            x, y = x + OFFSETS[direction][0], y + OFFSETS[direction][1]
            z = landing
        return len(route)

    def is_quiet(self, spots: Iterable[tuple[int, int]]) -> bool:
        return all(self._is_quiet_at(x, y) for x, y in spots)

    def _is_quiet_at(self, x: int, y: int) -> bool:
        self._world.wildlife.approach(x, y)
        near = self._world.visibility.things_near(x, y, _ALARMING_TILES)
        return not any(
            type(each) is CreatureMobile and (each.kind.hostile or each.foe is self._player) for each in near
        )

    def carry(self, to: Position, facing: int, steps: int, takes_ms: int) -> None:
        self._world.movement.carry(self._player, to, facing, steps, takes_ms)
