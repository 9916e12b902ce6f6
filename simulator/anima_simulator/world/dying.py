"""Death, and the healers who undo it."""

from functools import partial
from typing import TYPE_CHECKING

from anima_engine.game import Resurrection
from anima_simulator.world.entities import HITS, MANA, STAMINA, Player
from anima_simulator.world.trading import Shopkeeper

if TYPE_CHECKING:
    from anima_simulator.world.world import World


class Dying:
    def __init__(self, world: "World") -> None:
        self._world = world

    def die(self, player: Player) -> None:
        player.dead, player.body = True, self._world.game.character.ghost_bodies[0]
        if player.online:
            self._world.sight.refresh(player)

    def ghost_stepped(self, player: Player, from_x: int, from_y: int) -> None:
        """Only stepping into a healer's reach brings the offer. Standing there does not."""
        world, rules = self._world, self._world.game.resurrection
        for healer in world.sight.near(player.x, player.y, rules.reach) if rules else ():
            if (
                rules
                and isinstance(healer, Shopkeeper)
                and healer.kind.id == rules.vendor
                and healer.distance(from_x, from_y) > rules.reach
                and world.sight.can_reach(player, healer.x, healer.y, rules.reach)
            ):
                accept = world.game.labels[rules.accept], 1, partial(self._resurrect, player, rules)
                world.handling.show_menu(player, [accept], [])

    def _resurrect(self, player: Player, rules: Resurrection) -> None:
        world = self._world
        player.dead, player.body = False, world.game.character.body
        player.pools = [rules.hits, world.vitals.most(player, STAMINA), 0]
        for pool in (HITS, STAMINA, MANA):
            world.vitals.change(player, pool, 0)
        world.sight.refresh(player)
