"""Writes the sketched terrain as client map files, so that a test server can stand on the same ground."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

import numpy as np

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import replacing
from anima_engine.base.geometry import FACET_STRIDE, facet_at, shift_of
from anima_engine.base.json_type import Json
from anima_engine.base.structs import to_json
from anima_engine.base.units import duration_ms
from anima_engine.game.index import Game
from anima_engine.plan.model import Plan
from anima_engine.plan.places import Location, laid_out
from anima_engine.terrain.mapfiles import layout as layout
from anima_engine.terrain.mapfiles.furnishing import server_files
from anima_engine.terrain.sketch import BRITANNIA, Sketch
from anima_engine.terrain.tiles import Array

PLACES_FILE = "places.json"
_FORMAT, _VERSION = "anima-places", 1
# ServUO searches the sea for room for its events, and never stops if there is none. So land with no coast is made an
# island, and Tokuno, which it searches too, is all sea.
_TOKUNO = 4
_SHORE, _SEA_LEVEL = 256, -5
_STRIP = 512
_TWO_HANDED = 2


def export_maps(plan: Plan, folder: Path) -> list[str]:
    """The names of the files written. None takes its place until all are whole."""
    game = Game(plan.game)
    locations = laid_out(plan.locations, game.server.facet)
    sketch = Sketch(game, locations)
    facets = sorted(
        {*BRITANNIA, _TOKUNO, *(facet_at(each.at[0], game.server.facet) for each in locations.values())}
        | {game.server.facet}
    )
    names = [f"{stem}{facet}.mul" for facet in facets for stem in ("map", "staidx", "statics")]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        present = {path.name.lower() for path in folder.iterdir()}
    except OSError as error:
        raise AnimaError(f"Cannot make the folder {folder}: {error.strerror}. Name another.") from None
    places = _places(game, sketch, locations)
    listings = {
        PLACES_FILE: json.dumps(places, indent=2).encode(),
        **server_files(game, places, lambda x, y: sketch.land(x, y)[1]),
    }
    in_the_way = sorted(name for name in present if name in listings or name.endswith((".mul", ".uop")))
    if in_the_way and not _is_an_earlier_export(folder):
        raise AnimaError(f"{folder} holds {in_the_way[0]}, which Anima did not write. Name an empty folder.")
    with ExitStack() as stack:
        files = {name: stack.enter_context(replacing(folder / name)) for name in (*names, "tiledata.mul", *listings)}
        for place, facet in enumerate(facets):
            _write_facet(game, sketch, locations, facet, *(files[name] for name in names[3 * place :][:3]))
        files["tiledata.mul"].write(_tiledata(game, sketch))
        for name, data in listings.items():
            files[name].write(data)
    return list(files)


def _is_an_earlier_export(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / PLACES_FILE).read_bytes())["format"] == _FORMAT)
    except (LookupError, OSError, TypeError, ValueError):
        return False


def _write_facet(game: Game, sketch: Sketch, locations: Mapping[str, Location], facet: int, *files: BinaryIO) -> None:
    land, index, statics = files
    width, height = layout.FACET_SIZES[facet]
    shift = shift_of(facet, game.server.facet)
    spots = [each.at for each in locations.values() if 0 <= each.at[0] - shift < FACET_STRIDE]
    if not spots and facet != _TOKUNO:  # it gets a copy of the usual facet
        shift, spots = 0, [each.at for each in locations.values() if each.at[0] < FACET_STRIDE]
    sea = game.ground[game.server.ocean].land or 0
    wests = range(0, width, _STRIP)
    # The sketch is painted a whole row at a time, whereas the files go column by column.
    bands = [[sketch.patch(shift + west, north, _STRIP) for west in wests] for north in range(0, height, _STRIP)]
    for west, *patches in zip(wests, *bands, strict=True):
        strip = np.s_[:height, : width - west]
        graphics, z = (np.vstack([patch[part] for patch in patches])[strip] for part in (0, 1))
        if not (game.country and facet in BRITANNIA):
            y, x = np.ogrid[:height, : z.shape[1]]
            far_out = ~(_amid(x + shift + west, [at[0] for at in spots]) & _amid(y, [at[1] for at in spots]))
            graphics[far_out], z[far_out] = sea, _SEA_LEVEL
        blocks = np.zeros((z.shape[1] // 8, height // 8), layout.BLOCKS)
        for part, tiles in (("graphic", graphics), ("z", z)):
            blocks["tiles"][part] = tiles.reshape(height // 8, 8, -1, 8).transpose(2, 0, 1, 3)
        land.write(blocks.tobytes())
        rows = np.vstack([patch.statics + np.array([0, _STRIP * n, 0, 0]) for n, patch in enumerate(patches)])
        _write_statics(rows[(rows[:, 0] < z.shape[1]) & (rows[:, 1] < height)], blocks.shape, index, statics)


def _amid(tiles: Array, settled: list[int]) -> Array:
    return (tiles >= min(settled, default=FACET_STRIDE) - _SHORE) & (tiles <= max(settled, default=0) + _SHORE)


def _write_statics(rows: Array, blocks: tuple[int, ...], index: BinaryIO, statics: BinaryIO) -> None:
    block = (rows[:, 0] >> 3) * blocks[1] + (rows[:, 1] >> 3)
    x, y, z, graphic = rows[np.argsort(block, kind="stable")].T
    records = np.zeros(len(rows), layout.STATICS)
    records["graphic"] = graphic
    records["x"], records["y"] = x & 7, y & 7
    records["z"] = z
    lengths = np.bincount(block, minlength=blocks[0] * blocks[1]) * layout.STATIC.size
    entries = np.column_stack([statics.tell() + np.cumsum(lengths) - lengths, lengths, 0 * lengths]).astype("<i4")
    entries[lengths == 0] = -1
    index.write(entries.tobytes())
    statics.write(records.tobytes())


def _flags(are_set: dict[int, bool]) -> int:
    return sum(flag for flag, is_set in are_set.items() if is_set)


def _tiledata(game: Game, sketch: Sketch) -> bytearray:
    data = bytearray(layout.NEW_TILEDATA_BYTES)

    def write_item(graphic: int, name: str, flags: int = 0, weight: int = 0, layer: int = 0) -> None:
        shape = sketch.shape(graphic)
        flags |= _flags({layout.IMPASSABLE: shape.blocks, layout.SURFACE: shape.surface, layout.DOOR: shape.door})
        offset = layout.items_offset(layout.NEW_LAND) + layout.record_offset(layout.NEW_ITEM, graphic)
        layout.NEW_ITEM.pack_into(
            data, offset, flags, weight, layer, shape.height, name.replace("_", " ").encode()[:19]
        )

    for name, ground in game.ground.items():
        if ground.land is not None:
            offset = layout.record_offset(layout.NEW_LAND, ground.land % layout.LAND_RECORDS)
            flags = _flags({layout.IMPASSABLE: ground.blocks, layout.WET: ground.wet})
            layout.NEW_LAND.pack_into(data, offset, flags, name.encode()[:19])
        if ground.static is not None:
            write_item(ground.static, name, layout.WET if ground.wet else 0)
    for item in game.items.values():
        for graphic in item.graphics if not item.hue else ():
            write_item(graphic, item.id, layout.STACKS if item.stacks else 0, min(round(item.weight), 254), item.layer)
    # A guard who cannot hold his weapon kills nobody, and the server then sends guards without end.
    for graphic in game.server.guard_weapons or ():
        write_item(graphic, game.identify(graphic, 0) or "weapon", layer=_TWO_HANDED)
    return data


def _places(game: Game, sketch: Sketch, locations: Mapping[str, Location]) -> Json:
    def listed(section: str) -> list[Json]:
        return [
            {
                **each,
                "location": id,
                "at": [each["at"][0] % FACET_STRIDE, each["at"][1], sketch.land(*each["at"][:2])[1]],
            }
            | ({} if location.facet is None else {"facet": location.facet})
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
