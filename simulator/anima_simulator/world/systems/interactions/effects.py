"""What an interaction does besides taking and giving goods. Each returns the role of the message to be said."""

from functools import partial

from anima_engine.base.rng import Rng
from anima_engine.game import combat_math
from anima_engine.game.index import Game
from anima_engine.game.work import Potion, Remedy, Talent
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import (
    DEXTERITY,
    HITS,
    MANA,
    CreatureMobile,
    ItemStack,
    Mobile,
    Player,
    Shopkeeper,
)
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.interactions.attempt import Attempt
from anima_simulator.world.systems.item_handling import ItemHandling
from anima_simulator.world.systems.pets import Pets
from anima_simulator.world.systems.poisons import Poisons

_PLAYING = (0, 120)
_CALM_SECONDS = (10, 120)
_PURSE, _MOST_ALMS = (100, 200), 10
_DISTRUST = 0.5  # of a beggar whose karma has fallen, as it does with the first alms
_TAMING_SPREAD = (-0.1, 49.9)


class Effects:
    def __init__(
        self,
        game: Game,
        clock: Clock,
        items: Items,
        skills: Skills,
        vitals: Vitals,
        item_handling: ItemHandling,
        creatures: Creatures,
        pets: Pets,
        poisons: Poisons,
        rng: Rng,
    ) -> None:
        self._game, self._clock, self._items, self._skills, self._vitals = game, clock, items, skills, vitals
        self._creatures, self._pets, self._poisons, self._rng = creatures, pets, poisons, rng
        self._purses: dict[int, int] = {}
        self._beggars: set[int] = set()
        for talent in game.talents.values():
            if talent.instrument and talent.plays:
                item_handling.on_use(talent.instrument, partial(self._play, talent.plays))

    def _play(self, skill: str, player: Player, instrument: ItemStack) -> None:
        player.instrument = instrument
        self._skills.check(player, skill, _PLAYING)

    def refusal(self, attempt: Attempt) -> str:
        player, target, potion = attempt.player, attempt.target, attempt.interaction.potion
        match attempt.interaction.effect:
            case "treat" if isinstance(target, Mobile) and not self._is_ailing(target):
                return "pointless"
            case "drink" if potion and not (player.poisoned if potion.cures else self._is_hurt(player)):
                return "pointless"
            case "drink" if self._clock.now_ms < player.next_potion_ms:
                return "too_soon"
            case "trance" if player.pools[MANA] == self._vitals.maximum(player, MANA):
                return "pointless"
            case "beg" if not isinstance(target, Shopkeeper):
                return "pointless"
            case "provoke" if target is attempt.first:
                return "pointless"
            case "tame" if isinstance(target, CreatureMobile):
                if target.kind.tamed_from is None or target.master:
                    return "wrong_target"
                if not self._pets.has_room(player):
                    return "no_room"
                return "too_hard" * (self._skills.value(player, attempt.interaction.skill) < target.kind.tamed_from)
        return ""

    def _is_hurt(self, patient: Mobile) -> bool:
        if isinstance(patient, Player):
            return not patient.dead and patient.pools[HITS] < self._vitals.maximum(patient, HITS)
        return isinstance(patient, CreatureMobile) and patient.hits < patient.most_hits

    def _is_ailing(self, patient: Mobile) -> bool:
        return self._is_hurt(patient) or (isinstance(patient, Player) and patient.poisoned is not None)

    def takes_ms(self, attempt: Attempt) -> int:
        if not (remedy := attempt.interaction.remedy):
            return attempt.interaction.takes_ms
        dexterity, (shortest, longest) = attempt.player.stats[DEXTERITY], remedy.seconds_within
        seconds = remedy.seconds - dexterity // remedy.dexterity_per_second
        if attempt.target is not attempt.player and remedy.on_others:
            longest, per_second, shortest = remedy.on_others
            seconds = longest - dexterity // per_second
        return 1000 * min(max(seconds, shortest), longest)

    def apply(self, attempt: Attempt) -> str:
        interaction, player, target = attempt.interaction, attempt.player, attempt.target
        if interaction.remedy and isinstance(target, Mobile):
            return self._treat(interaction.remedy, player, target)
        if interaction.potion:
            return self._drink(interaction.potion, player)
        if not (talent := interaction.talent):
            return self._tame(interaction.skill, player, target) if isinstance(target, CreatureMobile) else "missed"
        if creatures := [each for each in (attempt.first, target) if isinstance(each, CreatureMobile)]:
            outcome = self._charm(talent, player, creatures)
        else:
            outcome = (
                self._beg(talent, player, target) if isinstance(target, Mobile) else self._meditate(talent, player)
            )
        if outcome != "pointless":
            player.next_skill_ms = self._clock.now_ms + talent.waits_ms[outcome == "missed"]
        return outcome if outcome in interaction.messages else "missed"

    def _treat(self, remedy: Remedy, player: Player, patient: Mobile) -> str:
        skill, helper = (self._skills.value(player, each) for each in (remedy.skill, remedy.helper_skill))
        for each in (remedy.skill, remedy.helper_skill):
            self._skills.check(player, each, (0, 120))  # only for the gain
        if not player.rng.chance((skill + remedy.chance_bonus) / 100):
            return "missed"
        if isinstance(patient, Player) and patient.poisoned:
            if remedy.cures_from is None or min(skill, helper) < remedy.cures_from:
                return "missed"
            self._poisons.cure(patient)
            return "done"
        least, most = (base + skill * a + helper * b for base, a, b in (remedy.heals_least, remedy.heals_most))
        self._vitals.heal(patient, int(least + player.rng.random() * (most - least)))
        return "done"

    def _drink(self, potion: Potion, player: Player) -> str:
        player.next_potion_ms = self._clock.now_ms + potion.locks_ms
        if potion.cures and player.rng.chance(potion.cures):
            self._poisons.cure(player)
        self._vitals.heal(player, player.rng.between(*potion.heals))
        return "done"

    def _tame(self, skill: str, player: Player, animal: CreatureMobile) -> str:
        if animal.master:
            return "wrong_target"
        bounds = [(animal.kind.tamed_from or 0) + each for each in _TAMING_SPREAD]
        if player.serial not in animal.past_masters and not self._skills.check(player, skill, bounds):
            return "missed"
        self._pets.adopt(player, animal)
        return "done"

    def _charm(self, talent: Talent, player: Player, creatures: list[CreatureMobile]) -> str:
        first, now_ms = creatures[0], self._clock.now_ms
        if {"calm": now_ms < first.calm_until_ms, "weaken": first.weakened}.get(talent.effect):
            return "pointless"
        if talent.plays and player.instrument:
            self._skills.check(player, talent.plays, _PLAYING)
            self._items.wear_out(player, player.instrument)
            if not player.rng.chance(self._skills.value(player, talent.plays) / 100):
                return "played_poorly"
        difficulty = combat_math.middle([first.kind.difficulty or 0, creatures[-1].kind.difficulty or 0])
        bounds = combat_math.tune_bounds(talent, difficulty)
        if not self._skills.check(player, talent.id, bounds):
            return "missed"
        if talent.effect == "calm":
            seconds = min(max(100 - combat_math.middle(bounds) / 1.5, _CALM_SECONDS[0]), _CALM_SECONDS[1])
            first.calm_until_ms, first.foe = now_ms + int(1000 * seconds), None
        elif talent.effect == "weaken":
            first.weakened = True
        else:
            for creature, foe in (creatures, creatures[::-1]):
                creature.foe, creature.calm_until_ms = None, 0
                creature.hurt_by.add(player.serial)
                self._creatures.provoke(creature, foe)
        return "done"

    def _beg(self, talent: Talent, player: Player, giver: Mobile) -> str:
        is_distrusted = player.serial in self._beggars and player.rng.chance(_DISTRUST)
        if is_distrusted or not self._skills.check(player, talent.id, (0, 100)):
            return "missed"
        purse = self._purses.setdefault(giver.serial, self._rng.between(*_PURSE))
        alms = min(purse // 10, _MOST_ALMS)
        self._purses[giver.serial] -= alms
        self._beggars.add(player.serial)
        self._items.give(player, self._game.trade.currency, alms, "begged")
        return "done" if alms else "missed"

    def _meditate(self, talent: Talent, player: Player) -> str:
        missing = self._vitals.maximum(player, MANA) - player.pools[MANA]
        self._items.empty_hands(player)
        player.in_trance = player.rng.chance(0.5 + 0.02 * (self._skills.value(player, talent.id) - missing))
        if player.in_trance:
            self._skills.check(player, talent.id, (0, 100))
        return "done" if player.in_trance else "missed"
