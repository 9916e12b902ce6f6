"""Craft menus, and the attempts made from them."""

from functools import partial

from anima_engine.game.index import Game
from anima_engine.game.model import Craft, Label, Recipe
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import ItemStack, Player
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.prompts import Button, Prompts
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.item_handling import ItemHandling

# The server numbers a button by its kind and its place in the list.
_SHOW_GROUP, _MAKE, _KINDS = 1, 2, 7


class Crafting:
    def __init__(
        self,
        game: Game,
        clock: Clock,
        prompts: Prompts,
        visibility: Visibility,
        items: Items,
        skills: Skills,
        vitals: Vitals,
        item_handling: ItemHandling,
    ) -> None:
        self._game, self._clock, self._prompts, self._visibility = game, clock, prompts, visibility
        self._items, self._skills, self._vitals = items, skills, vitals
        self._groups: dict[str, dict[Label, list[Recipe]]] = {craft: {} for craft in game.crafts}
        for recipe in game.recipes.values():
            self._groups[recipe.craft].setdefault(recipe.group, []).append(recipe)
        for craft in game.crafts.values():
            item_handling.on_use(craft.tool, partial(self._show_menu, craft))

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
        texts = [craft.title, self._prompts.wording(craft.messages[notice])] if notice else [craft.title]
        self._prompts.show_menu(player, buttons, texts)

    def _show_group(self, craft: Craft, player: Player, tool: ItemStack, group: Label) -> None:
        player.menu_groups[craft.id] = group
        self._show_menu(craft, player, tool)

    def _refusal(self, craft: Craft, player: Player, recipe: Recipe) -> str:
        if self._game.craft_chance(recipe, self._skills.value(player, craft.skill)) < 0:
            return "too_hard"
        if not all(self._visibility.is_beside(player, station, craft.reach) for station in craft.stations):
            return "no_station"
        return (
            "short"
            if any(self._items.count(player, item) < needed for item, needed in recipe.materials.items())
            else ""
        )

    def _begin(self, craft: Craft, player: Player, tool: ItemStack, recipe: Recipe) -> None:
        if player.crafting:
            self._prompts.tell(player, self._game.server.messages["too_soon"])
        elif refusal := self._refusal(craft, player, recipe):
            self._show_menu(craft, player, tool, refusal)
        else:
            player.crafting = True
            self._clock.after(craft.takes_ms, self._finish, craft, player, tool, recipe)

    def _finish(self, craft: Craft, player: Player, tool: ItemStack, recipe: Recipe) -> None:
        items, player.crafting = self._items, False
        if not items.is_with(player, tool) or player.dead:
            return
        if refusal := self._refusal(craft, player, recipe):
            self._show_menu(craft, player, tool, refusal)
            return
        chance = self._game.craft_chance(recipe, self._skills.value(player, craft.skill))
        lots = min((items.count(player, item) // needed for item, needed in recipe.materials.items()), default=1)
        lots = lots if recipe.batch else 1
        for _ in range(lots):
            self._skills.check(player, craft.skill, recipe.check)  # only for the gain
        outcome = "failed"
        if player.rng.chance(chance):
            outcome = "exceptional" if player.rng.chance(chance - craft.exceptional_margin) else "made"
        if items.wear_out(player, tool):  # then no menu comes, and the outcome is a message
            self._prompts.tell(player, craft.messages["tool_broke"])
            self._prompts.tell(player, craft.messages[outcome])
        else:
            self._show_menu(craft, player, tool, outcome)
        for item, needed in recipe.materials.items():
            items.consume(player, item, *((needed, "spoilt") if outcome == "failed" else (needed * lots, "crafted")))
        if outcome != "failed":
            piece = items.create(recipe.makes, lots, "crafted")
            if outcome == "exceptional":
                piece.exceptional, piece.uses = True, piece.uses * 2
            items.hand_over(player, piece)
        self._vitals.send_status(player)
