"""Fills the country with its herds, each when a player first comes near."""

from anima_engine.base.geometry import around
from anima_engine.game.index import Game
from anima_engine.navigation.wildlife import herds_in
from anima_simulator.world.systems.creatures import Creatures

_SECTOR_BITS, _AHEAD = 5, 24  # tiles, which is further than anyone sees


class Wildlife:
    def __init__(self, game: Game, creatures: Creatures) -> None:
        self._game, self._creatures = game, creatures
        self._visited: set[tuple[int, int]] = set()
        self._filled: set[str] = set()

    def approach(self, x: int, y: int) -> None:
        column, row = x >> _SECTOR_BITS, y >> _SECTOR_BITS
        if (column, row) in self._visited:
            return
        self._visited.add((column, row))
        half = 1 << _SECTOR_BITS - 1
        x, y = (column << _SECTOR_BITS) + half, (row << _SECTOR_BITS) + half
        for id, herd in herds_in(self._game, around(x, y, half + _AHEAD)):
            if id not in self._filled:
                self._filled.add(id)
                self._creatures.fill(herd)
