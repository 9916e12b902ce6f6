"""Maps of other sizes than the usual, and folders with both forms of the land."""

import numpy as np
import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.navigation.pathfinding import Goal
from anima_engine.terrain.mapfiles import layout, uop
from anima_engine.terrain.mapfiles.reader import MapFiles
from map_support import GRASS, WATER, router_on, walked
from support import write

TOKUNO = 4  # the smallest of the known sizes


def rolling(width, height, seed=1):
    """Graphics and heights: hills, lakes, and grass of four variants at random, as a client's land has."""
    rng, (y, x) = np.random.default_rng(seed), np.ogrid[:height, :width]
    waves = (np.sin(x / a + c) * np.sin(y / b + c) for a, b, c in rng.uniform(7, 40, (3, 3)))
    z = (6 * sum(waves)).astype(np.int8)
    return np.where(z < -6, WATER, GRASS + rng.integers(0, 4, z.shape)), z


def level(width, height):
    return np.full((height, width), GRASS), np.zeros((height, width))


def as_blocks(graphics, z):
    height, width = z.shape
    blocks = np.zeros((width // 8, height // 8), layout.BLOCKS)
    for part, tiles in (("graphic", graphics), ("z", z)):
        blocks["tiles"][part] = tiles.reshape(height // 8, 8, -1, 8).transpose(2, 0, 1, 3)
    return blocks.tobytes()


def container(data, facet):
    chunks = [data[start : start + uop.CHUNK_BYTES] for start in range(0, len(data), uop.CHUNK_BYTES)]
    first = uop.HEADER.size + uop.TABLE.size + len(chunks) * uop.ENTRY.size
    entries = (
        uop.ENTRY.pack(first + n * uop.CHUNK_BYTES, 0, len(each), len(each), uop.name_hash(uop.chunk_name(facet, n)), 0)
        for n, each in enumerate(chunks)
    )
    return b"".join([uop.HEADER.pack(uop.MAGIC, uop.HEADER.size), uop.TABLE.pack(len(chunks), 0), *entries, data])


def opened(folder, files, facet=1):
    rest = {f"staidx{facet}.mul": b"", f"statics{facet}.mul": b"", "tiledata.mul": bytes(layout.NEW_TILEDATA_BYTES)}
    return MapFiles(write(folder, {**rest, **files}), facet)


def is_read_as_drawn(maps, drawn):
    graphics, z = drawn
    height, width = z.shape
    tiles = [(x, y) for x in range(0, width, 13) for y in range(0, height, 29)]
    is_same = all(maps.land(x, y) == (graphics[y, x], z[y, x]) for x, y in tiles)
    return is_same and (maps.width, maps.height) == (width, height)


@pytest.mark.parametrize("size", [(256, 2048), (128, 4096), (1024, 512), (64, 8192), (600, 408)])
def test_the_ground_tells_how_high_a_map_is(size, tmp_path):
    drawn = rolling(*size)
    assert is_read_as_drawn(opened(tmp_path, {"map1.mul": as_blocks(*drawn)}), drawn)


@pytest.mark.parametrize("size", [(2304, 1600), (1600, 2304), (4608, 800)])
def test_as_many_blocks_as_a_known_map_has_may_be_laid_out_otherwise(size, tmp_path):
    drawn = rolling(*size)
    assert is_read_as_drawn(opened(tmp_path, {"map2.mul": as_blocks(*drawn)}, 2), drawn)


def test_a_container_may_have_a_spare_block(tmp_path):
    drawn = rolling(512, 1000)
    data = as_blocks(*drawn) + bytes(layout.BLOCK_BYTES)
    assert is_read_as_drawn(opened(tmp_path, {"map1LegacyMUL.uop": container(data, 1)}), drawn)


def test_a_known_size_of_the_land_or_of_the_statics_index_tells_where_the_ground_does_not(tmp_path):
    width, height = layout.FACET_SIZES[TOKUNO]
    assert opened(tmp_path / "whole", {"map1.mul": as_blocks(*level(width, height))}).height == height
    files = {"map1.mul": as_blocks(*level(80, height)), "staidx1.mul": b"\xff" * (12 * width * height // 64)}
    assert opened(tmp_path / "part", files).height == height


@pytest.mark.parametrize(
    "land",
    [as_blocks(*level(64, 2048)), as_blocks(*rolling(256, 1000))[: -7 * layout.BLOCK_BYTES]],
    ids=["level", "cut"],
)
def test_a_height_that_cannot_be_told_is_not_guessed(land, tmp_path):
    with pytest.raises(AnimaError, match=r"map1\.mul is not of a usual size.*map1size\.txt"):
        opened(tmp_path, {"map1.mul": land})


def test_the_size_can_be_written_beside_the_map_and_routes_cover_all_of_it(tmp_path):
    files = {"map1.mul": as_blocks(*level(32, 4608)), "Map1Size.txt": "32 x 4608\r\n".encode("utf-16")}
    maps = opened(tmp_path, files)
    assert (maps.width, maps.height) == (32, 4608)
    assert walked(maps, router_on(maps), (5, 4000, 0), Goal.near(20, 4600, 0))[-1] == (20, 4600, 0)


@pytest.mark.parametrize(("note", "words"), [("64", "width and height"), ("60 x 64", "by 8"), ("64 x 72", "too small")])
def test_a_written_size_that_cannot_be_right_is_refused(note, words, tmp_path):
    with pytest.raises(AnimaError, match=words):
        opened(tmp_path, {"map1.mul": as_blocks(*level(64, 64)), "map1size.txt": note})


def test_of_the_two_forms_the_one_that_servers_use_is_read(tmp_path):
    drawn, other = rolling(256, 512), rolling(256, 512, seed=2)
    files = {"map1.mul": as_blocks(*drawn), "map1LegacyMUL.uop": container(as_blocks(*other), 1)}
    assert is_read_as_drawn(opened(tmp_path, files), drawn)
