import pytest

import shortfalls
from anima_simulator.run.population import PopulationSimulation
from support import HOUR, MINUTE, Life, lines_into, plan_of, seeds

# For each: the rule that is its living.
WORK = {
    "anima": "hunt",
    "ash": "hunt",
    "bjorn": "chop",
    "elric": "hunt",
    "fenwick": "hunt",
    "finn": "fish",
    "grimm": "dig",
    "melody": "hunt",
    "sera": "hunt",
    "tormund": "dig_for_iron",
}
# For each: what it has sold after 80 minutes.
TRADES = {"corwin": "iron_ingot", "odile": "bread_loaf", "rowan": "raw_ribs"}
# Their fights take long to simulate.
SLOW = ("anima", "ash", "elric", "fenwick", "sera")


def still_works(life):
    """Whether, within the next stretch of its life, it gets something out of its living."""
    since = len(life.records)
    for _ in range(24):
        outcomes = [each for each in life.run(5 * MINUTE).records[since:] if each["kind"] == "outcome"]
        if any(each["rule"] == "take_spoils" or each["rule"] in WORK.values() for each in outcomes if gained(each)):
            return True
    return False


def wealth(life):
    return life.player.balance + life.world.items.count(life.player, "gold")


def gained(outcome):
    return any(change > 0 for change in outcome["pack"].values())


def test_that_is_everyone():
    assert set(plan_of().personas) == {*WORK, *TRADES, "orrin", "maud", "hob"}  # who earn nothing alone


@pytest.mark.parametrize("seed", seeds(1, soak=10))
@pytest.mark.parametrize("name", [pytest.param(name, marks=[pytest.mark.soak] * (name in SLOW)) for name in WORK])
def test_four_hours_pay_and_trip_no_watchdog(name, seed):
    life = Life(name=name, seed=seed).run(4 * HOUR)
    problems = list(life.simulation.tallies[0].problems)
    assert wealth(life) > 2_000
    assert sum(life.player.skills.values()) > 1_200 and still_works(life)
    shortfalls.expect({f"four_hours {name} seed {seed}": problems})


@pytest.mark.parametrize("name", TRADES)
def test_a_master_of_a_newer_trade_sells_its_goods(name):
    life = Life(name=name, seasoned=True).run(80 * MINUTE)
    assert life.summary()["goods"][TRADES[name]]["sold"] > 10 and life.simulation.tallies[0].problems == []


@pytest.mark.parametrize("name", WORK)
def test_a_seasoned_start_is_stronger_and_works(name):
    fresh, seasoned = Life(name=name), Life(name=name, seasoned=True)
    assert sum(seasoned.player.skills.values()) > sum(fresh.player.skills.values())
    assert still_works(seasoned) and seasoned.of("died") == []


@pytest.mark.soak
@pytest.mark.parametrize("name", WORK)
def test_two_days(name):
    life = Life(name=name)
    for _ in range(48):
        life.run(HOUR).records.clear()
    problems = list(life.simulation.tallies[0].problems)
    if (gold := wealth(life)) <= 12_000:
        problems.append({"code": "earns-little", "message": f"It has {gold:,} gold, and should have over 12,000."})
    assert gold > 6_000 and still_works(life)
    shortfalls.expect({f"two_days {name} seed 1": problems})


def test_maud_heals_ash_and_both_keep_their_names():
    records = []
    simulation = PopulationSimulation(plan_of(), "companions", 1, journal=lines_into(records))
    simulation.run_until(20 * MINUTE)
    assert sorted(each.name for each in simulation.players) == ["Ash", "Maud"]
    tries = [each["result"] for each in records if each["kind"] == "performed" and each["character"] == "Maud"]
    assert "done" in tries
