"""What vendors ask and pay: as the game facts say, until a character has seen otherwise."""

from typing import NamedTuple

from anima_engine.agent.core import signals
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.income import Income
from anima_engine.game.model import Vendor
from anima_engine.journal import records
from anima_engine.protocol import events

_STALL_AND_LOGIN_MS = 300_000


class VendorDeal(NamedTuple):
    vendor: str
    is_a_sale: bool
    goods: dict[str, int]
    gold: int


class Vendors(State):
    # A deal that was sent and has had no answer, with what the character carried before, and when.
    unanswered: tuple[VendorDeal, dict[str, int], int] | None = for_the_run(None)
    answer_only_speech: bool = for_the_run(False)  # as it has found
    _asked: dict[tuple[str, str], int] = for_the_run({})
    _paid: dict[tuple[str, str], int] = for_the_run({})

    def asks(self, vendor: Vendor, item: str) -> int:
        return self._asked.get((vendor.id, item)) or int(vendor.sells[item].price)

    def pays(self, vendor: Vendor, item: str) -> int:
        """For a piece of ordinary quality."""
        usual = vendor.buys[item]
        return usual if self.context.game.items[item].quality_pays else self._paid.get((vendor.id, item), usual)

    @on(events.BuyList, events.SellList)
    def _see(self, listing: events.BuyList | events.SellList) -> None:
        seen = self._asked if isinstance(listing, events.BuyList) else self._paid
        if vendor := self.context.beliefs.mobiles.get(listing.vendor):
            for offer in sorted(listing.offers, key=lambda each: -each.price):
                seen[vendor.kind, self.context.game.identify(offer.graphic, offer.hue)] = offer.price

    @on(signals.LookedAround)
    def _book_an_unanswered_deal(self, signal: signals.LookedAround) -> None:
        """A server whose output has stalled still carries out what it is sent."""
        context, carried = self.context, self.context.inventory.carried
        unanswered, self.unanswered = self.unanswered, None
        if unanswered is None or context.now_ms - unanswered[2] > _STALL_AND_LOGIN_MS:
            return
        deal, before, _ = unanswered
        sign = -1 if deal.is_a_sale else 1
        if all(carried(item) == before.get(item, 0) + sign * count for item, count in deal.goods.items()):
            kind = records.Sold if deal.is_a_sale else records.Bought
            context.record(kind, vendor=deal.vendor, goods=deal.goods, gold=deal.gold)
            context[Income].add(-sign * deal.gold)
