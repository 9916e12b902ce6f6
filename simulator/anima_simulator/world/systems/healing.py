"""Remedies and potions that a player uses on itself."""

from functools import partial

from anima_engine.game.index import Game
from anima_engine.game.model import Potion, Remedy
from anima_engine.protocol import commands
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import DEXTERITY, HITS, ItemStack, Player, Target
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.item_handling import ItemHandling


class Healing:
    def __init__(
        self,
        game: Game,
        clock: Clock,
        prompts: Prompts,
        items: Items,
        skills: Skills,
        vitals: Vitals,
        item_handling: ItemHandling,
    ) -> None:
        self._clock, self._prompts, self._items = clock, prompts, items
        self._skills, self._vitals = skills, vitals
        for remedy in game.remedies.values():
            item_handling.on_use(remedy.id, partial(self._use, remedy))
        for potion in game.potions.values():
            item_handling.on_use(potion.id, partial(self._drink, potion))

    def _drink(self, potion: Potion, player: Player, pile: ItemStack) -> None:
        if player.pools[HITS] == self._vitals.maximum(player, HITS):
            self._prompts.tell(player, potion.messages["unhurt"])
        elif self._clock.now_ms < player.next_potion_ms:
            self._prompts.tell(player, potion.messages["too_soon"])
        else:
            player.next_potion_ms = self._clock.now_ms + potion.locks_ms
            self._vitals.change(player, HITS, player.rng.between(*potion.heals))
            self._items.destroy(player, pile, 1, "used")
            self._items.give(player, potion.leaves, 1, "used")
            self._vitals.send_status(player)

    def _use(self, remedy: Remedy, player: Player, pile: ItemStack) -> None:
        self._prompts.ask_for_target(player, remedy.messages["prompt"], partial(self._begin, remedy, player, pile))

    def _begin(self, remedy: Remedy, player: Player, pile: ItemStack, patient: Target) -> None:
        if not isinstance(patient, commands.TargetThing) or patient.serial != player.serial:
            self._prompts.has_no_model.emit(player, f"using a `{remedy.id}` on another")
            return
        if player.pools[HITS] == self._vitals.maximum(player, HITS):
            self._prompts.tell(player, remedy.messages["unhurt"])
        elif self._items.is_with(player, pile):
            shortest, longest = remedy.seconds_within
            seconds = remedy.seconds - player.stats[DEXTERITY] // remedy.dexterity_per_second
            player.treatments += 1
            self._prompts.tell(player, remedy.messages["begun"])
            self._items.destroy(player, pile, 1, "used")
            self._vitals.send_status(player)
            self._clock.after(
                1000 * min(max(seconds, shortest), longest), self._finish, remedy, player, player.treatments
            )

    def _finish(self, remedy: Remedy, player: Player, treatment: int) -> None:
        if treatment != player.treatments or player.dead:  # a new one takes the place of the last
            return
        skill, helper = (self._skills.value(player, each) for each in (remedy.skill, remedy.helper_skill))
        for each in (remedy.skill, remedy.helper_skill):
            self._skills.check(player, each, (0, 120))  # only for the gain
        if not player.rng.chance((skill + remedy.chance_bonus) / 100):
            self._prompts.tell(player, remedy.messages["failed"])
            return
        least, most = (base + skill * a + helper * b for base, a, b in (remedy.heals_least, remedy.heals_most))
        self._prompts.tell(player, remedy.messages["healed"])
        self._vitals.change(player, HITS, int(least + player.rng.random() * (most - least)))
