"""Spells."""

from collections.abc import Callable
from functools import partial

from anima_engine.game import combat_math
from anima_engine.game.model import Magic, Spell
from anima_engine.plan.persona import STATS
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import INTELLIGENCE, MANA, CreatureMobile, Entity, ItemStack, Mobile, Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.combat import Combat, Fighter
from anima_simulator.world.systems.item_handling import ItemHandling


class Spells(System):
    def __init__(self, core: Core, item_handling: ItemHandling, combat: Combat) -> None:
        super().__init__(core)
        self._combat = combat
        self._rules = core.game.magic
        self._by_number = {spell.number: spell for spell in core.game.spells.values()}
        self.hindrance: Callable[[Player, Spell, Entity], str] = lambda player, spell, aim: ""  # a message
        self.worked: Signal[[Player, Spell, Entity]] = Signal()
        for spell in core.game.spells.values():
            if spell.scroll:
                item_handling.on_use(spell.scroll, partial(self.begin, spell))

    def cast(self, player: Player, command: commands.Cast) -> None:
        if spell := self._by_number.get(command.number):
            self.begin(spell, player)
        elif self._rules:
            self._prompts.tell(player, self._rules.messages["no_book"])

    def begin(self, spell: Spell, player: Player, scroll: ItemStack | None = None, aim: Entity | None = None) -> None:
        """With an `aim`, there is no cursor."""
        rules = self._rules
        if rules is None or player.dead:
            return
        books = self._game.members[rules.book]
        has_a_book = any(each.kind.id in books for each in (*player.worn.values(), *player.pack.contents.values()))
        if not scroll and (not has_a_book or (spell.rare and spell.id not in player.rare_spells)):
            self._prompts.tell(player, rules.messages["no_book"])
        elif player.casting or self._clock.now_ms < player.next_spell_ms:
            self._prompts.tell(player, rules.messages["not_recovered"])
        elif player.pools[MANA] < spell.mana:
            self._prompts.tell(player, rules.messages["no_mana"])
        else:
            if not (spell.harms or spell.heals or spell.raises or spell.effect):
                self._prompts.has_no_model.emit(player, f"what `{spell.id}` does")
            player.casting, player.cursor = self._serials.new(), None
            player.stir()
            self._items.empty_hands(player)
            release = partial(self._release, rules, player, spell, scroll)
            self._clock.after(spell.takes_ms, self._ready, rules, player, player.casting, release, aim)

    def disturb(self, player: Player) -> None:
        player.stir()
        if self._rules and player.casting:
            player.casting = 0
            self._prompts.tell(player, self._rules.messages["disturbed"])

    def _ready(
        self, rules: Magic, player: Player, casting: int, release: Callable[[Entity], None], aim: Entity | None
    ) -> None:
        if player.casting == casting:
            player.casting, player.next_spell_ms = 0, self._clock.now_ms + rules.recovery_ms
            if aim:
                release(aim)
            else:
                self._prompts.ask_for_thing(player, "", partial(self._aim, rules, player, release))

    def _aim(self, rules: Magic, player: Player, release: Callable[[Entity], None], serial: int) -> None:
        aim = self._items.find(player, serial)
        if aim is None or player.dead:
            return
        is_carried = isinstance(aim, ItemStack) and self._items.is_with(player, aim)
        if is_carried or self._visibility.can_reach(player, aim.x, aim.y, rules.reach):
            release(aim)
        else:
            self._prompts.tell(player, self._game.server.messages["too_far"])

    def _release(self, rules: Magic, player: Player, spell: Spell, scroll: ItemStack | None, aim: Entity) -> None:
        """A scroll needs no reagents, and is spent only if the spell works."""
        reagents, easier = ({}, rules.scrolls_easier_by or 0) if scroll else (spell.reagents, 0)
        if hindrance := self.hindrance(player, spell, aim):
            self._prompts.tell(player, hindrance)
            return
        is_gone = scroll and not self._items.is_with(player, scroll)
        if is_gone or any(self._items.count(player, item) < needed for item, needed in reagents.items()):
            self._prompts.tell(player, rules.messages["no_reagents"])
            return
        for item, needed in reagents.items():
            self._items.consume(player, item, needed, "cast")
        if player.pools[MANA] < spell.mana:
            self._prompts.tell(player, rules.messages["no_mana"])
        elif not self._skills.check(player, rules.skill, [bound - easier for bound in spell.check]):
            self._prompts.tell(player, rules.messages["fizzled"])
        else:
            self._vitals.change(player, MANA, -spell.mana)
            if scroll:
                self._items.destroy(player, scroll, 1, "cast")
            if isinstance(aim, Fighter) and aim is not player and spell.harms:
                self._harm(rules, player, spell.harms, aim)
            elif isinstance(aim, Mobile):
                self._help(rules, player, spell, aim)
            self.worked.emit(player, spell, aim)

    def _harm(self, rules: Magic, player: Player, harms: list[int], foe: Fighter) -> None:
        self._skills.check(player, rules.power, (0, 120))
        might = combat_math.spell_might(rules, player.stats[INTELLIGENCE], partial(self._skills.value, player))
        self._combat.offend(player, foe)
        resisted = foe.kind.resists_spells if isinstance(foe, CreatureMobile) else 0
        self._combat.harm(foe, int(player.rng.between(*harms) * might * (1 - (resisted or 0))), player)

    def _help(self, rules: Magic, player: Player, spell: Spell, friend: Mobile) -> None:
        if spell.heals:
            least, most, per_skill = spell.heals
            hits = player.rng.between(int(least), int(most)) + per_skill * self._skills.value(player, rules.skill)
            self._vitals.heal(friend, int(hits))
        if spell.raises and isinstance(friend, Player):
            self._wear_off(friend, spell, at_once=True)
            (base, per_power, seconds_per_power), power = rules.buff, self._skills.value(player, rules.power)
            seconds = int(seconds_per_power * power) + 1
            raised = map(STATS.index, spell.raises)
            added = {stat: int(friend.stats[stat] * (base + per_power * power)) for stat in raised}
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
