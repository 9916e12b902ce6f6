"""What an interaction does besides taking and giving goods: one handler for each of its `effects`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from anima_engine.game import combat_math
from anima_engine.game.effects import CALM, HIDDEN, PROVOKED, TAME, TRANCE, WEAKENED, Chest, Cure, Summons, Treatment
from anima_engine.game.interactions import PIN
from anima_simulator.world.core.entities import HITS, MANA, STAMINA, CreatureMobile, Mobile, Player, Shopkeeper
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.interactions.attempt import Attempt
from anima_simulator.world.systems.interactions.item_effects import ItemEffects
from anima_simulator.world.systems.pets import Pets
from anima_simulator.world.systems.poisons import Poisons

_POOLS = {"health": HITS, "health_by_skill": HITS, "stamina": STAMINA, "mana": MANA}
_CALM_SECONDS = (10, 120)
_GUARDIAN_TILES, _FOES_SEE_TILES = 3, 18
_PURSE, _MOST_ALMS = (100, 200), 10


class Effects(System):
    def __init__(self, core: Core, creatures: Creatures, pets: Pets, poisons: Poisons, on_items: ItemEffects) -> None:
        super().__init__(core)
        self._creatures, self._pets = creatures, pets
        self._poisons, self._rng = poisons, core.rng("talents")
        self.stir, self.on_items = creatures.stir, on_items
        self._purses: dict[int, int] = {}
        # Each says whether anything came of it.
        self._handlers: dict[str, Callable[[Attempt, Any], bool]] = {
            "health_by_skill": self._treat,
            "cure": self._cure,
            "health": partial(self._restore, HITS),
            "stamina": partial(self._restore, STAMINA),
            "mana": partial(self._restore, MANA),
            "state": self._put_in_state,
            "alms": self._give_alms,
            "chest": self._raise_chest,
            "creature": self._summon,
            **on_items.handlers,
        }

    def refusal(self, attempt: Attempt) -> str:
        """The role of the message that says why it cannot begin. It is pointless only if all its effects are."""
        effects, player = attempt.interaction.effects, attempt.player
        if (effects or attempt.interaction.only_if) and (refusal := self.on_items.refusal(attempt)):
            return refusal
        if not effects:
            return ""
        if effects.state == HIDDEN and self._is_in_a_fight(player):
            return "in_a_fight"
        if effects.state in (TAME, CALM, WEAKENED, PROVOKED) and not attempt.creatures:
            return "wrong_target"
        if effects.state == TAME:
            animal, skill = attempt.creatures[0], attempt.interaction.skill
            if animal.kind.tamed_from is None or animal.master:
                return "wrong_target"
            if not self._pets.has_room(player):
                return "no_room"
            return "too_hard" if self._skills.value(player, skill) < animal.kind.tamed_from else ""
        needed = [self._is_needed(attempt, name, effect) for name, effect in effects.by_name.items()]
        return "" if any(needed) else "pointless"

    def _is_in_a_fight(self, player: Player) -> bool:
        near = self._visibility.things_near(player.x, player.y, _FOES_SEE_TILES)
        return any(
            isinstance(each, CreatureMobile) and (each.foe is player or each is player.opponent) for each in near
        )

    def _is_needed(self, attempt: Attempt, name: str, effect: Any) -> bool:
        if name in _POOLS:
            return effect != [0, 0] and self._is_short(attempt.patient, _POOLS[name])
        if name == "cure":
            return _is_poisoned(attempt.patient)
        if name == "alms":
            return isinstance(attempt.target, Shopkeeper)
        if effect == TRANCE:
            return self._is_short(attempt.player, MANA)
        if effect == CALM:
            return self._clock.now_ms >= attempt.creatures[0].calm_until_ms
        if effect == WEAKENED:
            return not attempt.creatures[0].weakened
        return effect != PROVOKED or attempt.target is not attempt.first

    def _is_short(self, patient: Mobile, pool: int) -> bool:
        if isinstance(patient, Player):
            return not patient.dead and patient.pools[pool] < self._vitals.maximum(patient, pool)
        return pool == HITS and isinstance(patient, CreatureMobile) and patient.hits < patient.most_hits

    def apply(self, attempt: Attempt) -> bool:
        """False if it has effects, and nothing came of any."""
        came = [self._handlers[name](attempt, each) for name, each in attempt.interaction.effects.by_name.items()]
        return any(came) or not came

    def _treat(self, attempt: Attempt, treatment: Treatment) -> bool:
        if _is_poisoned(attempt.patient):
            return False
        skill, helper = (*attempt.skills, 0, 0)[:2]
        least, most = (base + skill * a + helper * b for base, a, b in (treatment.least, treatment.most))
        self._vitals.heal(attempt.patient, int(least + attempt.player.rng.random() * (most - least)))
        return True

    def _cure(self, attempt: Attempt, cure: Cure) -> bool:
        patient, is_skilled = attempt.patient, all(each >= cure.needs_skill for each in attempt.skills)
        if not (isinstance(patient, Player) and patient.poisoned and is_skilled and _comes(attempt, cure.chance)):
            return False
        self._poisons.cure(patient)
        return True

    def _restore(self, pool: int, attempt: Attempt, bounds: list[int]) -> bool:
        patient, points = attempt.patient, attempt.player.rng.between(*bounds)
        if pool == HITS:
            self._vitals.heal(patient, points)
        elif isinstance(patient, Player):
            self._vitals.change(patient, pool, points)
        return True

    def _put_in_state(self, attempt: Attempt, state: str) -> bool:
        player, creatures = attempt.player, attempt.creatures
        if state == HIDDEN:
            player.opponent = None
            self._visibility.hide(player)
        elif state == TRANCE:
            player.in_trance = True
        elif state == TAME:
            if creatures[0].master:  # another was quicker
                return False
            self._pets.adopt(player, creatures[0])
        elif state == CALM:
            shortest, longest = _CALM_SECONDS
            seconds = min(max(100 - combat_math.middle(attempt.tune_bounds) / 1.5, shortest), longest)
            creatures[0].calm_until_ms, creatures[0].foe = self._clock.now_ms + int(1000 * seconds), None
        elif state == WEAKENED:
            creatures[0].weakened = True
        else:
            for creature, foe in zip(creatures, reversed(creatures), strict=True):
                creature.foe, creature.calm_until_ms = None, 0
                creature.hurt_by.add(player.serial)
                self._creatures.provoke(creature, foe)
        return True

    def _give_alms(self, attempt: Attempt, _: bool) -> bool:
        giver = attempt.patient.serial
        alms = min(self._purses.setdefault(giver, self._rng.between(*_PURSE)) // 10, _MOST_ALMS)
        self._purses[giver] -= alms
        attempt.player.has_begged = True
        self._items.give(attempt.player, self._game.trade.currency, alms, "begged")
        return alms > 0

    def _raise_chest(self, attempt: Attempt, chest: Chest) -> bool:
        if appears := _comes(attempt, chest.chance):
            player, map = attempt.player, attempt.tool
            at = player.x, player.y, player.z
            if map and attempt.interaction.on == PIN:
                at = self._ground.footing(*(self._properties.number(map, each) for each in "xy"))
            raised = self._items.leave_chest(chest.item, chest.holds, at)
            kinds, count = (chest.guardians.kinds, chest.guardians.count) if chest.guardians else ([], 0)
            for _ in range(count):
                kind, spot = self._rng.pick(kinds), self._locations.spot_near(at, _GUARDIAN_TILES, self._rng)
                raised.guardians += (self._creatures.spawn(kind, spot).serial,)
        return appears

    def _summon(self, attempt: Attempt, summons: Summons) -> bool:
        player = attempt.player
        if appears := _comes(attempt, summons.chance):
            for _ in range(summons.count):
                self._creatures.spawn(summons.kind, (player.x, player.y, player.z))
        return appears


def _is_poisoned(patient: Mobile) -> bool:
    return isinstance(patient, Player) and patient.poisoned is not None


def _comes(attempt: Attempt, chance: float | None) -> bool:
    return chance is None or attempt.player.rng.chance(chance)
