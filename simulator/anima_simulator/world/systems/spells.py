"""Spells."""

from functools import partial
from typing import TYPE_CHECKING

from anima_engine.game import combat_math
from anima_engine.game.model import Magic, Spell
from anima_engine.plan.persona import STATS
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import HITS, INTELLIGENCE, MANA, Player, Target
from anima_simulator.world.systems.creatures import Beast

if TYPE_CHECKING:
    from anima_simulator.world.world import World


class Casting:
    def __init__(self, world: "World") -> None:
        self._world, self._rules = world, world.game.magic
        self._by_number = {spell.number: spell for spell in world.game.spells.values()}

    def mana_a_second(self, player: Player) -> float:
        if self._rules is None:
            return self._world.game.character.regeneration[MANA]
        base, per_skill, per_intelligence = self._rules.regeneration
        earned = (
            per_skill * self._world.skills.value(player, self._rules.rest)
            + per_intelligence * player.stats[INTELLIGENCE]
        )
        return max(base + earned * (1 + player.in_trance), 0.001)

    def cast(self, player: Player, command: commands.Cast) -> None:
        world, rules, spell = self._world, self._rules, self._by_number.get(command.number)
        if rules is None or player.dead:
            return
        books = world.game.members[rules.book]
        if spell is None or not any(
            each.kind.id in books for each in (*player.worn.values(), *player.pack.contents.values())
        ):
            world.tell(player, rules.messages["no_book"])
        elif player.casting or world.clock.now_ms < player.next_spell_ms:
            world.tell(player, rules.messages["not_recovered"])
        elif player.pools[MANA] < spell.mana:
            world.tell(player, rules.messages["no_mana"])
        else:
            player.casting, player.in_trance, player.cursor = world.new_serial(), False, None
            world.goods.empty_hands(player)
            world.clock.after(spell.takes_ms, self._ready, rules, player, spell, player.casting)

    def disturb(self, player: Player) -> None:
        player.in_trance = False
        if self._rules and player.casting:
            player.casting = 0
            self._world.tell(player, self._rules.messages["disturbed"])

    def _ready(self, rules: Magic, player: Player, spell: Spell, casting: int) -> None:
        if player.casting == casting:
            player.casting, player.next_spell_ms = 0, self._world.clock.now_ms + rules.recovery_ms
            self._world.handling.ask_for_target(player, "", partial(self._release, rules, player, spell))

    def _release(self, rules: Magic, player: Player, spell: Spell, target: Target) -> None:
        world = self._world
        serial = target.serial if isinstance(target, commands.TargetThing) else 0
        aim = player if serial == player.serial else player.sees(serial)
        if aim is None or player.dead:
            return
        if not world.sight.can_reach(player, aim.x, aim.y, rules.reach):
            world.tell(player, world.game.server.messages["too_far"])
            return
        if any(world.goods.count(player, item) < needed for item, needed in spell.reagents.items()):
            world.tell(player, rules.messages["no_reagents"])
            return
        for item, needed in spell.reagents.items():
            world.goods.consume(player, item, needed, "cast")
        if player.pools[MANA] < spell.mana:
            world.tell(player, rules.messages["no_mana"])
        elif not world.skills.check(player, rules.skill, spell.check):
            world.tell(player, rules.messages["fizzled"])
        else:
            world.vitals.change(player, MANA, -spell.mana)
            if isinstance(aim, Beast) and spell.harms:
                self._harm(rules, player, spell.harms, aim)
            elif isinstance(aim, Player):
                self._help(rules, player, spell, aim)

    def _harm(self, rules: Magic, player: Player, harms: list[int], foe: Beast) -> None:
        world = self._world
        world.skills.check(player, rules.power, (0, 120))
        might = combat_math.spell_might(rules, player.stats[INTELLIGENCE], partial(world.skills.value, player))
        world.fighting.offend(player, foe)
        world.fighting.wound(
            foe, int(player.rng.between(*harms) * might * (1 - (foe.kind.resists_spells or 0))), player
        )

    def _help(self, rules: Magic, player: Player, spell: Spell, friend: Player) -> None:
        world = self._world
        if spell.heals and not friend.dead:
            least, most, per_skill = spell.heals
            hits = player.rng.between(int(least), int(most)) + per_skill * world.skills.value(player, rules.skill)
            world.vitals.change(friend, HITS, int(hits))
        if spell.raises:
            self._wear_off(friend, spell, at_once=True)
            (base, per_power, seconds_per_power), power = rules.buff, world.skills.value(player, rules.power)
            seconds = int(seconds_per_power * power) + 1
            added = {
                stat: int(friend.stats[stat] * (base + per_power * power)) for stat in map(STATS.index, spell.raises)
            }
            friend.buffs[spell.id] = world.clock.now_ms + 1000 * seconds, added
            self._shift(friend, spell, added, seconds)
            world.clock.after(1000 * seconds, self._wear_off, friend, spell)

    def _wear_off(self, player: Player, spell: Spell, at_once: bool = False) -> None:
        if spell.id in player.buffs and (at_once or player.buffs[spell.id][0] <= self._world.clock.now_ms):
            self._shift(player, spell, {stat: -points for stat, points in player.buffs.pop(spell.id)[1].items()}, 0)

    def _shift(self, player: Player, spell: Spell, points: dict[int, int], seconds: int) -> None:
        for stat, change in points.items():
            player.stats[stat] += change
            if not player.dead:
                self._world.vitals.change(player, stat, 0)
        player.send(events.Buff(player.serial, spell.icon or 0, bool(seconds), seconds, 0))
        self._world.vitals.send_status(player)
