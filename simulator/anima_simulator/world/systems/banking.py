"""Bankers, who act on keywords and ignore words, and the account that gold turns into."""

from typing import TYPE_CHECKING

from anima_engine.protocol import commands
from anima_simulator.world.core.entities import ItemStack, Player
from anima_simulator.world.systems.vendors import Shopkeeper

if TYPE_CHECKING:
    from anima_simulator.world.world import World


class Banking:
    def __init__(self, world: "World") -> None:
        self._world, self._rules, self._currency = world, world.game.banking, world.game.trade.currency

    def hear(self, player: Player, speech: commands.Say) -> None:
        world, rules = self._world, self._rules
        near = world.sight.near(player.x, player.y, rules.reach)
        teller = next((each for each in near if isinstance(each, Shopkeeper) and each.kind.id == rules.vendor), None)
        if teller is None:
            return
        if rules.open["keyword"] in speech.keywords:
            player.bank_open = True
            world.goods.show(player, player.bank)
            world.goods.show_contents(player, player.bank)
        elif rules.balance["keyword"] in speech.keywords:
            world.tell(player, rules.messages["balance"], "0", f"{player.balance:,}", speaker=teller.serial)
        elif rules.withdraw["keyword"] in speech.keywords and (digits := speech.text.rpartition(" ")[2]).isdecimal():
            self._withdraw(player, int(digits), teller)

    def _withdraw(self, player: Player, gold: int, teller: Shopkeeper) -> None:
        world, rules = self._world, self._rules
        if not 0 < gold <= min(player.balance, rules.most_withdrawn):
            world.tell(player, rules.messages["too_little"], speaker=teller.serial)
            return
        self.charge(player, gold, "banked")
        world.tell(player, rules.messages["withdrawn"], speaker=teller.serial)
        world.goods.give(player, self._currency, gold, "banked")
        world.vitals.send_status(player)

    def deposit(self, player: Player, coins: ItemStack) -> None:
        self._world.tell(player, self._rules.messages["deposited"], f"{coins.amount:,}")
        self.charge(player, -coins.amount, "banked")
        self._world.goods.destroy(player, coins, coins.amount, "banked")

    def charge(self, player: Player, gold: int, cause: str) -> None:
        player.balance -= gold
        self._world.goods.ledger[cause, self._currency] -= gold
