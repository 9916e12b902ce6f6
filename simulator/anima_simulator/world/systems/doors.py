"""Doors, which swing aside and close by themselves."""

from typing import TYPE_CHECKING

from anima_engine.base.geometry import OFFSETS
from anima_engine.protocol import commands
from anima_simulator.world.core.entities import ItemStack, Mobile, Player

if TYPE_CHECKING:
    from anima_simulator.world.world import World

_SWING = (-1, 1)
_OPEN_MS, _RETRY_MS = 20_000, 10_000


class Doors:
    def __init__(self, world: "World") -> None:
        self._world = world

    def at(self, x: int, y: int) -> ItemStack | None:
        return next(
            (each for each in self._world.sight.near(x, y, 0) if isinstance(each, ItemStack) and each.kind.door), None
        )

    def open_ahead(self, player: Player, command: commands.OpenDoor) -> None:
        door = self.at(player.x + OFFSETS[player.facing][0], player.y + OFFSETS[player.facing][1])
        if door and not door.busy:
            self._swing(door, 1)
            self._world.clock.after(_OPEN_MS, self._close, door)

    def _close(self, door: ItemStack) -> None:
        if any(isinstance(each, Mobile) for each in self._world.sight.near(door.x - _SWING[0], door.y - _SWING[1], 0)):
            self._world.clock.after(_RETRY_MS, self._close, door)
        else:
            self._swing(door, -1)

    def _swing(self, door: ItemStack, way: int) -> None:
        self._world.sight.remove(door)
        door.busy, door.look = way > 0, (door.kind.graphics[-(way > 0)], door.look[1])
        self._world.goods.lay_down(door, door.x + way * _SWING[0], door.y + way * _SWING[1], door.z)
