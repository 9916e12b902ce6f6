"""The bundled world on map files with the game's real outline."""

import re
from statistics import mean

import pytest

from anima_engine.terrain.mapfiles.reader import MapFiles
from map_support import britannia
from support import CONTENT, HOUR, MINUTE, NOT_MET, Life, anima, plan_of

pytestmark = pytest.mark.soak


def cases(met, missed):
    return [*(each for each in met if each not in missed), *(pytest.param(each, marks=NOT_MET) for each in missed)]


@pytest.mark.parametrize(
    "name",
    cases(
        ["bjorn", "corwin", "finn", "grimm", "melody"],
        ["anima", "ash", "elric", "fenwick", "odile", "rowan", "sera", "tormund"],
    ),
)
def test_everyone_earns_about_what_the_sketch_says(name):
    def earned(terrain):
        runs = [Life(name=name, seed=seed, terrain=terrain).run(4 * HOUR).simulation.finish() for seed in range(1, 11)]
        assert [problem for run in runs for problem in run["problems"]] == []
        return mean(run["characters"][0]["gold_earned"] for run in runs)

    assert earned(MapFiles(britannia(), plan_of().game.server.facet)) == pytest.approx(earned(None), rel=0.2)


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


@pytest.mark.parametrize("bank", cases(BANKS, ["nujelm_bank", "trinsic_bank", "wind_bank"]))
def test_a_miner_from_each_town_finds_work_by_the_survey(surveyed, bank):
    files = {**surveyed, "personas/dirk.yaml": f"name: Dirk\nprofession: miner\nhome: {bank}"}
    life = Life(files, "dirk", terrain=MapFiles(britannia(), plan_of().game.server.facet)).run(30 * MINUTE)
    assert len(life.of("outcome", procedure="mine_ore", result="succeeded")) > 50
