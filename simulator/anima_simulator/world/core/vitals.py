"""Hits, stamina, mana and weight."""

from typing import TYPE_CHECKING

from anima_engine.protocol import events
from anima_simulator.world.core.entities import HITS, MANA, STRENGTH, Player

if TYPE_CHECKING:
    from anima_simulator.world.world import World


class Vitals:
    def __init__(self, world: "World") -> None:
        self._world, self._rules = world, world.game.character

    def most(self, player: Player, pool: int) -> int:
        return self._rules.max_hits(player.stats[STRENGTH]) if pool == HITS else player.stats[pool]

    def weight(self, player: Player) -> int:
        stones = self._rules.body_weight + player.pack.stones + player.pack.contents_stones
        for pile in player.worn.values():
            stones += pile.stones
        return stones + (player.in_hand.stones if player.in_hand else 0)

    def max_weight(self, player: Player) -> int:
        return self._rules.max_weight(player.stats[STRENGTH])

    def send_status(self, player: Player) -> None:
        (strength, dexterity, intelligence), (hits, stamina, mana) = player.stats, player.pools
        pools = hits, self.most(player, HITS), stamina, dexterity, mana, intelligence
        player.send(
            events.Status(strength, dexterity, intelligence, *pools, self.weight(player), self.max_weight(player))
        )

    def change(self, player: Player, pool: int, points: int) -> None:
        most = self.most(player, pool)
        player.pools[pool] = max(min(player.pools[pool] + points, most), 0)
        player.send(events.Vital(player.serial, events.POOLS[pool], player.pools[pool], most))
        if pool == HITS and not player.pools[HITS]:
            if not player.dead:
                self._world.dying.die(player)
        elif player.pools[pool] < most and not player.regenerating[pool]:
            player.regenerating[pool] = True
            rate = self._world.casting.mana_a_second(player) if pool == MANA else self._rules.regeneration[pool]
            self._world.clock.after(round(1000 / rate), self._regenerate, player, pool)

    def _regenerate(self, player: Player, pool: int) -> None:
        player.regenerating[pool] = False
        if not player.dead and player.pools[pool] < self.most(player, pool):
            self.change(player, pool, 1)
