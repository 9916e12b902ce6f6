"""Vendors: their titles, their stock and their prices."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.importing.csharp.classes import Class
from anima_engine.importing.csharp.values import Call, New, TypeOf, numbers, options
from anima_engine.importing.items import Items
from anima_engine.importing.server_tree import ServerTree

_COMMODITY_STOCK, _COMMODITY_PAYS = 500, 0.75


def read_vendors(tree: ServerTree, items: Items) -> dict[str, Json]:
    vendors = {}
    for of in tree.classes.descended_from("BaseVendor"):
        if not (made := tree.reader.build(of)):
            continue  # it cannot be spawned
        stock = [each for each in tree.reader.calls_in(made, "InitSBInfo") if each.name == "Add" and each.arguments]
        titles = (each for value in (made.fields.get("Title"), *made.passed_on) for each in options(value))
        title = next((each for each in titles if isinstance(each, str) and each.strip()), "")
        if not title:
            if stock:
                tree.count("vendors", False)
                tree.doubt(of.where(), f"The vendor {of.name} has no title to be known by, so it is left out.")
            continue
        vendor: Json = {"title": title.strip(), "sells": {}, "buys": {}, "animals": {}}
        lists = ((call, each) for call in stock for each in options(call.arguments[0]))
        understood = [_add_list(tree, items, of, vendor, call, each) for call, each in lists]
        tree.count("vendors", all(understood))
        for item, ware in vendor["sells"].items():
            if ware.get("commodity") and item in vendor["buys"]:
                vendor["buys"][item] = max(int(ware["price"] * _COMMODITY_PAYS), 1)
        vendors[items.name_of(of.name)] = {key: value for key, value in vendor.items() if value}
    return vendors


def _entries(tree: ServerTree, shop: Class, arguments: list[Any], side: str) -> Iterator[Call]:
    made = tree.reader.build(shop, arguments)
    listing = tree.reader.read(made, side) if made else None
    of = tree.classes.named(listing.name, shop) if isinstance(listing, New) else None
    if of and (filled := tree.reader.build(of, listing.arguments if listing else [])):
        yield from (each for each in filled.calls if each.name == "Add" and each.arguments)


def _add_list(tree: ServerTree, items: Items, of: Class, vendor: Json, call: Call, listed: Any) -> bool:
    shop = tree.classes.named(listed.name, of) if isinstance(listed, New) else None
    sides = "BuyInfo", "SellInfo"
    if shop is None or not any(next(_entries(tree, shop, listed.arguments, side), None) for side in sides):
        tree.doubt(call.where, "This list of wares is empty, or not understood.")
        return False
    for entry in _entries(tree, shop, listed.arguments, "BuyInfo"):
        chance = None if call.chance is None or entry.chance is None else call.chance * entry.chance
        if chance is None:
            doubt = "Anima cannot tell whether this is stocked, and assumes that half of these vendors have it."
            tree.doubt(entry.where if call.chance else call.where, doubt)
        tree.count("wares and offers", was_read := _add_ware(tree, items, vendor, entry.arguments[0], chance or 0.5))
        if not was_read:
            tree.doubt(entry.where, "This ware is not understood, so it is left out.")
    for entry in _entries(tree, shop, listed.arguments, "SellInfo"):
        kind, *price = entry.arguments
        if isinstance(kind, TypeOf) and (paid := numbers([*price, None][0])) and (id := items.id_of(kind.name)):
            tree.count("wares and offers", True)
            if id not in vendor["buys"] or items.name_of(kind.name) == id:
                vendor["buys"][id] = max(int(paid[0]), 1)
        else:
            tree.count("wares and offers", False)
            tree.doubt(entry.where, "This offer is not understood, so it is left out.")
    return True


def _add_ware(tree: ServerTree, items: Items, vendor: Json, ware: Any, chance: float) -> bool:
    given = ware.arguments if isinstance(ware, New) else []
    place = next((place for place, each in enumerate(given) if isinstance(each, TypeOf)), len(given))
    figures = [found for each in given[place + 1 :] if (found := numbers(each))]
    if len(figures) < 3:
        return False
    name, (price, stock, graphic) = given[place].name, (max(int(median(each)), 1) for each in figures[:3])
    if ware.name == "AnimalBuyInfo":
        vendor["animals"][items.name_of(name)] = price
        return True
    is_a_drink = ware.name == "BeverageBuyInfo"  # its look hangs on what is in it
    if not (id := items.with_look(graphic) if is_a_drink else items.id_of(name, graphic)):
        return bool(is_a_drink)
    facts: Json = {"price": price, "stock": stock}
    if given[-1] is True and tree.server == "servuo" and tree.is_from("aos"):
        facts |= {"stock": _COMMODITY_STOCK, "commodity": True}
    if known := vendor["sells"].get(id):
        chance += known.pop("chance", 1)
        facts = facts if items.name_of(name) == id and price < known["price"] else known
    vendor["sells"][id] = facts | ({"chance": round(chance, 2)} if chance < 0.99 else {})
    return True
