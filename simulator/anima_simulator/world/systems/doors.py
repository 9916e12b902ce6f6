"""Doors, which swing aside and close by themselves."""

from anima_engine.base.geometry import OFFSETS
from anima_engine.protocol import commands
from anima_simulator.world.core.entities import ItemStack, Mobile, Player
from anima_simulator.world.core.system import Core, System

_SWING = (-1, 1)
_OPEN_MS, _RETRY_MS = 20_000, 10_000


class Doors(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.swings = 0
        self._opened_by: dict[int, int] = {}  # by door: which swing

    def at(self, x: int, y: int) -> ItemStack | None:
        things = self._visibility.near(x, y, 0)
        return next((each for each in things if isinstance(each, ItemStack) and each.kind.door), None)

    def open_ahead(self, player: Player, command: commands.OpenDoor) -> None:
        door = self.at(player.x + OFFSETS[player.facing][0], player.y + OFFSETS[player.facing][1])
        if door and not door.busy:
            self._swing(door, 1)
            self._clock.after(_OPEN_MS, self._close, door, self.swings)
            self._opened_by[door.serial] = self.swings
        elif door:  # the same request shuts one that is open
            self._swing(door, -1)

    def _close(self, door: ItemStack, swing: int) -> None:
        if not door.busy or self._opened_by[door.serial] != swing:
            return
        if any(isinstance(each, Mobile) for each in self._visibility.near(door.x - _SWING[0], door.y - _SWING[1], 0)):
            self._clock.after(_RETRY_MS, self._close, door, swing)
        else:
            self._swing(door, -1)

    def _swing(self, door: ItemStack, way: int) -> None:
        self.swings += 1
        self._visibility.remove(door)
        door.busy, door.look = way > 0, (door.kind.graphics[-(way > 0)], door.look[1])
        self._items.lay_down(door, door.x + way * _SWING[0], door.y + way * _SWING[1], door.z)
