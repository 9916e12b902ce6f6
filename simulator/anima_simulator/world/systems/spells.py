"""Spells."""

from functools import partial

from anima_engine.game import combat_math
from anima_engine.game.index import Game
from anima_engine.game.model import Magic, Spell
from anima_engine.plan.persona import STATS
from anima_engine.protocol import commands, events
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import HITS, INTELLIGENCE, MANA, CreatureMobile, Player, Target
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.serials import Serials
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.combat import Combat


class Spells:
    def __init__(
        self,
        game: Game,
        clock: Clock,
        serials: Serials,
        prompts: Prompts,
        visibility: Visibility,
        items: Items,
        skills: Skills,
        vitals: Vitals,
        combat: Combat,
    ) -> None:
        self._game, self._clock, self._serials = game, clock, serials
        self._prompts, self._visibility, self._items = prompts, visibility, items
        self._skills, self._vitals, self._combat = skills, vitals, combat
        self._rules = game.magic
        self._by_number = {spell.number: spell for spell in game.spells.values()}

    def cast(self, player: Player, command: commands.Cast) -> None:
        rules, spell = self._rules, self._by_number.get(command.number)
        if rules is None or player.dead:
            return
        books = self._game.members[rules.book]
        if spell is None or not any(
            each.kind.id in books for each in (*player.worn.values(), *player.pack.contents.values())
        ):
            self._prompts.tell(player, rules.messages["no_book"])
        elif player.casting or self._clock.now_ms < player.next_spell_ms:
            self._prompts.tell(player, rules.messages["not_recovered"])
        elif player.pools[MANA] < spell.mana:
            self._prompts.tell(player, rules.messages["no_mana"])
        else:
            if not (spell.harms or spell.heals or spell.raises):
                self._prompts.has_no_model.emit(player, f"what `{spell.id}` does")
            player.casting, player.in_trance, player.cursor = self._serials.new(), False, None
            self._items.empty_hands(player)
            self._clock.after(spell.takes_ms, self._ready, rules, player, spell, player.casting)

    def disturb(self, player: Player) -> None:
        player.in_trance = False
        if self._rules and player.casting:
            player.casting = 0
            self._prompts.tell(player, self._rules.messages["disturbed"])

    def _ready(self, rules: Magic, player: Player, spell: Spell, casting: int) -> None:
        if player.casting == casting:
            player.casting, player.next_spell_ms = 0, self._clock.now_ms + rules.recovery_ms
            self._prompts.ask_for_target(player, "", partial(self._release, rules, player, spell))

    def _release(self, rules: Magic, player: Player, spell: Spell, target: Target) -> None:
        serial = target.serial if isinstance(target, commands.TargetThing) else 0
        aim = player if serial == player.serial else player.sees(serial)
        if aim is None or player.dead:
            return
        if not self._visibility.can_reach(player, aim.x, aim.y, rules.reach):
            self._prompts.tell(player, self._game.server.messages["too_far"])
            return
        if any(self._items.count(player, item) < needed for item, needed in spell.reagents.items()):
            self._prompts.tell(player, rules.messages["no_reagents"])
            return
        for item, needed in spell.reagents.items():
            self._items.consume(player, item, needed, "cast")
        if player.pools[MANA] < spell.mana:
            self._prompts.tell(player, rules.messages["no_mana"])
        elif not self._skills.check(player, rules.skill, spell.check):
            self._prompts.tell(player, rules.messages["fizzled"])
        else:
            self._vitals.change(player, MANA, -spell.mana)
            if isinstance(aim, CreatureMobile) and spell.harms:
                self._harm(rules, player, spell.harms, aim)
            elif isinstance(aim, Player):
                self._help(rules, player, spell, aim)

    def _harm(self, rules: Magic, player: Player, harms: list[int], foe: CreatureMobile) -> None:
        self._skills.check(player, rules.power, (0, 120))
        might = combat_math.spell_might(rules, player.stats[INTELLIGENCE], partial(self._skills.value, player))
        self._combat.offend(player, foe)
        self._combat.wound(foe, int(player.rng.between(*harms) * might * (1 - (foe.kind.resists_spells or 0))), player)

    def _help(self, rules: Magic, player: Player, spell: Spell, friend: Player) -> None:
        if spell.heals and not friend.dead:
            least, most, per_skill = spell.heals
            hits = player.rng.between(int(least), int(most)) + per_skill * self._skills.value(player, rules.skill)
            self._vitals.change(friend, HITS, int(hits))
        if spell.raises:
            self._wear_off(friend, spell, at_once=True)
            (base, per_power, seconds_per_power), power = rules.buff, self._skills.value(player, rules.power)
            seconds = int(seconds_per_power * power) + 1
            added = {
                stat: int(friend.stats[stat] * (base + per_power * power)) for stat in map(STATS.index, spell.raises)
            }
            friend.buffs[spell.id] = self._clock.now_ms + 1000 * seconds, added
            self._shift(friend, spell, added, seconds)
            self._clock.after(1000 * seconds, self._wear_off, friend, spell)

    def _wear_off(self, player: Player, spell: Spell, at_once: bool = False) -> None:
        if spell.id in player.buffs and (at_once or player.buffs[spell.id][0] <= self._clock.now_ms):
            self._shift(player, spell, {stat: -points for stat, points in player.buffs.pop(spell.id)[1].items()}, 0)

    def _shift(self, player: Player, spell: Spell, points: dict[int, int], seconds: int) -> None:
        for stat, change in points.items():
            player.stats[stat] += change
            if not player.dead:
                self._vitals.change(player, stat, 0)
        player.send(events.Buff(player.serial, spell.icon or 0, bool(seconds), seconds, 0))
        self._vitals.send_status(player)
