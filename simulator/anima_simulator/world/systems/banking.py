"""Bankers, who act on keywords and ignore words, and the account that gold turns into."""

from anima_engine.protocol import commands
from anima_simulator.world.core.entities import ItemStack, Player, Shopkeeper
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.item_handling import ItemHandling


class Banking(System):
    def __init__(self, core: Core, item_handling: ItemHandling) -> None:
        super().__init__(core)
        self._rules, self._currency = core.game.banking, core.game.trade.currency
        self._pays_from = core.game.trade.bank_pays_from or 0
        self._hearing = core.game.server.hearing
        if not self._rules.keeps_coins:
            item_handling.bank_drops[self._currency] = self._deposit

    def _coins(self, player: Player) -> list[ItemStack]:
        return [pile for pile in player.bank.inside() if pile.kind.id == self._currency]

    def savings(self, player: Player) -> int:
        return player.balance + sum(pile.amount for pile in self._coins(player))

    def hear(self, player: Player, speech: commands.Say) -> None:
        rules = self._rules
        near = self._visibility.near(player.x, player.y, rules.reach)
        teller = next((each for each in near if isinstance(each, Shopkeeper) and each.kind.id == rules.vendor), None)
        if teller is None:
            return
        if rules.open.keyword in speech.keywords:
            player.bank_open = True
            self._items.show(player, player.bank)
            self._items.show_contents(player, player.bank)
        elif rules.balance.keyword in speech.keywords:
            savings = f"{self.savings(player):,}"
            for listener in self._visibility.players_near(teller.x, teller.y, self._hearing):
                self._prompts.tell(listener, rules.messages["balance"], "0", savings, speaker=teller.serial)
        elif rules.withdraw.keyword in speech.keywords and (digits := speech.text.rpartition(" ")[2]).isdecimal():
            self._withdraw(player, int(digits), teller)

    def _withdraw(self, player: Player, gold: int, teller: Shopkeeper) -> None:
        rules = self._rules
        if not 0 < gold <= min(self.savings(player), rules.most_withdrawn):
            self._prompts.tell(player, rules.messages["too_little"], speaker=teller.serial)
            return
        self.charge(player, gold, "banked")
        self._prompts.tell(player, rules.messages["withdrawn"], speaker=teller.serial)
        self._items.give(player, self._currency, gold, "banked")
        self._vitals.send_status(player)

    def _deposit(self, player: Player, coins: ItemStack) -> None:
        self._prompts.tell(player, self._rules.messages["deposited"], f"{coins.amount:,}")
        self.charge(player, -coins.amount, "banked")
        self._items.destroy(player, coins, coins.amount, "banked")

    def take_payment(self, player: Player, gold: int) -> bool:
        """All from the backpack, or else all from the account."""
        if gold <= self._items.count(player, self._currency):
            self._items.consume(player, self._currency, gold, "bought")
        elif self._pays_from <= gold <= self.savings(player):
            self.charge(player, gold, "bought")
        else:
            return False
        return True

    def charge(self, player: Player, gold: int, cause: str) -> None:
        for pile in self._coins(player):
            if (taken := min(pile.amount, gold)) > 0:
                self._items.destroy(player, pile, taken, cause)
                gold -= taken
        player.balance -= gold
        self._items.ledger[cause, self._currency] -= gold
