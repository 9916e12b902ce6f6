"""What a character asks of players and pays them: its persona's prices, kept to where nobody can farm it."""

from anima_engine.agent.core.state import State, for_good, on
from anima_engine.game.vendor_prices import least_asked, most_paid
from anima_engine.protocol import events


class Prices(State):
    # The latest that it has seen, by item and then by kind of vendor.
    _asked: dict[str, dict[str, int]] = for_good({}, "prices.asked")
    _paid: dict[str, dict[str, int]] = for_good({}, "prices.paid")

    def read_plan(self) -> None:
        game, persona = self.context.game, self.context.persona
        self._floors = {item: max(price, most_paid(game, item)) for item, price in persona.wares.items()}
        self._ceilings: dict[str, int] = {}
        for item, price in persona.buys.items():
            others = least_asked(game, item), persona.wares.get(item), persona.fellows_ask.get(item)
            self._ceilings[item] = min([price, *filter(None, others)])

    def asks(self, ware: str) -> int:
        return max([self._floors[ware], *self._paid.get(ware, {}).values()])

    def pays(self, item: str) -> int:
        return min([self._ceilings[item], *self._asked.get(item, {}).values()])

    @on(events.BuyList, events.SellList)
    def _see(self, listing: events.BuyList | events.SellList) -> None:
        is_asked = isinstance(listing, events.BuyList)
        seen, dealt_in = (self._asked, self._ceilings) if is_asked else (self._paid, self._floors)
        if dealt_in and (vendor := self.context.beliefs.mobiles.get(listing.vendor)):
            for offer in sorted(listing.offers, key=lambda each: each.price, reverse=is_asked):  # the worst comes last
                if (item := self.context.game.identify(offer.graphic, offer.hue)) in dealt_in and offer.price:
                    seen.setdefault(item, {})[vendor.kind] = offer.price
