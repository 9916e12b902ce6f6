import json
import os
import shutil

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.index import Game
from anima_engine.terrain.mapfiles import layout as layout
from anima_engine.terrain.mapfiles import uop
from anima_engine.terrain.mapfiles.export import export_maps
from anima_engine.terrain.mapfiles.reader import MapFiles
from anima_engine.terrain.sketch import Sketch
from anima_engine.terrain.tiles import Shape
from anima_runtime.doctor import FINE, WRONG
from anima_runtime.doctor.map_checks import check_guards, check_size
from anima_runtime.wire.login import map_size_in
from support import HOUR, Life, plan_of, write


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maps")
    export_maps(plan_of(), folder)
    yield folder
    shutil.rmtree(folder, ignore_errors=os.name == "nt")  # Windows deletes no file that is still mapped.


def test_exported_files_hold_the_sketch_and_have_the_sizes_that_a_server_expects(exported):
    plan = plan_of()
    sketch, maps = Sketch(Game(plan.game), plan.locations), MapFiles(exported, 1)
    for x, y in ((x, y) for x in range(2440, 2600) for y in range(400, 610, 3)):
        assert (maps.land(x, y), list(maps.statics(x, y))) == (sketch.land(x, y), list(sketch.statics(x, y)))
    assert all(maps.shape(graphic) == shape for graphic, shape in sketch.shapes.items())
    assert [(exported / name).stat().st_size for name in ("map1.mul", "tiledata.mul")] == [89_915_392, 3_188_736]
    assert maps.land(2000, 3800)[0] == MapFiles(exported, 4).land(450, 900)[0] == 0xA8 and maps.land_blocks(0xA8)
    places = json.loads((exported / "places.json").read_text())
    assert {"vendor": "tinker", "title": "the tinker", "location": "minoc_tinker", "at": [2461, 457, 15]} in places[
        "vendors"
    ]


def test_grimm_lives_on_map_files(exported):
    summary = Life(terrain=MapFiles(exported, 1)).run(HOUR).summary()
    assert summary["gold_earned"] > 1_000 and summary["stuck_seconds"] < 36


def test_export_leaves_a_clients_own_files_alone(tmp_path):
    with pytest.raises(AnimaError, match="did not write"):
        export_maps(plan_of(), write(tmp_path, {"Map0LegacyMUL.uop": b"precious"}))
    assert [path.name for path in tmp_path.iterdir()] == ["Map0LegacyMUL.uop"]


def test_the_name_hash_gives_lookup3s_published_result():
    assert uop.name_hash("Four score and seven years ago") == 0xCE7226E6_17770551


def old_client(folder):
    """Two columns' worth of chunks, filed backwards; Felucca's files only; and the old tile data."""
    chunks = [(bytes(4) + layout.LAND_TILE.pack(3 + number, number) * 64) * 4096 for number in range(2)]
    start = uop.HEADER.size + uop.TABLE.size + 2 * uop.ENTRY.size
    entries = [
        uop.ENTRY.pack(
            start + (1 - n) * (uop.CHUNK_BYTES + 8),
            8,
            uop.CHUNK_BYTES,
            uop.CHUNK_BYTES,
            uop.name_hash(uop.chunk_name(0, n)),
            0,
        )
        for n in (1, 0)
    ]
    container = uop.HEADER.pack(uop.MAGIC, uop.HEADER.size) + uop.TABLE.pack(2, 0) + b"".join(entries)
    tiledata = bytearray(1_036_288)
    tiledata[4 + 4 * 26] = layout.IMPASSABLE
    door = 428_032 + 4 * 2 + 37 * 33  # item 33, behind two group headers
    tiledata[door : door + 4], tiledata[door + 16] = (layout.DOOR | layout.IMPASSABLE).to_bytes(4, "little"), 20
    files = {
        "map0LegacyMUL.uop": container + b"".join(bytes(8) + chunk for chunk in reversed(chunks)),
        "STAIDX0.MUL": layout.INDEX_ENTRY.pack(0, 7, 0),
        "statics0.mul": layout.STATIC.pack(33, 2, 5, -4, 0),
        "tiledata.mul": bytes(tiledata),
        "map1size.txt": "128 x 4096",
    }
    return write(folder, files)


def test_a_container_and_the_old_layouts(tmp_path):
    maps = MapFiles(old_client(tmp_path), 1)
    assert (maps.width, maps.land(63, 4095), maps.land(64, 0)) == (128, (3, 0), (4, 1))
    assert (maps.land_blocks(3), maps.land_blocks(4), maps.statics(2, 5), maps.statics(100, 9)) == (
        False,
        True,
        [(33, -4)],
        (),
    )
    assert (maps.shape(33), maps.shape(0xFFFF)) == (Shape(blocks=True, door=True, height=20), Shape())


@pytest.mark.parametrize(
    ("name", "keep"),
    [("map0LegacyMUL.uop", 900_000), ("map0LegacyMUL.uop", 0), ("tiledata.mul", 99), ("statics0.mul", None)],
)
def test_a_missing_or_cut_file_is_named(tmp_path, name, keep):
    path = old_client(tmp_path) / name
    path.unlink() if keep is None else path.write_bytes(path.read_bytes()[:keep])
    with pytest.raises(AnimaError, match=name):
        MapFiles(tmp_path, 1)


def test_the_guards_of_a_server_on_exported_files_can_hold_their_weapons(exported):
    game = Game(plan_of().game)
    assert MapFiles(exported, 1).layer(0x143E) == 2 and list(check_guards(game, MapFiles(exported, 1))) == []


def test_doctor_names_tile_data_with_which_guards_would_be_called_without_end(tmp_path):
    (finding,) = check_guards(Game(plan_of().game), MapFiles(old_client(tmp_path), 1))
    assert finding.verdict == WRONG and "endless recursion" in finding.text and "`anima map export`" in finding.text


def test_doctor_holds_the_files_against_the_size_that_the_server_gives(tmp_path):
    def verdict(width, height):
        entered = b"\x1b" + bytes(26) + width.to_bytes(2) + height.to_bytes(2) + bytes(6)
        return check_size(map_size_in([b"\x55", entered]), MapFiles(tmp_path, 1), 1).verdict

    old_client(tmp_path)
    assert [verdict(128, 4096), verdict(64, 4096), verdict(256, 2048)] == [FINE, FINE, WRONG]
