"""Numbers that are a matter of character come from params."""

import pytest

from anima_engine.agent.core.temperament import USUAL_TEMPERAMENT
from support import MINUTE, Life, plan_of, tester


def test_the_bundled_rule_files_describe_each_one_with_its_usual_value():
    declared = plan_of().professions["miner"].params
    assert {name: declared[name].value for name in USUAL_TEMPERAMENT} == USUAL_TEMPERAMENT != {}


@pytest.mark.parametrize(
    ("params", "is_feared"), [("", True), ("{fear_after_death: 1m}", False), ("{fear_after_death: always}", True)]
)
def test_a_param_says_how_long_a_death_is_feared(params, is_feared):
    life = Life(tester("idle: {priority: 5, do: rest}", head=params and f"params: {params}")).run(5_000)
    life.world.death.die(life.player)
    context = life.run(2 * MINUTE).agent.context
    assert context.places.fears.of(context.places.all["minoc_bank"]) == is_feared
