"""More workers than the written grounds have room for."""

import json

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


def test_hunters_go_into_the_open_country():
    places = +crowd_of("ash", 10, "trinsic_bank", 1).registry.crowds
    assert sum(id.startswith("found_hunting_ground") for id in places) >= 2


def test_a_mine_that_one_gives_up_is_skipped_by_those_who_share_its_knowledge():
    for shares in (True, False):
        rules = "quit: {priority: 5, do: quit}"
        files = folk(2, rules, procedures={"quit": ["wait 1m"]}, share_knowledge=shares)
        crowd = PopulationSimulation(plan_of(files), "folk", 1)
        one, other = (agent.context.places for agent in crowd.agents)
        for id in ("minoc_mine", "minoc_bank"):
            one.give_up(one.all[id], 0, MINUTE)
        assert (other.ignores("minoc_mine", 0), other.ignores("minoc_bank", 0)) == (shares, False)
        assert not other.ignores("minoc_mine", MINUTE)
