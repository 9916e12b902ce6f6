"""The bundled world on map files with the game's real outline."""

import re
from statistics import mean

import pytest

import shortfalls
from anima_engine.terrain.mapfiles.reader import MapFiles
from map_support import britannia
from support import CONTENT, HOUR, MINUTE, Life, anima, plan_of

pytestmark = pytest.mark.soak
NO_WAGE = ("hob", "maud", "orrin")  # alone


@pytest.mark.parametrize(
    "name", sorted(path.stem for path in CONTENT.glob("personas/*.yaml") if path.stem not in NO_WAGE)
)
def test_everyone_earns_about_what_the_sketch_says(name):
    found = {}

    def earned(ground, terrain):
        gold = []
        for seed in range(1, 11):
            run = Life(name=name, seed=seed, terrain=terrain).run(4 * HOUR).simulation.finish()
            found[f"{ground} {name} seed {seed}"] = run["problems"]
            gold.append(run["characters"][0]["gold_earned"])
        return mean(gold)

    ratio = earned("outline", MapFiles(britannia(), plan_of().game.server.facet)) / earned("sketch", None)
    assert 0.5 < ratio < 2
    gap = {"code": "earns-less" if ratio < 1 else "earns-more", "message": f"{ratio:.0%} of the gold on the sketch."}
    shortfalls.expect({**found, f"outline {name} on average": [] if 0.8 <= ratio <= 1.2 else [gap]})


BANKS = sorted(path.stem for path in CONTENT.glob("locations/*/*_bank.yaml"))


@pytest.fixture(scope="module")
def surveyed(tmp_path_factory):
    """The survey's places, and the bundled mines no longer marked as such."""
    folder = tmp_path_factory.mktemp("survey")
    assert anima("survey", "--maps", britannia(), "-o", folder, cwd=folder).returncode == 0
    files = {path.relative_to(folder).as_posix(): path.read_text() for path in folder.glob("locations/**/*.yaml")}
    bundled = plan_of().locations
    for path in CONTENT.glob("locations/*/*.yaml"):
        if "mine" in bundled[path.stem].tags:
            files[f"locations/{path.name}"] = re.sub(r"tags: .*\n", "", path.read_text())
    return files


@pytest.mark.parametrize("bank", BANKS)
def test_a_miner_from_each_town_finds_work_by_the_survey(surveyed, bank):
    files = {**surveyed, "personas/dirk.yaml": f"name: Dirk\nprofession: miner\nhome: {bank}"}
    life = Life(files, "dirk", terrain=MapFiles(britannia(), plan_of().game.server.facet)).run(30 * MINUTE)
    swings = len(life.of("outcome", procedure="mine_ore", result="succeeded"))
    problems = [] if swings > 50 else [{"code": "no-work", "message": f"Only {swings} swings found ore."}]
    shortfalls.expect({f"survey {bank} seed 1": problems})
