"""Reads a server's own files, and gives the catalogue of its world."""

from pathlib import Path

from anima_engine.base.json_type import Json
from anima_engine.importing import client_files
from anima_engine.importing.crafts import read_crafts
from anima_engine.importing.creatures import read_creatures
from anima_engine.importing.items import Items
from anima_engine.importing.places import Places
from anima_engine.importing.server_tree import ServerTree
from anima_engine.importing.spells import read_spells
from anima_engine.importing.vendors import read_vendors


def read_world(tree: ServerTree, base: Json, names: dict[str, str], client: Path | None) -> dict[str, Json]:
    """By section. `base` holds the game facts that are written by hand, whose ids are kept."""
    items = Items(tree, base, names)
    for name in names:  # first, so that these are the names that their looks go by
        if "Item" in tree.classes.ancestry(name) and "FarmableCrop" not in tree.classes.ancestry(name):
            items.id_of(name)
    vendors, spells = read_vendors(tree, items), read_spells(tree, items)
    crafts, recipes = read_crafts(tree, items, base, names)
    creatures, ids = read_creatures(tree, items, names)
    vendors = {id: each for id, each in vendors.items() if id not in items.items}
    for vendor in vendors.values():
        if animals := {id: price for id, price in vendor.pop("animals", {}).items() if id in creatures}:
            vendor["animals"] = animals
    places = Places(tree, items, base, names)
    places.add_spawns(vendors, creatures, ids)
    places.add_decoration()
    if client:
        client_files.add_tile_data(items, client)
    taken = {*items.items, *vendors, *creatures}
    return {
        "items": items.items,
        "aliases": {name: id for name, id in items.aliases.items() if name not in taken},
        "weapons": items.weapons,
        "vendors": vendors,
        "crafts": crafts,
        "recipes": recipes,
        "spells": spells,
        "creatures": creatures,
        "wildlife": places.wildlife,
        "guarded": places.guarded,
        "links": places.links(),
        "locations": places.locations,
        "wording": client_files.wording(client) if client else {},
    }
