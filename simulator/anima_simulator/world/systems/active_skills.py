"""Skills that are used by themselves: a bard's, begging, and meditation."""

from functools import partial

from anima_engine.base.rng import Rng
from anima_engine.game import combat_math
from anima_engine.game.index import Game
from anima_engine.game.model import Talent
from anima_engine.protocol import commands
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import MANA, CreatureMobile, Entity, ItemStack, Player, Shopkeeper, Target
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.item_handling import ItemHandling

_PLAYING = (0, 120)
_CALM_SECONDS = (10, 120)
_PURSE, _MOST_ALMS = (100, 200), 10
_DISTRUST = 0.5  # of a beggar whose karma has fallen, as it does with the first alms


class ActiveSkills:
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
        creatures: Creatures,
        rng: Rng,
    ) -> None:
        self._game, self._clock, self._prompts, self._visibility = game, clock, prompts, visibility
        self._items, self._skills, self._vitals, self._creatures = items, skills, vitals, creatures
        self._rng = rng
        self._purses: dict[int, int] = {}
        self._beggars: set[int] = set()
        for talent in game.talents.values():
            if talent.instrument and talent.plays:
                item_handling.on_use(talent.instrument, partial(self._play, talent.plays))

    def _play(self, skill: str, player: Player, instrument: ItemStack) -> None:
        player.instrument = instrument
        self._skills.check(player, skill, _PLAYING)

    def use(self, player: Player, command: commands.UseSkill) -> None:
        talent = self._game.talents.get(skill := self._game.skill_by_number.get(command.number, ""))
        if talent is None:
            self._prompts.has_no_model.emit(player, f"using the skill `{skill}`")
        if talent is None or player.dead:
            return
        if self._clock.now_ms < player.next_skill_ms or player.casting:
            self._prompts.tell(player, talent.messages["too_soon"])
        elif talent.effect == "trance":
            self._meditate(talent, player)
        elif talent.instrument and not (player.instrument and self._items.is_with(player, player.instrument)):
            prompt = talent.messages.get("which_instrument", "")
            self._prompts.ask_for_target(player, prompt, partial(self._take_up, talent, talent.instrument, player))
        else:
            self._ask(talent, player, ())

    def _take_up(self, talent: Talent, instruments: str, player: Player, target: Target) -> None:
        for pile in self._items.carried(player, instruments):
            if isinstance(target, commands.TargetThing) and target.serial == pile.serial:
                player.instrument = pile
                self._ask(talent, player, ())

    def _ask(self, talent: Talent, player: Player, chosen: tuple[Entity, ...]) -> None:
        def answered(target: Target) -> None:
            aim = player.in_view.get(target.serial) if isinstance(target, commands.TargetThing) else None
            if (
                not isinstance(aim, Shopkeeper if talent.effect == "beg" else CreatureMobile)
                or aim in chosen
                or aim is None
            ):
                self._prompts.tell(player, talent.messages["pointless"])
            elif not self._visibility.can_reach(player, aim.x, aim.y, talent.reach or 0):
                self._prompts.tell(player, self._game.server.messages["too_far"])
            elif talent.effect == "provoke" and not chosen:
                self._ask(talent, player, (aim,))
            else:
                self._clock.after(talent.takes_ms or 0, self._perform, talent, player, (*chosen, aim))

        self._prompts.ask_for_target(player, talent.messages.get("prompt", ""), answered)

    def _end(self, talent: Talent, player: Player, outcome: str) -> None:
        self._prompts.tell(player, talent.messages.get(outcome, talent.messages["failed"]))
        if outcome != "pointless":
            player.next_skill_ms = self._clock.now_ms + talent.waits_ms[outcome == "failed"]

    def _perform(self, talent: Talent, player: Player, aims: tuple[Entity, ...]) -> None:
        creatures = [each for each in aims if isinstance(each, CreatureMobile)]
        self._end(
            talent, player, self._charm(talent, player, creatures) if creatures else self._beg(talent, player, aims[0])
        )

    def _charm(self, talent: Talent, player: Player, creatures: list[CreatureMobile]) -> str:
        first, now_ms = creatures[0], self._clock.now_ms
        if {"calm": now_ms < first.calm_until_ms, "weaken": first.weakened}.get(talent.effect):
            return "pointless"
        if talent.plays and player.instrument:
            self._skills.check(player, talent.plays, _PLAYING)
            self._items.wear_out(player, player.instrument)
            if not player.rng.chance(self._skills.value(player, talent.plays) / 100):
                return "played_poorly"
        bounds = combat_math.tune_bounds(
            talent, combat_math.middle([first.kind.difficulty or 0, creatures[-1].kind.difficulty or 0])
        )
        if not self._skills.check(player, talent.id, bounds):
            return "failed"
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

    def _beg(self, talent: Talent, player: Player, giver: Entity) -> str:
        if (player.serial in self._beggars and player.rng.chance(_DISTRUST)) or not self._skills.check(
            player, talent.id, (0, 100)
        ):
            return "failed"
        purse = self._purses.setdefault(giver.serial, self._rng.between(*_PURSE))
        alms = min(purse // 10, _MOST_ALMS)
        self._purses[giver.serial] -= alms
        self._beggars.add(player.serial)
        self._items.give(player, self._game.trade.currency, alms, "begged")
        return "done" if alms else "failed"

    def _meditate(self, talent: Talent, player: Player) -> None:
        missing = self._vitals.maximum(player, MANA) - player.pools[MANA]
        if not missing:
            self._end(talent, player, "pointless")
            return
        self._items.empty_hands(player)
        player.in_trance = player.rng.chance(0.5 + 0.02 * (self._skills.value(player, talent.id) - missing))
        if player.in_trance:
            self._skills.check(player, talent.id, (0, 100))
        self._end(talent, player, "done" if player.in_trance else "failed")
