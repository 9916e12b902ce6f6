"""Writes the sketched terrain as client map files, so that a test server can stand on the same ground."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import replacing
from anima_engine.base.json_type import Json
from anima_engine.base.structs import to_json
from anima_engine.base.units import duration_ms
from anima_engine.game.index import Game
from anima_engine.plan.model import Plan
from anima_engine.plan.places import Location
from anima_engine.terrain.mapfiles import layout as layout
from anima_engine.terrain.sketch import Sketch

PLACES_FILE = "places.json"
_FORMAT, _VERSION = "anima-places", 1
# ServUO searches the sea for room for its events, and never stops if there is none. So the land is an island,
# and Tokuno, which it searches too, is all sea.
_TOKUNO = 4
_SHORE_BLOCKS, _SEA_LEVEL = 32, -5
_NO_STATICS = layout.INDEX_ENTRY.pack(-1, -1, -1)


def export_maps(plan: Plan, folder: Path) -> list[str]:
    """The names of the files written. None takes its place until all are whole."""
    game = Game(plan.game)
    sketch = Sketch(game, plan.locations)
    facets = sorted({0, 1, _TOKUNO, game.server.facet})
    names = [f"{stem}{facet}.mul" for facet in facets for stem in ("map", "staidx", "statics")]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        present = {path.name.lower() for path in folder.iterdir()}
    except OSError as error:
        raise AnimaError(f"Cannot make the folder {folder}: {error.strerror}. Name another.") from None
    if PLACES_FILE not in present and any(name.endswith((".mul", ".uop")) for name in present):
        raise AnimaError(f"{folder} holds map files that Anima did not write. Name an empty folder.")
    with ExitStack() as stack:
        files = {name: stack.enter_context(replacing(folder / name)) for name in (*names, "tiledata.mul", PLACES_FILE)}
        for place, facet in enumerate(facets):
            _write_facet(game, sketch, plan.locations, facet, *(files[name] for name in names[3 * place :][:3]))
        files["tiledata.mul"].write(_tiledata(game, sketch))
        files[PLACES_FILE].write(json.dumps(_places(game, sketch, plan.locations), indent=2).encode())
    return list(files)


def _write_facet(game: Game, sketch: Sketch, locations: Mapping[str, Location], facet: int, *files: BinaryIO) -> None:
    land, index, statics = files
    drawn = sketch.drawn_blocks()
    settled = drawn | {(location.at[0] >> 3, location.at[1] >> 3) for location in locations.values()}
    columns, rows = (
        range(min(along) - _SHORE_BLOCKS, max(along) + _SHORE_BLOCKS + 1)
        for along in zip(*settled or [(0, 0)], strict=True)
    )
    plain = bytes(4) + layout.LAND_TILE.pack(sketch.default_land, 0) * 64
    sea = bytes(4) + layout.LAND_TILE.pack(game.ground[game.server.ocean].land or 0, _SEA_LEVEL) * 64
    has_land = facet != _TOKUNO or facet == game.server.facet
    width, height = layout.FACET_SIZES[facet]
    for column in range(width // 8):
        blocks, entries = [sea] * (height // 8), [_NO_STATICS] * (height // 8)
        for row in (row for row in rows if has_land and column in columns and 0 <= row < height // 8):
            blocks[row] = plain
            if (column, row) in drawn:
                blocks[row], standing = _block(sketch, column, row)
                if standing:
                    entries[row] = layout.INDEX_ENTRY.pack(statics.tell(), len(standing), 0)
                    statics.write(standing)
        land.write(b"".join(blocks))
        index.write(b"".join(entries))


def _block(sketch: Sketch, column: int, row: int) -> tuple[bytes, bytes]:
    tiles = [(column * 8 + x, row * 8 + y) for y in range(8) for x in range(8)]
    land = b"".join(layout.LAND_TILE.pack(*sketch.land(x, y)) for x, y in tiles)
    statics = (layout.STATIC.pack(graphic, x & 7, y & 7, z, 0) for x, y in tiles for graphic, z in sketch.statics(x, y))
    return bytes(4) + land, b"".join(statics)


def _tiledata(game: Game, sketch: Sketch) -> bytearray:
    data = bytearray(layout.NEW_TILEDATA_BYTES)

    def write_item(graphic: int, name: str, flags: int = 0, weight: int = 0, layer: int = 0) -> None:
        shape = sketch.shape(graphic)
        flags |= layout.IMPASSABLE * shape.blocks | layout.SURFACE * shape.surface | layout.DOOR * shape.door
        offset = layout.items_offset(layout.NEW_LAND) + layout.record_offset(layout.NEW_ITEM, graphic)
        layout.NEW_ITEM.pack_into(
            data, offset, flags, weight, layer, shape.height, name.replace("_", " ").encode()[:19]
        )

    for name, ground in game.ground.items():
        if ground.land is not None:
            offset = layout.record_offset(layout.NEW_LAND, ground.land % layout.LAND_RECORDS)
            flags = layout.IMPASSABLE * ground.blocks | layout.WET * ground.wet
            layout.NEW_LAND.pack_into(data, offset, flags, name.encode()[:19])
        if ground.static is not None:
            write_item(ground.static, name, layout.WET * ground.wet)
    for item in game.items.values():
        for graphic in item.graphics if not item.hue else ():
            write_item(graphic, item.id, layout.STACKS * item.stacks, min(round(item.weight), 254), item.layer)
    return data


def _places(game: Game, sketch: Sketch, locations: Mapping[str, Location]) -> Json:
    def listed(section: str) -> list[Json]:
        return [
            {**each, "location": id, "at": [*each["at"][:2], sketch.land(*each["at"][:2])[1]]}
            for id, location in locations.items()
            for each in to_json(getattr(location, section))
        ]

    return {
        "format": _FORMAT,
        "version": _VERSION,
        "facet": game.server.facet,
        "fixtures": [{**each, "graphic": game.items[each["item"]].graphics[0]} for each in listed("fixtures")],
        "vendors": [{**each, "title": game.vendors[each["vendor"]].title} for each in listed("vendors")],
        "creatures": [
            {**each, "respawn_s": [duration_ms(time) // 1000 for time in each.pop("respawn")]}
            if "respawn" in each
            else each
            for each in listed("creatures")
        ],
    }
