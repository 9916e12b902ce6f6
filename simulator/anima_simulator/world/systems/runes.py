"""Runes and runebooks, and the spells that mark and recall."""

from functools import partial

from anima_engine.game import model
from anima_engine.game.model import Spell
from anima_simulator.world.core.entities import Entity, ItemStack, Player
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.item_handling import ItemHandling
from anima_simulator.world.systems.spells import Spells
from anima_simulator.world.systems.travel import Travel


class Runes(System):
    def __init__(self, core: Core, item_handling: ItemHandling, spells: Spells, travel: Travel) -> None:
        super().__init__(core)
        self._rules, self._spells = core.game.runes, spells
        self._travel = travel
        self._recall = next((each for each in core.game.spells.values() if each.effect == "recall"), None)
        self._lead_to: dict[int, tuple[int, int, int]] = {}  # by rune
        self._entries: dict[int, list[ItemStack]] = {}  # by book
        spells.hindrance = self._hindrance
        if core.game.runes:
            item_handling.on_use(core.game.runes.book, partial(self._open, core.game.runes))
            item_handling.on_drop(core.game.runes.book, partial(self._add, core.game.runes))

    def _hindrance(self, player: Player, spell: Spell, aim: Entity) -> str:
        if not self._rules or spell.effect != "recall":
            return ""
        if aim.serial not in self._lead_to:
            return self._rules.messages["unmarked"]
        is_overloaded = self._vitals.weight(player) > self._vitals.max_weight(player)
        return self._rules.messages["too_heavy"] if is_overloaded else ""

    def work(self, player: Player, spell: Spell, rune: Entity) -> None:
        rules = self._rules
        markable = (rules.blank, rules.marked) if rules else ()
        if spell.effect == "recall" and rune.serial in self._lead_to:
            self._travel.carry(player, self._lead_to[rune.serial])
        elif rules and spell.effect == "mark" and isinstance(rune, ItemStack) and rune.kind.id in markable:
            self._lead_to[rune.serial] = player.x, player.y, player.z
            self._items.turn_into(player, rune, rules.marked, "marked")

    def _add(self, rules: model.Runes, player: Player, rune: ItemStack, book: ItemStack) -> bool:
        entries = self._entries.setdefault(book.serial, [])
        if rune.serial not in self._lead_to or len(entries) >= rules.entries:
            return False
        entries.append(rune)
        self._items.destroy(player, rune, 1, "marked")
        return True

    def _open(self, rules: model.Runes, player: Player, book: ItemStack) -> None:
        entries = enumerate(self._entries.get(book.serial, ()), 1)
        spell = self._recall
        buttons = [
            (rules.label, number, partial(self._spells.begin, spell, player, None, rune))
            for number, rune in entries
            if spell
        ]
        self._prompts.show_menu(player, buttons, [])
