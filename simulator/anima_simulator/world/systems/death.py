"""Death, corpses, and the healers who undo it."""

from functools import partial

from anima_engine.game.model import FightingRules, Resurrection
from anima_engine.protocol import events
from anima_simulator.world.core.entities import (
    HITS,
    MANA,
    STAMINA,
    CreatureMobile,
    ItemStack,
    Mobile,
    Player,
    Shopkeeper,
)
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.combat import Combat
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.item_handling import ItemHandling


class Death(System):
    def __init__(self, core: Core, item_handling: ItemHandling, combat: Combat, creatures: Creatures) -> None:
        super().__init__(core)
        self._item_handling, self._combat = item_handling, combat
        self._creatures, self._rules = creatures, core.game.fighting
        self._rng = core.rng("loot")
        self._uncarved: dict[int, dict[str, int]] = {}  # by corpse
        self._worn_at_death: dict[int, set[int]] = {}  # by a player's corpse
        if self._rules:
            item_handling.on_use(self._rules.corpse, partial(self._open, self._rules))
            item_handling.on_aim(self._rules.blade, partial(self._carve, self._rules))

    def _corpse(self, rules: FightingRules, body: Mobile, owners: set[int]) -> ItemStack:
        corpse = self._items.create(rules.corpse, body.body, "died")  # a corpse's amount is its body
        corpse.fixed, corpse.owners = True, owners
        self._items.lay_down(corpse, body.x, body.y, body.z)
        self._clock.after(rules.corpse_lasts_ms, self._rot, corpse)
        return corpse

    def _rot(self, corpse: ItemStack) -> None:
        self._uncarved.pop(corpse.serial, None)
        self._worn_at_death.pop(corpse.serial, None)
        self._items.decay(corpse)

    def slay(self, creature: CreatureMobile) -> None:
        kind = creature.kind
        if self._rules:
            corpse = self._corpse(self._rules, creature, creature.hurt_by)
            loot = {item: 1 for item, chance in (kind.drops or {}).items() if self._rng.chance(chance)}
            self._fill(corpse, {self._game.trade.currency: self._rng.between(*kind.gold or (0, 0)), **loot}, "dropped")
            self._uncarved[corpse.serial] = kind.carves or {}
            for player in self._visibility.players_near(creature.x, creature.y, self._game.server.sight):
                player.send(events.Died(creature.serial, corpse.serial))
        self._creatures.remove(creature)

    def _fill(self, corpse: ItemStack, goods: dict[str, int], cause: str) -> None:
        for item, amount in goods.items():
            if amount:
                self._items.tuck(self._items.create(item, amount, cause), corpse)

    def die(self, player: Player) -> None:
        self._combat.set_opponent(player, None)
        if self._rules:
            self._item_handling.put_back(player)
            corpse = self._corpse(self._rules, player, {player.serial})
            self._worn_at_death[corpse.serial] = {pile.serial for pile in player.worn.values()}
            for pile in (*player.worn.values(), *player.pack.contents.values()):
                if not pile.kind.kept_in_death:
                    self._items.take_out(player, pile)
                    self._items.tuck(pile, corpse)
        player.dead, player.body = True, self._game.character.ghost_bodies[0]
        player.casting = 0
        self._vitals.send_status(player)
        if player.online:
            self._visibility.refresh(player)

    def _open(self, rules: FightingRules, player: Player, corpse: ItemStack) -> None:
        if player.serial not in (corpse.owners or ()):
            self._prompts.tell(player, rules.messages["not_yours"])
        elif (worn := self._worn_at_death.pop(corpse.serial, None)) is not None:
            for pile in list(corpse.contents.values()):
                self._items.take_out(player, pile)
                if pile.serial in worn and pile.kind.layer not in player.worn:
                    self._items.wear(player, pile)
                else:
                    self._items.hand_over(player, pile)
            self._prompts.tell(player, rules.messages["recovered"])
            self._vitals.send_status(player)
            self._items.decay(corpse)
        else:
            self._items.show_contents(player, corpse)

    def _carve(self, rules: FightingRules, player: Player, blade: ItemStack, corpse: ItemStack) -> bool:
        if corpse.owners is None:
            return False
        if player.serial not in corpse.owners:
            self._prompts.tell(player, rules.messages["not_yours"])
        else:
            goods = self._uncarved.pop(corpse.serial, {})
            self._fill(corpse, goods, "carved")
            self._prompts.tell(player, rules.messages["carved" if goods else "nothing_to_carve"])
        return True

    def ghost_stepped(self, player: Player, from_x: int, from_y: int) -> None:
        """Only stepping into a healer's reach brings the offer. Standing there does not."""
        if not (rules := self._game.resurrection):
            return
        for healer in self._visibility.near(player.x, player.y, rules.reach):
            is_a_healer = isinstance(healer, Shopkeeper) and healer.kind.id == rules.vendor
            has_come = is_a_healer and healer.distance(from_x, from_y) > rules.reach
            if has_come and self._visibility.can_reach(player, healer.x, healer.y, rules.reach):
                accept = self._game.labels[rules.accept], 1, partial(self._resurrect, player, rules)
                self._prompts.show_menu(player, [accept], [])

    def _resurrect(self, player: Player, rules: Resurrection) -> None:
        player.dead, player.body = False, self._game.character.body
        player.pools = [rules.hits, self._vitals.maximum(player, STAMINA), 0]
        for pool in (HITS, STAMINA, MANA):
            self._vitals.change(player, pool, 0)
        self._visibility.refresh(player)
