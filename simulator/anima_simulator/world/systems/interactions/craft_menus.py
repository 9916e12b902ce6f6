"""The menus from which a craft's interactions are chosen."""

from collections.abc import Callable
from functools import partial

from anima_engine.game.index import Game
from anima_engine.game.interactions import Interaction
from anima_engine.game.work import Craft, Label
from anima_simulator.world.core.entities import ItemStack, Player
from anima_simulator.world.core.prompts import Button, Prompts
from anima_simulator.world.systems.interactions.attempt import Attempt

# The server numbers a button by its kind and its place in the list.
_SHOW_GROUP, _MAKE, _KINDS = 1, 2, 7


class CraftMenus:
    def __init__(self, game: Game, prompts: Prompts, begin: Callable[[Attempt], None]) -> None:
        self._prompts, self._begin = prompts, begin
        self._groups: dict[str, dict[Label, list[Interaction]]] = {craft: {} for craft in game.crafts}
        for each in game.interactions.values():
            if each.craft and not game.recipes[each.id].absent:
                self._groups[each.craft.id].setdefault(each.menu[0], []).append(each)

    def show(self, craft: Craft, player: Player, tool: ItemStack, notice: str = "") -> None:
        groups = self._groups[craft.id]
        buttons: list[Button] = [
            (group, _SHOW_GROUP + _KINDS * place, partial(self._show_group, craft, player, tool, group))
            for place, group in enumerate(groups)
        ]
        buttons += [
            (each.menu[1], _MAKE + _KINDS * place, partial(self._begin, Attempt(each, player, tool)))
            for place, each in enumerate(groups.get(player.menu_groups.get(craft.id, ""), ()))
        ]
        self._prompts.show_menu(
            player, buttons, [craft.title, self._prompts.wording(notice)] if notice else [craft.title]
        )

    def _show_group(self, craft: Craft, player: Player, tool: ItemStack, group: Label) -> None:
        player.menu_groups[craft.id] = group
        self.show(craft, player, tool)
