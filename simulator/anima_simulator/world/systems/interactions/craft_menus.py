"""The menus from which a craft's interactions are chosen."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from anima_engine.game.interactions import Interaction
from anima_engine.game.work import Craft, Label
from anima_simulator.world.core.entities import ItemStack, Player
from anima_simulator.world.core.prompts import Button
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.interactions.attempt import Attempt

# The server numbers a button by its kind and its place in the list.
_SHOW_GROUP, _MAKE = 1, 2
_KINDS = 7
_QUESTION = "What will you make?"


class CraftMenus(System):
    def __init__(self, core: Core, begin: Callable[[Attempt], None]) -> None:
        super().__init__(core)
        self._begin = begin
        self.more_buttons: Callable[[Player, ItemStack, Iterator[int]], list[Button]] = lambda *_: []
        self._groups: dict[str, dict[Label, list[Interaction]]] = {craft: {} for craft in core.game.crafts}
        for each in core.game.interactions.values():
            if each.craft and not core.game.recipes[each.id].absent:
                self._groups[each.craft.id].setdefault(each.menu[0], []).append(each)

    def show(self, craft: Craft, player: Player, tool: ItemStack, notice: str = "") -> None:
        if not craft.item_menus:
            self._show_groups(craft, player, tool, notice)
        elif notice:
            self._prompts.tell(player, notice)
        else:
            self._prompts.ask_for_target(player, "", lambda material: self._show_rows(craft, player, tool))

    def _show_groups(self, craft: Craft, player: Player, tool: ItemStack, notice: str) -> None:
        groups = self._groups[craft.id]
        buttons: list[Button] = [
            (group, _SHOW_GROUP + _KINDS * place, partial(self._show_group, craft, player, tool, group))
            for place, group in enumerate(groups)
        ]
        buttons += [
            (each.menu[1], _MAKE + _KINDS * place, partial(self._begin, Attempt(each, player, tool)))
            for place, each in enumerate(groups.get(player.menu_groups.get(craft.id, ""), ()))
        ]
        buttons += self.more_buttons(player, tool, count(_KINDS, _KINDS))
        texts: list[Label] = [craft.title, self._prompts.wording(notice)] if notice else [craft.title]
        self._prompts.show_menu(player, buttons, texts)

    def _show_rows(self, craft: Craft, player: Player, tool: ItemStack) -> None:
        rows = list(self._groups[craft.id].values())
        buttons: list[Button] = [
            (f"Row {place}", place, partial(self._show_row, player, tool, row)) for place, row in enumerate(rows, 1)
        ]
        self._prompts.show_menu(player, buttons, [_QUESTION], tuple(self._picture(row[0]) for row in rows))

    def _show_row(self, player: Player, tool: ItemStack, row: list[Interaction]) -> None:
        buttons: list[Button] = [
            (f"{each.id} ({sum(each.consumes.values())})", place, partial(self._begin, Attempt(each, player, tool)))
            for place, each in enumerate(row, 1)
        ]
        self._prompts.show_menu(player, buttons, [_QUESTION], tuple(map(self._picture, row)))

    def _picture(self, recipe: Interaction) -> int:
        return self._game.items[next(iter(recipe.gives))].graphics[0]

    def _show_group(self, craft: Craft, player: Player, tool: ItemStack, group: Label) -> None:
        player.menu_groups[craft.id] = group
        self.show(craft, player, tool)
