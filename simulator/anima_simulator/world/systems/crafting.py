"""Craft menus, and the attempts made from them."""

from functools import partial
from typing import TYPE_CHECKING

from anima_engine.game.model import Craft, Label, Recipe
from anima_simulator.world.core.entities import ItemStack, Player
from anima_simulator.world.systems.item_handling import Button

if TYPE_CHECKING:
    from anima_simulator.world.world import World

# The server numbers a button by its kind and its place in the list.
_SHOW_GROUP, _MAKE, _KINDS = 1, 2, 7


class Crafting:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._groups: dict[str, dict[Label, list[Recipe]]] = {craft: {} for craft in world.game.crafts}
        for recipe in world.game.recipes.values():
            self._groups[recipe.craft].setdefault(recipe.group, []).append(recipe)
        for craft in world.game.crafts.values():
            world.handling.on_use(craft.tool, partial(self._show_menu, craft))

    def _show_menu(self, craft: Craft, player: Player, tool: ItemStack, notice: str = "") -> None:
        groups = self._groups[craft.id]
        buttons: list[Button] = [
            (group, _SHOW_GROUP + _KINDS * place, partial(self._show_group, craft, player, tool, group))
            for place, group in enumerate(groups)
        ]
        buttons += [
            (recipe.label, _MAKE + _KINDS * place, partial(self._begin, craft, player, tool, recipe))
            for place, recipe in enumerate(groups.get(player.menu_groups.get(craft.id, ""), ()))
        ]
        texts = [craft.title, self._world.wording(craft.messages[notice])] if notice else [craft.title]
        self._world.handling.show_menu(player, buttons, texts)

    def _show_group(self, craft: Craft, player: Player, tool: ItemStack, group: Label) -> None:
        player.menu_groups[craft.id] = group
        self._show_menu(craft, player, tool)

    def _refusal(self, craft: Craft, player: Player, recipe: Recipe) -> str:
        world = self._world
        if world.game.craft_chance(recipe, world.skills.value(player, craft.skill)) < 0:
            return "too_hard"
        for station in craft.stations:
            kinds = world.game.members[station]
            piles = [each for each in player.in_view.values() if isinstance(each, ItemStack) and each.kind.id in kinds]
            if not any(world.sight.can_reach(player, each.x, each.y, craft.reach) for each in piles):
                return "no_station"
        return (
            "short"
            if any(world.goods.count(player, item) < needed for item, needed in recipe.materials.items())
            else ""
        )

    def _begin(self, craft: Craft, player: Player, tool: ItemStack, recipe: Recipe) -> None:
        world = self._world
        if player.crafting:
            world.tell(player, world.game.server.messages["too_soon"])
        elif refusal := self._refusal(craft, player, recipe):
            self._show_menu(craft, player, tool, refusal)
        else:
            player.crafting = True
            world.clock.after(craft.takes_ms, self._finish, craft, player, tool, recipe)

    def _finish(self, craft: Craft, player: Player, tool: ItemStack, recipe: Recipe) -> None:
        world, goods, player.crafting = self._world, self._world.goods, False
        if not goods.is_with(player, tool) or player.dead:
            return
        if refusal := self._refusal(craft, player, recipe):
            self._show_menu(craft, player, tool, refusal)
            return
        chance = world.game.craft_chance(recipe, world.skills.value(player, craft.skill))
        lots = min((goods.count(player, item) // needed for item, needed in recipe.materials.items()), default=1)
        lots = lots if recipe.batch else 1
        for _ in range(lots):
            world.skills.check(player, craft.skill, recipe.check)  # only for the gain
        outcome = "failed"
        if player.rng.chance(chance):
            outcome = "exceptional" if player.rng.chance(chance - craft.exceptional_margin) else "made"
        if goods.wear_out(player, tool):  # then no menu comes, and the outcome is a message
            world.tell(player, craft.messages["tool_broke"])
            world.tell(player, craft.messages[outcome])
        else:
            self._show_menu(craft, player, tool, outcome)
        for item, needed in recipe.materials.items():
            goods.consume(player, item, *((needed, "spoilt") if outcome == "failed" else (needed * lots, "crafted")))
        if outcome != "failed":
            piece = goods.create(recipe.makes, lots, "crafted")
            if outcome == "exceptional":
                piece.exceptional, piece.uses = True, piece.uses * 2
            goods.hand_over(player, piece)
        world.vitals.send_status(player)
