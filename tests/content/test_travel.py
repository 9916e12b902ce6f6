"""Characters in a world with rivers, gates and other facets."""

import pytest

from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.protocol import commands, events
from anima_simulator.run.simulation import Simulation
from support import MINUTE, Life, mistakes, plan_of, tester

ONCE = "go: {priority: 1, cooldown: 9h, do: trip}\nidle: {priority: 9, do: rest}"
KEEP = "at: [6500, 3500]\nsketch: [{ground: wall, area: [6490, 3490, 6510, 3510], outline: true}]"


def trip(*steps, persona="", files=None, minutes=15):
    life = Life({**tester(ONCE, persona, trip=list(steps)), **(files or {})}).run(minutes * MINUTE)
    return life, life.of("outcome", rule="go")[0]


def test_go_to_takes_a_moongate_unasked():
    _, outcome = trip("go to moonglow_bank", "open the bank")
    assert outcome["result"] == "succeeded" and outcome["took_ms"] < 3 * MINUTE


def test_a_persona_can_refuse_moongates_and_then_walks_or_says_that_it_cannot():
    refusal = "never_travels_by: [moongate]"
    assert 7 * MINUTE < trip("go to britain_bank", persona=refusal)[1]["took_ms"] < 15 * MINUTE
    outcome = trip("go to moonglow_bank", persona="never_travels_by: [moongate, dungeon]", minutes=1)[1]
    assert outcome["reason"] == "blocked" and outcome["took_ms"] == 0
    assert "`moongate`" in mistakes(tester(ONCE, "never_travels_by: [moongates]", trip=["succeed"]))[0].help


def test_a_gate_can_be_worked_by_hand():
    steps = "go to minoc_moongate", "find the nearest moongate as gate", "use gate", "choose trinsic"
    files = {"game/gate.yaml": "labels: {trinsic: 1012008}"}
    assert trip(*steps, "wait up to 5s until me.y > 2000", files=files, minutes=3)[1]["result"] == "succeeded"


def test_a_gate_that_is_not_there_is_given_up_and_the_way_is_walked():
    life = Life(tester(ONCE, trip=["go to britain_bank"]))
    life.world.visibility.remove(life.world.visibility.near(2701, 692, 0)[0])
    assert life.run(25 * MINUTE).of("outcome", rule="go")[0]["result"] == "succeeded"


def test_teleporters_are_stepped_on_both_ways_and_never_by_accident():
    files = {
        "locations/cell.yaml": KEEP,
        "locations/beyond.yaml": "at: [2503, 590]",
        "game/pad.yaml": "links: {pad: {kind: teleporter, stops: "
        "[{at: [2503, 575], area: [2500, 575, 2506, 575]}, {at: [6500, 3500]}]}}",
    }
    life, outcome = trip("go to beyond", "go to cell", "go to minoc_bank", files=files, minutes=2)
    assert outcome["result"] == "succeeded"
    assert [each["place"] for each in life.of("arrived")] == ["beyond", "cell", "minoc_bank"]


def test_a_place_on_another_facet_is_another_place():
    stops = "[{at: [2510, 575], label: Minoc}, {at: [2510, 575], facet: 0, label: Minoc}]"
    files = {
        "locations/old_bank.yaml": "at: [2503, 552]\nfacet: 0\nvendors: [{vendor: banker, at: [2503, 552]}]",
        "game/gate.yaml": f"links: {{red_gate: {{kind: moongate, use: moongate, stops: {stops}}}}}",
    }
    report = 'say "{me.x} on {me.facet}"'
    life, outcome = trip("go to old_bank", "open the bank", report, "go to minoc_bank", report, files=files, minutes=2)
    assert outcome["result"] == "succeeded" and life.player.x < FACET_STRIDE
    assert [line[:3] + line[4:] for line in life.said() if " on " in line] == ["250 on 0", "250 on 1"]


def test_the_nearest_place_is_the_one_with_the_shortest_way():
    files = {
        "locations/near.yaml": "at: [6500, 3500]\ntags: [well]\n"
        "sketch: [{ground: water, area: [6490, 3400, 6493, 3600]}]",
        "locations/far.yaml": "at: [6430, 3500]\ntags: [well]",
        "locations/minoc_bank.yaml": "at: [6485, 3500]",
    }
    life, _ = trip('say "{min(travel(near), 150)} {distance(near)}"', "go to a well", files=files, minutes=1)
    assert life.of("arrived")[0]["place"] == "far" and life.said() == ["150 15"]


def test_a_walled_place_is_given_up_at_once():
    _, outcome = trip("go to keep", files={"locations/keep.yaml": KEEP}, minutes=1)
    assert (outcome["reason"], outcome["took_ms"], outcome["failure"]["instead"]) == (
        "blocked",
        0,
        "the map shows no way there",
    )


@pytest.mark.parametrize("count", [2, 6])
def test_a_door_is_opened_once_however_many_reach_it_together(count):
    simulation = Simulation(plan_of(tester(ONCE, trip=["go to minoc_carpenter"])), ["tester"] * count, 1)
    simulation.run_until(MINUTE)
    assert simulation.world.doors.swings <= 2 and all(each.distance(2513, 477) <= 1 for each in simulation.players)


def test_an_open_door_is_walked_round_and_not_shut():
    life = Life(tester(ONCE, trip=["wait 1h"])).run(1_000)
    beliefs, x, y = life.agent.context.beliefs, life.player.x + 2, life.player.y
    beliefs.apply(events.OnGround(900, 0x6A5, 0, 1, x, y, 0))
    assert (x, y) not in beliefs.obstacles
    beliefs.apply(events.OnGround(900, 0x6A6, 0, 1, x - 1, y + 1, 0))
    assert set(beliefs.obstacles) == {(x - 1, y + 1)} and commands.OpenDoor() not in life.agent.client.outbox
