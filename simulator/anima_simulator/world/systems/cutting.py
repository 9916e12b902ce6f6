"""Tools that turn a whole pile into something else at once."""

from functools import partial

from anima_engine.game import model
from anima_engine.game.index import Game
from anima_simulator.world.core.entities import ItemStack, Player, Target
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.item_handling import ItemHandling


class Cutting:
    def __init__(self, game: Game, prompts: Prompts, items: Items, vitals: Vitals, item_handling: ItemHandling) -> None:
        self._prompts, self._items, self._vitals, self._item_handling = prompts, items, vitals, item_handling
        for way in game.cutting.values():
            item_handling.on_aim(way.tool, partial(self._cut, way))
            for tool in game.members[way.tool]:  # a tool that also gathers has a cursor already
                item_handling.uses.setdefault(tool, partial(self._use, way))

    def _use(self, way: model.Cutting, player: Player, tool: ItemStack) -> None:
        self._prompts.ask_for_target(player, way.messages["prompt"], partial(self._aim, way, player, tool))

    def _aim(self, way: model.Cutting, player: Player, tool: ItemStack, target: Target) -> None:
        if not self._item_handling.aimed(player, tool, target):
            self._prompts.tell(player, way.messages["wrong_thing"])

    def _cut(self, way: model.Cutting, player: Player, tool: ItemStack, pile: ItemStack) -> bool:
        items, pieces = self._items, pile.amount
        if pile.kind.id not in way.turns or pile.serial not in player.pack.contents:
            return False
        items.destroy(player, pile, pieces, "cut")
        for item, each in way.turns[pile.kind.id].items():
            items.give(player, item, pieces * each, "cut")
        self._vitals.send_status(player)
        return True
