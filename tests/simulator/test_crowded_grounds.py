"""More workers than the written grounds have room for."""

import json

import pytest

from anima_simulator.run.population import PopulationSimulation
from population_support import folk
from support import MINUTE, plan_of


def crowd_of(persona, count, home, minutes):
    members = [{"persona": persona, "count": count, "homes": [home]}]
    crowd = PopulationSimulation(plan_of({"populations/folk.yaml": json.dumps({"members": members})}), "folk", 1)
    crowd.run_until(minutes * MINUTE)
    return crowd


def test_fishers_spread_along_the_coast():
    places = +crowd_of("finn", 20, "skara_brae_bank", 1).registry.crowds
    assert sum(count for id, count in places.items() if id.startswith("found_shore")) >= 5


def test_hunters_are_offered_the_open_country_once_the_written_ground_is_full():
    crowd = crowd_of("ash", 10, "trinsic_bank", 1)
    assert crowd.registry.crowds["trinsic_south_east_wilds"] > 4
    offered = crowd.agents[0].context.places.tagged(("hunting_ground",))
    assert len(offered) >= 2 and all(each.id.startswith("found_hunting_ground") for each in offered)


@pytest.mark.parametrize("shares", [True, False])
def test_what_one_finds_worked_out_is_skipped_by_those_who_share_its_knowledge(shares):
    steps = ["go to minoc_mine", "find the nearest rock as spot", "ignore spot for 1h", "ignore minoc_mine for 1h"]
    rules, procedures = "quit: {priority: 5, do: quit}", {"quit": [*steps, "ignore minoc_bank for 1h", "wait 1h"]}
    members = [{"persona": "tester", "count": 1}, {"persona": "tester", "count": 1, "hours": ["12:00", "13:00"]}]
    files = folk(0, rules, procedures=procedures, members=members, share_knowledge=shares)
    crowd = PopulationSimulation(plan_of(files), "folk", 1, start_minute=0)
    crowd.run_until(2 * MINUTE)
    miner, absent = (agent.context.places for agent in crowd.agents)
    keys = miner.ignored.last_deposit[1].key, "minoc_mine", "minoc_bank"
    assert all(key in miner.ignored for key in keys)
    assert [key in absent.ignored for key in keys] == [shares, shares, False]
