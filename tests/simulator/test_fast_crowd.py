"""In a fast run, members are told of one another only as they wake. They must still meet, and still compete."""

from anima_simulator.run.population import PopulationSimulation
from population_support import folk
from support import MINUTE, lines_into, plan_of


def crowd_of(files, records=None):
    journal = None if records is None else lines_into(records)
    return PopulationSimulation(plan_of(files), "folk", 1, fast=True, journal=journal)


def fellows_known_to(agent):
    members = agent.context.registry.names_by_serial
    return {serial: (each.x, each.y) for serial, each in agent.context.beliefs.mobiles.items() if serial in members}


def test_members_who_have_come_to_rest_know_just_who_is_in_sight_and_where():
    errand = {"march": ["go to minoc_smithy_yard", "go to minoc_bank", "wait 1h"]}
    crowd = crowd_of(folk(8, "pace: {priority: 5, do: march}", procedures=errand))
    crowd.run_until(5 * MINUTE)
    for agent, player in zip(crowd.agents, crowd.players, strict=True):
        assert fellows_known_to(agent) == {
            each.serial: (each.x, each.y) for each in crowd.players if each is not player
        }


def test_one_who_logs_out_is_out_of_reach_at_once_and_soon_forgotten():
    crowd = crowd_of(folk(3))
    crowd.run_until(MINUTE)
    leaver = crowd.players[0]
    assert crowd.players[1].sees(leaver.serial) and leaver.serial in fellows_known_to(crowd.agents[1])
    crowd.agents[0].asked_to_log_out = True
    crowd.links[0].log_out()
    assert not crowd.players[1].sees(leaver.serial)
    crowd.run_until(2 * MINUTE)
    assert not leaver.online and leaver.serial not in fellows_known_to(crowd.agents[1])


def test_of_two_who_want_one_spot_the_later_sees_that_it_is_worked():
    toil = [
        "go to minoc_mine",
        "find the nearest rock as spot",
        {"if worked(spot)": ['emote "stands back"', "wait 1h"]},
        "use digging_tool on spot",
        "wait 2s",
    ]
    records = []
    crowd = crowd_of(folk(2, "dig: {priority: 5, do: toil}", procedures={"toil": toil}), records)
    crowd.run_until(1_000)
    for player in crowd.players:
        crowd.world.items.give(player, "shovel", 1, "kit")
    crowd.run_until(6 * MINUTE)
    assert [each["kind"] for each in records].count("said") == 1
