"""Remedies and potions that a player uses on itself."""

from functools import partial
from typing import TYPE_CHECKING

from anima_engine.game.model import Potion, Remedy
from anima_engine.protocol import commands
from anima_simulator.world.core.entities import DEXTERITY, HITS, ItemStack, Player, Target

if TYPE_CHECKING:
    from anima_simulator.world.world import World


class Healing:
    def __init__(self, world: "World") -> None:
        self._world = world
        for remedy in world.game.remedies.values():
            world.handling.on_use(remedy.id, partial(self._use, remedy))
        for potion in world.game.potions.values():
            world.handling.on_use(potion.id, partial(self._drink, potion))

    def _drink(self, potion: Potion, player: Player, pile: ItemStack) -> None:
        world = self._world
        if player.pools[HITS] == world.vitals.most(player, HITS):
            world.tell(player, potion.messages["unhurt"])
        elif world.clock.now_ms < player.next_potion_ms:
            world.tell(player, potion.messages["too_soon"])
        else:
            player.next_potion_ms = world.clock.now_ms + potion.locks_ms
            world.vitals.change(player, HITS, player.rng.between(*potion.heals))
            world.goods.destroy(player, pile, 1, "used")
            world.goods.give(player, potion.leaves, 1, "used")
            world.vitals.send_status(player)

    def _use(self, remedy: Remedy, player: Player, pile: ItemStack) -> None:
        self._world.handling.ask_for_target(
            player, remedy.messages["prompt"], partial(self._begin, remedy, player, pile)
        )

    def _begin(self, remedy: Remedy, player: Player, pile: ItemStack, patient: Target) -> None:
        world = self._world
        if not isinstance(patient, commands.TargetThing) or patient.serial != player.serial:
            return
        if player.pools[HITS] == world.vitals.most(player, HITS):
            world.tell(player, remedy.messages["unhurt"])
        elif world.goods.is_with(player, pile):
            shortest, longest = remedy.seconds_within
            seconds = remedy.seconds - player.stats[DEXTERITY] // remedy.dexterity_per_second
            player.treatments += 1
            world.tell(player, remedy.messages["begun"])
            world.goods.destroy(player, pile, 1, "used")
            world.vitals.send_status(player)
            world.clock.after(
                1000 * min(max(seconds, shortest), longest), self._finish, remedy, player, player.treatments
            )

    def _finish(self, remedy: Remedy, player: Player, treatment: int) -> None:
        world = self._world
        if treatment != player.treatments or player.dead:  # a new one takes the place of the last
            return
        skill, helper = (world.skills.value(player, each) for each in (remedy.skill, remedy.helper_skill))
        for each in (remedy.skill, remedy.helper_skill):
            world.skills.check(player, each, (0, 120))  # only for the gain
        if not player.rng.chance((skill + remedy.chance_bonus) / 100):
            world.tell(player, remedy.messages["failed"])
            return
        least, most = (base + skill * a + helper * b for base, a, b in (remedy.heals_least, remedy.heals_most))
        world.tell(player, remedy.messages["healed"])
        world.vitals.change(player, HITS, int(least + player.rng.random() * (most - least)))
