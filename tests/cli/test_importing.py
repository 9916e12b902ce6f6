import json
import xml.etree.ElementTree as ElementTree

import pytest
from typer.testing import CliRunner

from anima.main import app
from anima_engine.compiler.source import world_catalogue
from server_support import CREATURE, VENDOR, a_server
from support import CONTENT, MINUTE, Life, anima, plan_of, write

LAMP_MAKER = {
    "personas/lumi.yaml": "name: Lumi\nprofession: lamp_maker\nhome: minoc_bank",
    "professions/lamp_maker.yaml": "skills: {tinkering: {start: 50}, focus: {start: 50}}\n"
    "trade: {make: [glow_lamp], sell: glow_lamp}",
}


def command(*words):
    result = CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False)
    return result.exit_code, " ".join(result.output.split())


@pytest.fixture
def imported(tmp_path):
    """Imports the tiny server, with some scripts changed."""

    def run(*flags, **changed):
        return command("import", a_server(tmp_path / "server", **changed), "-o", tmp_path / "content", *flags)[1]

    run.folder = tmp_path / "content"
    run.table = lambda name: json.loads((run.folder / f"catalogue/{name}.json").read_text())[name]
    return run


def test_it_reads_vendors_recipes_creatures_and_where_they_are(imported):
    assert "servuo, in the era ml" in imported()
    assert imported.table("vendors")["lamplighter"] == {
        "title": "the lamplighter",
        "sells": {"glowcap": {"price": 2, "stock": 300}, "wick_knife": {"price": 11, "stock": 20}},
        "buys": {"glow_lamp": 40},
    }
    lamp, moth = imported.table("recipes")["glow_lamp"], imported.table("creatures")["marsh_moth"]
    assert (lamp["label"], lamp["check"], lamp["materials"]) == ("glow lamp", [10, 60], {"glowcap": 3})
    assert (moth["hits"], moth["gold"], moth["hostile"], moth["poisons"]) == ([14, 18], [5, 9], True, 0.5)
    assert imported.table("wildlife")["at_2600_700"]["kinds"] == ["marsh_moth"]
    assert imported.table("locations")["lamplighter_at_2510_565"]["vendors"][0]["vendor"] == "lamplighter"


def test_decoration_names_a_class_in_any_case_as_the_server_does(imported, tmp_path):
    press = """
        public class BaseAddon : Item { }
        public class WaxpressEastAddon : BaseAddon {
            [Constructable] public WaxpressEastAddon() { AddComponent(new AddonComponent(0x7A20), 0, 0, 0); }
        }
    """
    write(tmp_path / "server", {"Data/Decoration/Britannia/town.cfg": "WaxPressEastAddon 0x7A20\n2600 600 0"})
    imported(Press=press)
    assert imported.table("locations")["waxpress_at_2600_600"]["fixtures"][0]["item"] == "waxpress"


def test_what_is_not_understood_is_listed_with_its_line(imported):
    imported()
    line = next(number for number, text in enumerate(VENDOR.lstrip("\n").splitlines(), 1) if "Auction" in text)
    assert f"Scripts/Vendor.cs:{line}: This ware" in (imported.folder / "catalogue/not_understood.txt").read_text()


def test_the_era_decides_between_prices(imported):
    imported("--era", "uor")
    assert imported.table("vendors")["lamplighter"]["sells"]["glowcap"]["price"] == 9


def test_a_second_import_shows_the_change_and_keeps_an_edit(imported):
    imported()
    assert "Nothing has changed" in imported()
    file = imported.folder / "catalogue/vendors.json"
    file.write_text(file.read_text().replace('"price": 11', '"price": 12'))
    assert "glow_lamp" in imported(Vendor=VENDOR.replace("40", "55"))
    vendor = imported.table("vendors")["lamplighter"]
    assert (vendor["buys"]["glow_lamp"], vendor["sells"]["wick_knife"]["price"]) == (55, 12)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_scripts_as_people_save_them(imported, encoding):
    imported(Creature=("// caf\xe9\n" + CREATURE).replace("\n", "\r\n").encode(encoding))
    assert imported.table("creatures")["marsh_moth"]["hits"] == [14, 18]


def test_a_namespace_may_cover_the_whole_file(imported):
    imported(Creature=CREATURE.replace("Mobiles {", "Mobiles;").rstrip().removesuffix("}"))
    assert imported.table("creatures")["marsh_moth"]["hits"] == [14, 18]


def test_what_was_imported_is_usable_by_name(imported):
    imported()
    files = {f"catalogue/{path.name}": path.read_bytes() for path in (imported.folder / "catalogue").glob("*.json")}
    summary = Life({**files, **LAMP_MAKER}, "lumi").run(15 * MINUTE).summary()
    assert summary["goods"]["glow_lamp"]["sold"] > 20 and summary["gold_earned"] > summary["gold_spent"]
    assert "lamplighter" in command("find", "glow", "lamp", "--content", imported.folder)[1]


def test_a_folder_that_is_no_server_and_an_era_that_is_none(tmp_path):
    result = anima("import", tmp_path, "-o", tmp_path / "content")
    assert result.returncode and "is not a server's folder" in result.stderr and not (tmp_path / "content").exists()
    assert "Choose from: t2a" in anima("import", tmp_path, "--era", "bronze").stderr


def test_a_damaged_catalogue_is_named(tmp_path):
    result = anima("lint", write(tmp_path, {"catalogue/items.json": '{\n"format": '}))
    assert result.returncode == 1 and "catalogue/items.json" in result.stdout and "anima import" in result.stdout


def test_the_bundled_catalogue_fits_the_schemas():
    tables = {}
    for path in (CONTENT / "catalogue").glob("*.json"):
        tables |= world_catalogue.tables_in(path.read_bytes(), path.name)
    assert list(world_catalogue.faults_in(tables)) == []
    assert len([each for each in tables["spells"].values() if each["number"] <= 64]) == 64


def test_a_plan_takes_only_what_its_content_names():
    named = plan_of({"procedures/p.yaml": "steps: [buy up to 1 crossbow]"})
    assert "crossbow" in named.game.items and "crossbow" not in plan_of().game.items


def test_find_says_who_sells_a_thing_and_what_makes_it():
    code, text = command("find", "cure", "potion")
    assert code == 0 and "alchemist" in text and "garlic" in text


def test_an_export_has_the_spawns_and_fixtures_for_a_server(tmp_path):
    assert anima("map", "export", tmp_path).returncode == 0
    spawned = " ".join(each.text for each in ElementTree.parse(tmp_path / "spawns.xml").iter("Objects2")).lower()
    assert "banker" in spawned and "sheep" in spawned and "0x0FB1" in (tmp_path / "decoration.cfg").read_text()
    assert len(json.loads((tmp_path / "spawns.json").read_text())) == spawned.count(" ") + 1
