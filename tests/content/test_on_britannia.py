"""The bundled world on map files with the game's real outline."""

from statistics import mean

import pytest

from anima_engine.terrain.mapfiles.reader import MapFiles
from map_support import britannia
from support import HOUR, Life, plan_of

pytestmark = pytest.mark.soak


@pytest.mark.parametrize("name", ["anima", "ash", "bjorn", "elric", "finn", "grimm", "melody", "sera", "tormund"])
def test_everyone_earns_about_what_the_sketch_says(name):
    def earned(terrain):
        runs = [Life(name=name, seed=seed, terrain=terrain).run(4 * HOUR).simulation.finish() for seed in range(1, 11)]
        assert [problem for run in runs for problem in run["problems"]] == []
        return mean(run["characters"][0]["gold_earned"] for run in runs)

    assert earned(MapFiles(britannia(), plan_of().game.server.facet)) == pytest.approx(earned(None), rel=0.2)
