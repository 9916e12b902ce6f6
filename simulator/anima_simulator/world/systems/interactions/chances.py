"""Whether a try at an interaction works, and what the player learns from it."""

from functools import partial

from anima_engine.game.effects import CALM, PROVOKED, TRANCE, WEAKENED
from anima_engine.game.work import Craft
from anima_simulator.world.core.entities import MANA, ItemStack, Player
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.interactions.attempt import Attempt
from anima_simulator.world.systems.item_handling import ItemHandling

_PRACTICE = (0, 120)  # for a check that only trains
_DISTRUST = 0.5  # of a beggar whose karma has fallen, as it does with the first alms
_TAMING_SPREAD = (-0.1, 49.9)


class Chances(System):
    def __init__(self, core: Core, item_handling: ItemHandling) -> None:
        super().__init__(core)
        for each in core.game.interactions.values():
            if each.instrument and each.plays:
                item_handling.on_use(each.instrument, partial(self._practise, each.plays))

    def _practise(self, skill: str, player: Player, instrument: ItemStack) -> None:
        player.instrument = instrument
        self._skills.check(player, skill, _PRACTICE)

    def roll(self, attempt: Attempt) -> str:
        """The role of the message that tells the outcome."""
        interaction, player = attempt.interaction, attempt.player
        skills = [each for each in (interaction.skill, interaction.helper_skill) if each]
        attempt.skills = tuple(self._skills.value(player, each) for each in skills)
        if interaction.answer and player.typed.strip().lower() != interaction.answer.lower():
            return "missed"
        if interaction.plays and player.instrument:
            self._practise(interaction.plays, player, player.instrument)
            self._items.wear_out(player, player.instrument)
            if not player.rng.chance(self._skills.value(player, interaction.plays) / 100):
                return "played_poorly" if "played_poorly" in interaction.messages else "missed"
        return "done" if not interaction.skill or self._passes(attempt) else "missed"

    def roll_for_craft(self, attempt: Attempt, craft: Craft, lots: int) -> str:
        interaction, player = attempt.interaction, attempt.player
        chance = self._game.craft_chance(self._game.recipes[interaction.id], self._skills.value(player, craft.skill))
        for _ in range(lots):
            self._skills.check(player, craft.skill, interaction.check)  # only for the gain
        if not player.rng.chance(chance):
            return "missed"
        return "exceptional" if player.rng.chance(chance - craft.exceptional_margin) else "done"

    def _passes(self, attempt: Attempt) -> bool:
        """By the odds that the interaction gives, or else by those that the server has for its effect."""
        interaction, player = attempt.interaction, attempt.player
        skill, state = interaction.skill, interaction.effects.state
        if interaction.effects.alms and player.has_begged and player.rng.chance(_DISTRUST):
            return False
        if interaction.check:
            return self._skills.check(player, skill, interaction.check)
        if interaction.chance_bonus is not None:
            for each in filter(None, (skill, interaction.helper_skill)):
                self._skills.check(player, each, _PRACTICE)
            return player.rng.chance((attempt.skills[0] + interaction.chance_bonus) / 100)
        if state == TRANCE:
            return self._finds_focus(player, skill)
        if state in (CALM, WEAKENED, PROVOKED):
            return self._skills.check(player, skill, attempt.tune_bounds)
        if interaction.tames and player.serial not in (animal := attempt.creatures[0]).past_masters:
            return self._skills.check(player, skill, [(animal.kind.tamed_from or 0) + each for each in _TAMING_SPREAD])
        return True

    def _finds_focus(self, player: Player, skill: str) -> bool:
        """Even a try in vain empties the hands, and ends a trance."""
        self._items.empty_hands(player)
        player.in_trance = False
        missing = self._vitals.maximum(player, MANA) - player.pools[MANA]
        if has_found := player.rng.chance(0.5 + 0.02 * (self._skills.value(player, skill) - missing)):
            self._skills.check(player, skill, (0, 100))
        return has_found
