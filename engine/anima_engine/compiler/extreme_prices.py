"""The least that any vendor asks for an item, and the most that any pays, with those that the plan leaves out."""

from collections.abc import Collection

from anima_engine.base.json_type import Json
from anima_engine.compiler.source.world_catalogue import Tables


def _look_alike(one: Json, other: Json) -> bool:
    return one.get("hue", 0) == other.get("hue", 0) and not set(one["graphics"]).isdisjoint(other.get("graphics", ()))


def extreme_prices(names: Collection[str], game: Json, catalogue: Tables) -> Json:
    """For those items and groups. A player can pass off anything that looks the same as the item."""
    items = catalogue.get("items", {}) | game["items"]
    vendors = (catalogue.get("vendors", {}) | game["vendors"]).values()
    aliased = {*names, *(catalogue.get("aliases", {}).get(name) for name in names)}
    found: Json = {}
    for id, item in game["items"].items():
        if not aliased.isdisjoint([id, *item.get("groups", ())]):
            alike = [other for other, each in items.items() if _look_alike(item, each)]
            asked = [each["sells"][it]["price"] for each in vendors for it in alike if it in each.get("sells", ())]
            paid = [each["buys"][id] for each in vendors if id in each.get("buys", ())]
            prices = {"asked": min(filter(None, asked), default=0), "paid": max(paid, default=0)}
            found[id] = {key: price for key, price in prices.items() if price}
    return found
