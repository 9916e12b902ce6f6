import json
from struct import pack

import pytest
from typer.testing import CliRunner

from anima.main import app
from server_support import a_server
from support import write

FARM = """<ServerRegions><Facet name="Trammel">
<region name="Marsh"><rect x="900" y="900" width="20" height="20"/>
<spawning><object id="7" type="MarshMoth" amount="3"/></spawning></region>
<region name="Fen"><rect x="1000" y="900" width="20" height="20"/>
<spawning><object id="8" type="MarshMoth" amount="3"/></spawning></region>
</Facet></ServerRegions>"""


def saved_world(running):
    """An item of a long name, and then the one that keeps the region spawns, each with a moth and a timer."""
    entries = b"".join(pack("<iii??q", id, 1, 99, is_running, True, 0) for id, is_running in running.items())
    keeper = bytes(range(1, 30)) + pack("<Bi", 0, len(running)) + entries
    return {
        "Saves/Items/Items.tdb": pack("<i", 2) + b"\x82\x01" + b"x" * 130 + b"\x1fServer.Regions.SpawnPersistence",
        "Saves/Items/Items.idx": pack("<i", 2) + pack("<iiqi", 0, 1, 0, 9) + pack("<iiqi", 1, 2, 9, len(keeper)),
        "Saves/Items/Items.bin": bytes(9) + keeper,
    }


@pytest.mark.parametrize(
    ("save", "herds", "words"),
    [
        ({}, [], "2 region spawns are switched off"),
        (saved_world({7: False, 8: True}), ["at_1009_909"], "type [RespawnAllRegions"),
        (saved_world({7: True, 8: True}), ["at_1009_909", "at_909_909"], ""),
        ({**saved_world({}), "Saves/Items/Items.bin": b"?"}, ["at_1009_909", "at_909_909"], "cannot be read"),
    ],
    ids=["new world", "one on", "both on", "damaged"],
)
def test_only_the_region_spawns_that_are_switched_on_are_counted_on(tmp_path, save, herds, words):
    server, catalogue = write(a_server(tmp_path / "server"), {"Data/Regions.xml": FARM, **save}), tmp_path / "catalogue"
    result = CliRunner().invoke(app, ["import", str(server), "-o", str(tmp_path)], catch_exceptions=False)
    said = " ".join(result.output.split()) + (catalogue / "not_understood.txt").read_text()
    wildlife = json.loads((catalogue / "wildlife.json").read_text())["wildlife"]
    assert sorted(id for id, herd in wildlife.items() if herd and id.endswith("_909")) == herds
    assert words in said and ("switched off" in said) == (len(herds) < 2)
