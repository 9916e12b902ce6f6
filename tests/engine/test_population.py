from collections import Counter

import pytest

from anima_engine.agent.program import Program
from anima_engine.game.calendar import beginning_at
from anima_engine.population import Population, Timetable, node_of
from population_support import folk
from support import HOUR, MINUTE, mistakes, plan_of


def population(id, files=None):
    return Population(Program(plan_of(files)), id)


@pytest.mark.parametrize(("id", "size"), [("town", 50), ("realm", 1_100)])
def test_members_have_their_own_names_and_are_no_clones(id, size):
    members = population(id).members
    assert len({each.persona.name.lower() for each in members}) == len(members) == size
    miners = [each.persona for each in members if each.persona.id == "grimm"]
    assert len({each.params["smelt_above"] for each in miners}) == len(miners)
    assert all(0.76 <= each.params["smelt_above"] <= 0.94 for each in miners)
    assert members == population(id).members


def test_hours_may_pass_midnight_and_a_limit_holds():
    night = population("folk", folk(0, members=[{"persona": "tester", "count": 9, "hours": ["22:00", "2:00"]}]))
    day = Timetable(night, beginning_at(0))
    assert [len(day.wanted(hour * HOUR)) for hour in (21, 22, 25, 26)] == [0, 9, 9, 0]
    assert len(Timetable(night, beginning_at(0), most=4).wanted(0)) == 4


def test_hours_follow_the_games_clock_if_the_population_does():
    owls = [{"persona": "tester", "count": 2, "hours": ["18:00", "06:00"]}]
    for clock, online in (("game", [0, 2, 2, 0]), ("real", [0, 0, 2, 2])):
        day = Timetable(population("folk", folk(0, members=owls, clock=clock)), beginning_at(17 * 60))
        assert [len(day.wanted(minutes * MINUTE)) for minutes in (4, 6, 62, 66)] == online


@pytest.mark.parametrize("nodes", [1, 2, 5])
def test_a_new_node_takes_its_share_and_nobody_else_moves(nodes):
    before, after = ([node_of(number, count) for number in range(1_100)] for count in (nodes, nodes + 1))
    assert {new for old, new in zip(before, after, strict=True) if old != new} == {nodes + 1}
    assert all(count == pytest.approx(1_100 / (nodes + 1), rel=0.2) for count in Counter(after).values())


def test_the_nodes_parts_of_a_cap_add_up_to_it():
    town = population("few", {"populations/few.yaml": "members: [{persona: grimm, count: 9}]\ncrowd: {anywhere: 8}"})
    assert sum(town.caps(node, 3)[0] for node in (1, 2, 3)) == town.caps()[0] == 8


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"time_zone": "Europe/Londn"}, "Europe/London"),
        ({"presence": [1] * 23}, "24"),
        ({"names": {"starts": ["Al"], "ends": ["ric"]}}, "names"),
        ({"crowd": {"at": {"minoc_mnie": 2}}}, "minoc_mine"),
        ({"members": [{"persona": "grim", "count": 2}]}, "grimm"),
        ({"members": [{"persona": "grimm", "count": 2, "params": {"smelt_abov": 1}}]}, "smelt_above"),
    ],
)
def test_a_mistake_in_a_population_says_what_to_type(change, words):
    (mistake,) = mistakes(folk(2, **change))
    assert words in mistake.message + mistake.help
