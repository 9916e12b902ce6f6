"""Tools that turn a whole pile into something else at once."""

from functools import partial
from typing import TYPE_CHECKING

from anima_engine.game import model
from anima_simulator.world.core.entities import ItemStack, Player, Target

if TYPE_CHECKING:
    from anima_simulator.world.world import World


class Cutting:
    def __init__(self, world: "World") -> None:
        self._world = world
        for way in world.game.cutting.values():
            world.handling.on_aim(way.tool, partial(self._cut, way))
            for tool in world.game.members[way.tool]:  # a tool that also gathers has a cursor already
                world.handling.uses.setdefault(tool, partial(self._use, way))

    def _use(self, way: model.Cutting, player: Player, tool: ItemStack) -> None:
        self._world.handling.ask_for_target(player, way.messages["prompt"], partial(self._aim, way, player, tool))

    def _aim(self, way: model.Cutting, player: Player, tool: ItemStack, target: Target) -> None:
        if not self._world.handling.aimed(player, tool, target):
            self._world.tell(player, way.messages["wrong_thing"])

    def _cut(self, way: model.Cutting, player: Player, tool: ItemStack, pile: ItemStack) -> bool:
        goods, pieces = self._world.goods, pile.amount
        if pile.kind.id not in way.turns or pile.serial not in player.pack.contents:
            return False
        goods.destroy(player, pile, pieces, "cut")
        for item, each in way.turns[pile.kind.id].items():
            goods.give(player, item, pieces * each, "cut")
        self._world.vitals.send_status(player)
        return True
