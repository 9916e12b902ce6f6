"""What the client's own files add: names and weights from its tile data, and the words of its messages."""

import re
from pathlib import Path

from anima_engine.importing.items import Items
from anima_engine.terrain.mapfiles.client_data import TileData, read_cliloc


def add_tile_data(items: Items, folder: Path) -> None:
    """What the server's code says comes first, as on the server."""
    files = TileData.in_folder(folder)
    taken = {*items.items, *items.aliases}
    for id, item in items.items.items():
        _, weight, layer, _, name = files.item(item["graphics"][0])
        if 0 < weight < 255:
            item.setdefault("weight", weight)
        if 0 < layer < 25 and (item.get("quality_pays") or id in items.weapons):
            item.setdefault("layer", layer)
        written = name.partition(b"\0")[0].decode("ascii", "ignore").lower()
        spoken = "_".join(re.findall("[a-z]+", re.sub("%[^%]*%?", "", written)))
        if spoken and spoken not in taken:
            items.aliases.setdefault(spoken, id)


def wording(folder: Path) -> dict[str, str]:
    """By message number. Empty if the client has no list that can be read."""
    return {str(number): words for number, words in (read_cliloc(folder) or {}).items() if words}
