from statistics import mean

import pytest

from anima_engine.base.units import duration_ms
from anima_engine.plan.faults import FAULTS
from anima_engine.protocol import events
from anima_simulator.batch.statistics import measured, run_once
from anima_simulator.run.simulation import Simulation
from support import HOUR, MINUTE, Life, plan_of, tester

EVERY = {name: duration_ms(fault.usual) for name, fault in FAULTS.items()}


def four_hours(seed, faults):
    return run_once(plan_of(), "grimm", seed, 4 * HOUR, None, {"faults": faults})


@pytest.fixture(scope="module")
def usual_gold():
    return mean(measured(four_hours(seed, {}))["gold_gained"] for seed in range(1, 5))


def gold_under_every_fault(seed):
    life = Life(seed=seed, faults=EVERY).run(4 * HOUR)
    assert {each["fault"] for each in life.of("fault")} == set(FAULTS) - {"lag", "different_facts"}
    good = [each["t_ms"] for each in life.of("outcome", result="succeeded")]
    assert max(later - earlier for earlier, later in zip(good, [*good[1:], 4 * HOUR], strict=True)) < 6 * MINUTE
    return life.player.balance + life.world.items.count(life.player, "gold") - 1_000


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.soak
def test_under_every_fault_grimm_still_earns_and_never_locks_up(seed, usual_gold):
    assert gold_under_every_fault(seed) >= 0.4 * usual_gold


@pytest.mark.soak
def test_under_every_fault_grimm_keeps_half_his_gold_on_average(usual_gold):
    shares = sorted(gold_under_every_fault(seed) / usual_gold for seed in range(1, 21))
    print([round(share, 2) for share in shares])
    assert mean(shares) >= 0.5 and shares[0] >= 0.4


def digest(faults, skip_ticks=True):
    simulation = Simulation(plan_of(), ["grimm"], 1, faults=faults, skip_ticks=skip_ticks)
    simulation.run_until(20 * MINUTE)
    return simulation.finish()["digest"]


@pytest.fixture(scope="module")
def usual_digest():
    return digest({})


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_changes_the_run_and_repeats_exactly(name, usual_digest):
    often = {name: min(EVERY[name], MINUTE)}
    assert digest(often) == digest(often, skip_ticks=False) != usual_digest


def test_a_lift_whose_answer_is_lost_does_not_leave_the_item_in_hand():
    life = Life(tester("tidy: {priority: 1, on: heard, do: litter}", litter=["drop dagger"])).run(2_000)
    life.simulation.faults[0].cause("lost_answer")
    life.player.send(events.Speech(7, "Ann", "hail"))
    life.run(10_000)
    assert life.of("outcome", reason="timeout") and life.player.in_hand is None
