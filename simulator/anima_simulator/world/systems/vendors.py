"""Vendors: their stock, their prices, and their straying about the shop."""

from functools import partial

from anima_engine.base.geometry import OFFSETS
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import ItemStack, Player, Shopkeeper, Ware
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.banking import Banking
from anima_simulator.world.systems.movement import Movement

BUY, SELL = 1, 2  # entries of the context menu
_SELDOM_MS = 120_000
_STRAY_MS = (4_000, 20_000)
_NAMES = ("Abe", "Bea", "Cal", "Dot", "Eli", "Fay", "Gus", "Ida", "Jed", "Kay", "Lew")


class Vendors(System):
    def __init__(self, core: Core, movement: Movement, banking: Banking) -> None:
        super().__init__(core)
        self._movement, self._banking = movement, banking
        self._rules, self._rng = core.game.trade, core.rng("vendors")
        self.shopkeepers: list[Shopkeeper] = []
        self.animal_bought: Signal[[Player, str]] = Signal()

    def spawn(self, vendor: str, at: tuple[int, int, int]) -> None:
        kind = self._game.vendors[vendor]
        notoriety = events.INNOCENT if self._game.server.vendors_look_like_players else events.INVULNERABLE
        keeper = Shopkeeper(self._serials.new(), "", self._game.character.body, notoriety, at)
        keeper.name, keeper.title = _NAMES[keeper.serial % len(_NAMES)], kind.title
        keeper.kind, keeper.rouse = kind, partial(self._stray, keeper)
        keeper.wares = {
            self._serials.new_for_item(): Ware(item, ware.price, ware.commodity, ware.stock, ware.stock)
            for item, ware in kind.sells.items()
            if ware.chance is None or self._rng.chance(ware.chance)
        }
        keeper.animals = {self._serials.new(): animal for animal in kind.animals or ()}
        self.shopkeepers.append(keeper)
        self._visibility.add(keeper)

    def _stray(self, keeper: Shopkeeper) -> None:
        direction = self._rng.between(0, 7)
        watchers = self._visibility.players_near(keeper.x, keeper.y, self._game.server.sight)
        keeper.roused = bool(watchers) and self._visibility.holds(keeper)
        if keeper.roused:
            x, y = keeper.x + OFFSETS[direction][0], keeper.y + OFFSETS[direction][1]
            if max(abs(x - keeper.post[0]), abs(y - keeper.post[1])) <= self._rules.stray:
                self._movement.step_npc(keeper, direction)
            self._clock.after(_SELDOM_MS if self._is_coarse else self._rng.between(*_STRAY_MS), self._stray, keeper)

    def _at_hand(self, player: Player, serial: int, reach: int) -> Shopkeeper | None:
        keeper = player.in_view.get(serial)
        near = isinstance(keeper, Shopkeeper) and player.distance(keeper.x, keeper.y) <= reach and not player.dead
        return keeper if near and isinstance(keeper, Shopkeeper) else None

    def entries(self, player: Player, serial: int) -> tuple[tuple[int, int], ...]:
        if self._rules.no_menus or not self._at_hand(player, serial, self._game.server.sight):
            return ()
        return (self._rules.buy_label, BUY), (self._rules.sell_label, SELL)

    def hear(self, player: Player, speech: commands.Say) -> None:
        if spoken := self._rules.by_speech:
            phrases = (BUY, spoken.buy), (SELL, spoken.sell)
            entry = next((each for each, phrase in phrases if phrase.keyword in speech.keywords), 0)
            for keeper in self._visibility.near(player.x, player.y, spoken.reach) if entry else ():
                if isinstance(keeper, Shopkeeper) and speech.text.startswith(keeper.name):
                    self.pick(player, commands.PickContextMenu(keeper.serial, entry))
                    break

    def pick(self, player: Player, command: commands.PickContextMenu) -> None:
        keeper = self._at_hand(player, command.serial, self._rules.menu_reach)
        if keeper and command.entry == BUY:
            self._restock(keeper)
            in_stock = ((serial, self._game.items[it.item], it) for serial, it in keeper.wares.items() if it.left)
            offers = (
                events.Offer(serial, item.graphics[0], item.hue or 0, ware.left, self.asks(ware))
                for serial, item, ware in in_stock
            )
            prices, creatures = keeper.kind.animals or {}, self._game.creatures
            animals = (
                events.Offer(serial, creatures[id].bodies[0], 0, 1, prices[id]) for serial, id in keeper.animals.items()
            )
            player.send(events.BuyList(keeper.serial, (*offers, *animals)))
        elif keeper and command.entry == SELL:
            wanted = [pile for pile in player.pack.inside() if pile.kind.id in keeper.kind.buys and not pile.contents]
            if wanted:
                offers = (
                    events.Offer(pile.serial, *pile.look, pile.amount, self.pays(keeper, pile)) for pile in wanted
                )
                player.send(events.SellList(keeper.serial, tuple(offers)))
            else:
                self._prompts.tell(player, self._rules.messages["nothing_to_sell"], speaker=keeper.serial)

    def _restock(self, keeper: Shopkeeper) -> None:
        rules, now_ms = self._rules, self._clock.now_ms
        if now_ms - keeper.restocked_ms < rules.restock_ms:
            return
        keeper.restocked_ms = now_ms
        for ware in keeper.wares.values():
            if not ware.left and not ware.commodity:
                ware.most = min(ware.most * 2, rules.most_stock)
            elif not ware.commodity and ware.most > rules.least_stock and ware.left >= ware.most // 2:
                ware.most //= 2
            ware.left = ware.most

    def asks(self, ware: Ware) -> int:
        if not ware.commodity:
            return ware.price
        step = self._rules.price_step
        return max(ware.price + ware.bought // step - ware.sold // step, self._rules.least_price)

    def pays(self, keeper: Shopkeeper, pile: ItemStack) -> int:
        if ware := _commodity(keeper, pile.kind.id):
            return max(int(self.asks(ware) * self._rules.commodity_pays), 1)
        price = keeper.kind.buys[pile.kind.id]
        pays_more = pile.exceptional and pile.kind.quality_pays
        return int(price * (1 + self._rules.exceptional_bonus)) if pays_more else price

    def buy(self, player: Player, command: commands.Buy) -> None:
        rules = self._rules
        keeper = self._at_hand(player, command.vendor, rules.reply_reach)
        if keeper is None:
            return
        wares = keeper.wares
        wanted = [(wares[serial], amount) for serial, amount in dict(command.order).items() if serial in wares]
        order = [(ware, min(amount, ware.left)) for ware, amount in wanted if amount > 0 and ware.left]
        animals = [keeper.animals[serial] for serial, _ in command.order if serial in keeper.animals]
        cost = sum(self.asks(ware) * amount for ware, amount in order)
        cost += sum((keeper.kind.animals or {})[each] for each in animals)
        if not (order or animals) or not self._banking.take_payment(player, cost):
            self._prompts.tell(player, rules.messages["too_poor" if cost else "nothing_bought"], speaker=keeper.serial)
            return
        for animal in animals:
            self.animal_bought.emit(player, animal)
        player.send(events.TradeClosed(keeper.serial))
        for ware, amount in order:
            ware.left, ware.bought = ware.left if ware.commodity else ware.left - amount, ware.bought + amount
            self._items.give(player, ware.item, amount, "bought")
        self._vitals.send_status(player)

    def sell(self, player: Player, command: commands.Sell) -> None:
        rules = self._rules
        keeper = self._at_hand(player, command.vendor, rules.reply_reach)
        if keeper is None or len(command.order) > rules.most_entries:
            return
        takings = 0
        for serial, amount in command.order:
            pile = self._items.piles.get(serial)
            if pile and pile.outermost() is player.pack and amount > 0 and pile.kind.id in keeper.kind.buys:
                sold = min(amount, pile.amount)
                takings += self.pays(keeper, pile) * sold
                if ware := _commodity(keeper, pile.kind.id):
                    ware.sold += sold
                self._items.destroy(player, pile, sold, "sold")
        player.send(events.TradeClosed(keeper.serial))
        self._items.give(player, rules.currency, takings, "sold")
        self._vitals.send_status(player)


def _commodity(keeper: Shopkeeper, item: str) -> Ware | None:
    return next((ware for ware in keeper.wares.values() if ware.commodity and ware.item == item), None)
