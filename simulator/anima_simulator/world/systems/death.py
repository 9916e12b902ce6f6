"""Death, corpses, and the healers who undo it."""

from functools import partial
from typing import TYPE_CHECKING

from anima_engine.game.model import FightingRules, Resurrection
from anima_engine.protocol import events
from anima_simulator.world.core.entities import HITS, MANA, STAMINA, ItemStack, Mobile, Player
from anima_simulator.world.systems.creatures import Beast
from anima_simulator.world.systems.vendors import Shopkeeper

if TYPE_CHECKING:
    from anima_simulator.world.world import World


class Dying:
    def __init__(self, world: "World") -> None:
        self._world, self._rules, self._rng = world, world.game.fighting, world.rng("loot")
        self._uncarved: dict[int, dict[str, int]] = {}  # by corpse
        self._worn_at_death: dict[int, set[int]] = {}  # by a player's corpse
        if self._rules:
            world.handling.on_use(self._rules.corpse, partial(self._open, self._rules))
            world.handling.on_aim(self._rules.blade, partial(self._carve, self._rules))

    def _corpse(self, rules: FightingRules, body: Mobile, owners: set[int]) -> ItemStack:
        world = self._world
        corpse = world.goods.create(rules.corpse, body.body, "died")  # a corpse's amount is its body
        corpse.fixed, corpse.owners = True, owners
        world.goods.lay_down(corpse, body.x, body.y, body.z)
        world.clock.after(rules.corpse_lasts_ms, self._rot, corpse)
        return corpse

    def _rot(self, corpse: ItemStack) -> None:
        self._uncarved.pop(corpse.serial, None)
        self._worn_at_death.pop(corpse.serial, None)
        self._world.goods.decay(corpse)

    def slay(self, beast: Beast) -> None:
        world, kind = self._world, beast.kind
        if self._rules:
            corpse = self._corpse(self._rules, beast, beast.hurt_by)
            loot = {item: 1 for item, chance in (kind.drops or {}).items() if self._rng.chance(chance)}
            self._fill(corpse, {world.game.trade.currency: self._rng.between(*kind.gold or (0, 0)), **loot}, "dropped")
            self._uncarved[corpse.serial] = kind.carves or {}
            for player in world.sight.players_near(beast.x, beast.y, world.game.server.sight):
                player.send(events.Died(beast.serial, corpse.serial))
        world.creatures.remove(beast)

    def _fill(self, corpse: ItemStack, goods: dict[str, int], cause: str) -> None:
        for item, amount in goods.items():
            if amount:
                self._world.goods.tuck(self._world.goods.create(item, amount, cause), corpse)

    def die(self, player: Player) -> None:
        world = self._world
        world.fighting.face(player, None)
        if self._rules:
            world.handling.put_back(player)
            corpse = self._corpse(self._rules, player, {player.serial})
            self._worn_at_death[corpse.serial] = {pile.serial for pile in player.worn.values()}
            for pile in (*player.worn.values(), *player.pack.contents.values()):
                if not pile.kind.kept_in_death:
                    world.goods.take_out(player, pile)
                    world.goods.tuck(pile, corpse)
        player.dead, player.body, player.casting = True, world.game.character.ghost_bodies[0], 0
        world.vitals.send_status(player)
        if player.online:
            world.sight.refresh(player)

    def _open(self, rules: FightingRules, player: Player, corpse: ItemStack) -> None:
        world = self._world
        if player.serial not in (corpse.owners or ()):
            world.tell(player, rules.messages["not_yours"])
        elif (worn := self._worn_at_death.pop(corpse.serial, None)) is not None:
            for pile in list(corpse.contents.values()):
                world.goods.take_out(player, pile)
                if pile.serial in worn and pile.kind.layer not in player.worn:
                    world.goods.wear(player, pile)
                else:
                    world.goods.hand_over(player, pile)
            world.tell(player, rules.messages["recovered"])
            world.vitals.send_status(player)
            world.goods.decay(corpse)
        else:
            world.goods.show_contents(player, corpse)

    def _carve(self, rules: FightingRules, player: Player, blade: ItemStack, corpse: ItemStack) -> bool:
        if corpse.owners is None:
            return False
        if player.serial not in corpse.owners:
            self._world.tell(player, rules.messages["not_yours"])
        else:
            goods = self._uncarved.pop(corpse.serial, {})
            self._fill(corpse, goods, "carved")
            self._world.tell(player, rules.messages["carved" if goods else "nothing_to_carve"])
        return True

    def ghost_stepped(self, player: Player, from_x: int, from_y: int) -> None:
        """Only stepping into a healer's reach brings the offer. Standing there does not."""
        world, rules = self._world, self._world.game.resurrection
        for healer in world.sight.near(player.x, player.y, rules.reach) if rules else ():
            if (
                rules
                and isinstance(healer, Shopkeeper)
                and healer.kind.id == rules.vendor
                and healer.distance(from_x, from_y) > rules.reach
                and world.sight.can_reach(player, healer.x, healer.y, rules.reach)
            ):
                accept = world.game.labels[rules.accept], 1, partial(self._resurrect, player, rules)
                world.handling.show_menu(player, [accept], [])

    def _resurrect(self, player: Player, rules: Resurrection) -> None:
        world = self._world
        player.dead, player.body = False, world.game.character.body
        player.pools = [rules.hits, world.vitals.most(player, STAMINA), 0]
        for pool in (HITS, STAMINA, MANA):
            world.vitals.change(player, pool, 0)
        world.sight.refresh(player)
