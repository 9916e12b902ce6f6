"""The commands that read map files, on a made-up island whose written mine has no rock."""

import json
import socket

import pytest
import yaml
from PIL import Image

from map_support import ANVIL, FORGE, ROCK, TREE, WALL, WATER, Island, britannia
from support import CONTENT, anima, bundled_facts, write

TOWN = """
    at: [100, 100]
    town: Little Ash
    vendors: [{vendor: banker, at: [100, 100]}, {vendor: blacksmith, at: [104, 100]}, {vendor: tinker, at: [96, 100]}]
"""
BORROWED = ("rules/*", "procedures/*", "professions/miner.yaml")


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    island = Island().cover(ROCK, 140, 60, 170, 125).cover(WATER, 0, 200, 383, 230).cover(ROCK, 100, 260, 160, 300)
    island.build(FORGE, 130, 100).build(ANVIL, 130, 101).build(WALL, 20, 20, 30, 30)
    for x in range(10, 60, 4):
        for y in range(130, 180, 4):
            island.build(TREE, x, y)
    island.save(folder := tmp_path_factory.mktemp("maps"))
    return folder


@pytest.fixture
def shard(tmp_path, maps):
    files = {
        path.relative_to(CONTENT).as_posix(): path.read_bytes() for each in BORROWED for path in CONTENT.glob(each)
    }
    files |= bundled_facts()
    del files["catalogue/links.json"], files["game/travel.yaml"], files["game/country.yaml"]
    files |= {
        "anima.yaml": "format: 1\nextends: nothing",
        "locations/bank.yaml": TOWN,
        "locations/names.yaml": "at: [101, 101]\ntags: [hunting_ground, sight, streets, inn]",
        "personas/bob.yaml": "name: Bob\nprofession: miner\nhome: bank\nradius: 150",
    }
    write(tmp_path / "content", files)
    (tmp_path / "anima.toml").write_text(f"maps = '{maps}'")
    return lambda *arguments: anima(*arguments, cwd=tmp_path, ANIMA_SETTINGS=str(tmp_path / "anima.toml"))


def wrong_places(shard, *more):
    findings = json.loads(shard("lint", "--format", "json", *more).stdout)
    return {each["file"].rpartition("/")[2]: each for each in findings if each["code"] == "wrong-place"}


def test_a_survey_finds_what_can_be_reached_and_a_miner_lives_on_it(shard, tmp_path):
    assert "little_ash: " in shard("survey", "-o", "content").stdout
    found = {
        path.stem: yaml.safe_load(path.read_text()) for path in (tmp_path / "content/locations/survey").glob("*/*")
    }
    assert {name.split("_")[2] for name in found} == {"mine", "wood", "shore", "forge"}
    assert all(each["at"][1] < 200 for each in found.values()), "nothing beyond the river"
    assert found["little_ash_mine_40_east"]["workers"] >= 1 and wrong_places(shard) == {}
    assert [each["item"] for each in found["little_ash_forge_30_east"]["fixtures"]] == ["forge", "anvil"]
    run = json.loads(shard("simulate", "bob", "--hours", 1, "--json").stdout)
    assert run["characters"][0]["goods"]["metal_shield"]["sold"] > 20 and run["problems"] == []
    assert "were there already" in shard("survey", "-o", "content").stderr


def test_lint_names_wrong_places_and_moves_them(shard, tmp_path):
    places = {
        "pit": "at: [60, 60]\narea: [50, 50, 70, 70]\ntags: [mine]",
        "block": "at: [22, 25]",
        "over": "at: [50, 233]",
    }
    write(tmp_path / "content/locations", {f"{id}.yaml": text for id, text in places.items()})
    found = wrong_places(shard)
    assert (
        "a mine with no rock" in found["pit.yaml"]["message"] and "Nobody can stand" in found["block.yaml"]["message"]
    )
    assert "no way to over" in found["over.yaml"]["message"] and "at: [50, 199, 0]" in found["over.yaml"]["help"]
    shard("lint", "--fix")
    assert wrong_places(shard) == {} and (tmp_path / "content/locations/block.yaml").read_text() == "at: [19, 25]"


def test_a_miner_whose_mine_has_no_rock_finds_rock_and_a_forge_himself(shard, tmp_path):
    write(tmp_path / "content", {"locations/pit.yaml": "at: [90, 90]\narea: [80, 80, 95, 95]\ntags: [mine]"})
    run = json.loads(shard("simulate", "bob", "--minutes", 8, "--json").stdout)
    assert run["characters"][0]["goods"]["iron_ingot"]["produced"] > 30


def test_the_map_is_drawn_with_a_route(shard, tmp_path):
    assert shard("map", "show", "bank", "190,100", "-o", "a.png").stdout.startswith("From bank to 190,100: ")
    colours = {colour for _, colour in Image.open(tmp_path / "a.png").getcolors(100_000)}
    assert {(160, 200, 228), (150, 140, 132), (0x1D, 0x4E, 0xD8)} <= colours, "water, rock and the route"
    lost = shard("map", "show", "bank", "50,250")
    assert lost.returncode == 1 and "no way" in lost.stdout
    assert "Did you mean `bank`?" in shard("map", "show", "bnak").stderr


def test_what_needs_map_files_says_so(tmp_path):
    assert "--maps" in anima("survey", "-o", tmp_path, cwd=tmp_path).stderr
    with socket.create_server(("127.0.0.1", 0)) as silent:
        where = "--host", "127.0.0.1", "--port", silent.getsockname()[1]
        run = anima("run", "grimm", *where, "--account", "a", "--minutes", 0.01, ANIMA_PASSWORD="b")
    assert "There are no map files" in run.stderr


def test_the_bundled_places_fit_britannia():
    assert anima("lint", CONTENT, "--strict", "--maps", britannia()).returncode == 0
