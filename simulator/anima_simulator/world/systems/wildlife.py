"""Fills the country with its herds, each when a player first comes near."""

from anima_engine.game.index import Game
from anima_simulator.world.systems.creatures import Creatures

_SECTOR_BITS, _AHEAD = 5, 24  # tiles, which is further than anyone sees


class Wildlife:
    def __init__(self, game: Game, creatures: Creatures) -> None:
        self._creatures, self._waiting = creatures, dict(game.wildlife)
        self._visited: set[tuple[int, int]] = set()

    def approach(self, x: int, y: int) -> None:
        column, row = x >> _SECTOR_BITS, y >> _SECTOR_BITS
        if (column, row) in self._visited:
            return
        self._visited.add((column, row))
        half = 1 << _SECTOR_BITS - 1
        x, y = (column << _SECTOR_BITS) + half, (row << _SECTOR_BITS) + half
        for id, herd in list(self._waiting.items()):
            if max(abs(herd.at[0] - x), abs(herd.at[1] - y)) <= herd.range + half + _AHEAD:
                self._creatures.fill(self._waiting.pop(id))
