"""The exact simulator is the oracle for the fast one."""

from statistics import mean

import pytest

from anima_simulator.run.simulation import Simulation
from doc_support import examples
from support import CONTENT, HOUR, ROOT, plan_of

CAST = [("", path.stem) for path in sorted((CONTENT / "personas").iterdir())]
TAUGHT = [("cookbook", "odo"), ("cookbook", "tilda"), ("tutorial", "robin"), ("interactions", "bo")]


def yields(plan, persona, fast):
    gold, goods = [], []
    for seed in range(1, 11):
        simulation = Simulation(plan, [persona], seed, fast=fast)
        simulation.run_until(4 * HOUR)
        [character] = simulation.finish()["characters"]
        gold.append(character["gold_earned"])
        goods.append(sum(each.get("produced", 0) for each in character["goods"].values()))
    return {"gold": mean(gold), "goods": mean(goods)}


@pytest.mark.soak
@pytest.mark.parametrize(("page", "persona"), CAST + TAUGHT)
def test_ten_fast_runs_earn_and_produce_within_a_tenth_of_ten_exact_ones(page, persona):
    plan = plan_of(examples(ROOT / "docs" / f"{page}.md") if page else None)
    assert yields(plan, persona, fast=True) == pytest.approx(yields(plan, persona, fast=False), rel=0.1)
