"""Works out from the game facts what a profession's `trade` leaves unsaid: what it must buy, and which are products."""

from anima_engine.base.json_type import Json
from anima_engine.compiler.source.nodes import Map, texts_at
from anima_engine.game.index import Game


def trade_values(trade: Map, game: Game) -> Json:
    """For the rule file that comes with `trade`, which says what each of these is."""
    gather, make = (
        [game.interactions[id] for id in texts_at(trade, key) if id in game.interactions] for key in ("gather", "make")
    )
    # A later stage's materials are bought first, or the first stage would go on for ever.
    jobs = [*gather, *reversed(make)]
    own = {item for each in jobs for item in each.yields}
    for_sale = {item for vendor in game.vendors.values() for item in vendor.sells}

    def is_bought(name: str) -> bool:
        items = game.members.get(name, [])
        return own.isdisjoint(items) and not for_sale.isdisjoint(items)

    materials = [name for each in jobs for name in each.consumes if is_bought(name)]
    ends = [each.id for each in make if not any(game.feeds(each, other) for other in make if other is not each)]
    products = ends if len(ends) > 1 else []
    return {
        "jobs": [each.id for each in jobs],
        "stages": [each.id for each in make if each.id not in products],
        "products": products,
        "tools": [each.use for each in jobs if is_bought(each.use) and each.use not in materials],
        "materials": list(dict.fromkeys(materials)),
        "currency": game.trade.currency,
    }
