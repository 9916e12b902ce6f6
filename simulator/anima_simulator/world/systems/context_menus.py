"""The menu that a click on someone or something brings up. Any system may have entries in it."""

from collections.abc import Callable, Iterable

from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import Player

Entries = Callable[[Player, int], Iterable[tuple[int, int]]]  # for a serial: the label and the number of each


class ContextMenus:
    def __init__(self, *sources: Entries) -> None:
        self._sources = sources

    def show(self, player: Player, command: commands.AskContextMenu) -> None:
        if entries := tuple(each for source in self._sources for each in source(player, command.serial)):
            player.send(events.ContextMenu(command.serial, entries))
