"""What vendors ask and pay: as the game facts say, until a character has seen otherwise."""

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.game.index import Game
from anima_engine.game.model import Vendor
from anima_engine.protocol import events


class Prices:
    def __init__(self, game: Game, beliefs: Beliefs) -> None:
        self._game, self._beliefs = game, beliefs
        self._asked: dict[tuple[str, str], int] = {}
        self._paid: dict[tuple[str, str], int] = {}
        beliefs.subscribe(events.BuyList, lambda listing: self._see(listing, self._asked))
        beliefs.subscribe(events.SellList, lambda listing: self._see(listing, self._paid))

    def asks(self, vendor: Vendor, item: str) -> int:
        return self._asked.get((vendor.id, item)) or int(vendor.sells[item].price)

    def pays(self, vendor: Vendor, item: str) -> int:
        """For a piece of ordinary quality."""
        usual = vendor.buys[item]
        return usual if self._game.items[item].quality_pays else self._paid.get((vendor.id, item), usual)

    def _see(self, listing: events.BuyList | events.SellList, seen: dict[tuple[str, str], int]) -> None:
        if vendor := self._beliefs.mobiles.get(listing.vendor):
            for offer in sorted(listing.offers, key=lambda each: -each.price):
                seen[vendor.kind, self._game.identify(offer.graphic, offer.hue)] = offer.price
