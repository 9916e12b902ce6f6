"""The prices past which a player could shuttle goods between a character and a vendor, and gain on every trip."""

from math import ceil

from anima_engine.game.index import Game


def least_asked(game: Game, item: str) -> int | None:
    """By any vendor anywhere, for the item or for one that looks the same. None if nobody sells it."""
    prices = [vendor.sells[item].price for vendor in game.vendors.values() if item in vendor.sells]
    elsewhere = game.prices_elsewhere.get(item)
    return min([*prices, *([elsewhere.asked] if elsewhere and elsewhere.asked else [])], default=None)


def most_paid(game: Game, item: str) -> int:
    """By any vendor anywhere, for the best that a crafter can make."""
    elsewhere = game.prices_elsewhere.get(item)
    prices = [(elsewhere and elsewhere.paid) or 0, *(vendor.buys.get(item, 0) for vendor in game.vendors.values())]
    return ceil(max(prices) * (1 + game.trade.exceptional_bonus)) if game.items[item].quality_pays else max(prices)
