from collections import Counter
from itertools import combinations

import pytest

import shortfalls
from anima_engine.agent.core.places.shared_knowledge import MISSING
from anima_engine.protocol import events
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.scenarios.other_players import bring_on
from population_support import FORGES, folk, secret
from support import CONTENT, HOUR, MINUTE, lines_into, plan_of

SEEKER = """
look: {priority: 2, when: "!knows_a(forge)", do: find_a_forge}
visit: {priority: 3, do: visit}
"""
VISIT = {"visit": ["go to a forge", 'emote "is warm"', "wait 1m"]}


def run(files, id, ms, **options):
    records = []
    crowd = PopulationSimulation(plan_of(files), id, 1, journal=options.pop("journal", lines_into(records)), **options)
    crowd.run_until(ms)
    return crowd, records


def by_persona(summary, run):
    """The problems, for the table of known shortfalls."""
    personas = {each["name"]: each["persona"] for each in summary["characters"]}
    return {
        f"{run} {persona} seed 1": [each for each in summary["problems"] if personas[each["character"]] == persona]
        for persona in sorted(set(personas.values()))
    }


def lives_as_written(hours, start_minute):
    crowd, _ = run(None, "town", hours * HOUR, start_minute=start_minute, journal=None)
    summary = crowd.finish()
    places = summary["population"]["places"]
    assert all(abs(hour["actual"] - hour["target"]) <= 0.05 for hour in summary["population"]["presence"])
    assert all(place["most"] <= place["cap"] for place in places.values() if place["cap"])
    assert summary["population"]["gold_in"] > 0
    return summary, places


@pytest.mark.soak
def test_a_town_wakes_up():
    summary, places = lives_as_written(2, 5 * 60)
    assert sum(place["most"] > 0 for place in places.values()) > 20
    shortfalls.expect(by_persona(summary, "town_morning"))


@pytest.mark.soak
def test_a_town_lives_a_whole_day():
    (summary, places), locations = lives_as_written(24, 0), plan_of().locations
    grounds = [
        places[id]["mean"] for id, each in locations.items() if "hunting_ground" in each.tags and places[id]["most"]
    ]
    assert len(grounds) >= 4 and max(grounds) < sum(grounds) / 2
    assert all(places[id]["most"] for id in ("minoc_mine", "minoc_north_face", "minoc_south_face"))
    shortfalls.expect(by_persona(summary, "town_day"))


@pytest.mark.soak
def test_few_of_a_realm_are_troubled():
    crowd, _ = run(None, "realm", 2 * HOUR, journal=None)
    assert len({problem["character"] for problem in crowd.finish()["problems"]}) < 0.02 * 1_100


def test_a_crowd_is_deterministic():
    digests = {run(None, "town", 2 * MINUTE, skip_ticks=skip)[0].finish()["digest"] for skip in (True, False)}
    assert len(digests) == 1


def test_room_is_left_for_players_while_the_shifts_change():
    shifts = [{"persona": "tester", "count": 6, "hours": hours} for hours in (["0:00", "0:05"], ["0:05", "1:00"])]
    crowd, records = run(folk(0, members=shifts), "folk", 10 * MINUTE, start_minute=0, most=4)
    assert crowd.finish()["population"]["most_online"] == 4
    assert len({each["character"] for each in records if each["kind"] == "entered"}) == 8


def test_a_full_place_sends_the_rest_elsewhere():
    crowd, _ = run(folk(6, "dig: {priority: 5, do: mine_ore}", crowd={"anywhere": 2}), "folk", 3 * MINUTE)
    assert sorted((+crowd.registry.crowds).values()) == [2, 2, 2] and max(crowd.registry.largest_crowds.values()) == 2


def test_miners_at_one_face_compete_for_its_ore():
    def finds_each(count):
        rules = "dump: {priority: 4, when: pack.ore > 5, do: dump}\ndig: {priority: 5, do: mine_ore}"
        files = folk(count, rules, procedures={"dump": ["drop ore"]})
        files["personas/tester.yaml"] = files["personas/tester.yaml"].replace("minoc_bank", "minoc_north_face")
        files["personas/tester.yaml"] += "\nradius: 15"
        _, records = run(files, "folk", 5 * MINUTE)
        return sum((each.get("rule"), each.get("result")) == ("dig", "succeeded") for each in records) / count

    assert finds_each(12) < 0.8 * finds_each(1)


def test_no_chorus_and_no_loops():
    rules = """
    answer: {priority: 1, on: heard, do: answer}
    open: {priority: 5, cooldown: 1m, do: open}
    idle: {priority: 6, do: rest}
    """
    lines = {"open": ['say "Hail." or "Well met."'], "answer": ['say "{event.text} to you too"']}
    _, records = run(folk(8, rules, procedures=lines), "folk", 25 * MINUTE)
    said = [each for each in records if each["kind"] == "said"]
    assert set(Counter(each["text"].count("to you too") for each in said)) == {0, 1}
    assert all(b["t_ms"] - a["t_ms"] >= 599_000 for a, b in combinations(said, 2) if a["text"] == b["text"])


def test_a_greeting_to_a_crowd_gets_one_models_answer():
    crowd, records = run(
        folk(8, head="uses: [manners]"), "folk", 5_000, answerer=lambda ask, now_ms: ("Hi there.", 500)
    )
    player = crowd.players[0]
    stranger = bring_on(crowd.world, player, {"does": "stands"}, (player.x, player.y, player.z))
    for each in crowd.players:
        each.send(events.Speech(stranger.serial, "Pat", "Hello!"))
    crowd.run_until(15_000)
    assert sum(each.get("tier") == "large" for each in records) == 1


@pytest.mark.parametrize("sharing", [True, False])
def test_the_second_goes_straight_to_a_forge_that_the_first_found(sharing):
    shifts = [{"persona": "tester", "count": 1, "hours": hours} for hours in (["0:00", "0:30"], ["0:30", "1:00"])]
    files = {**folk(0, SEEKER, procedures=VISIT, members=shifts, share_knowledge=sharing), **secret(*FORGES)}
    files["personas/tester.yaml"] = files["personas/tester.yaml"].replace("minoc_bank", "minoc_inn")
    files["personas/tester.yaml"] += "\nradius: 200"
    crowd, records = run(files, "folk", HOUR, start_minute=0)
    first, second = (
        [each["rule"] for each in records if each["kind"] == "outcome" and each["character"] == player.name]
        for player in crowd.players
    )
    assert first[0] == "look" and "visit" in first and "visit" in second
    assert ("look" not in second) == sharing


def test_a_wrong_location_is_corrected_by_what_was_seen():
    shifts = [{"persona": "tester", "count": 1, "hours": [f"0:0{minute}", "1:00"]} for minute in (0, 2, 4)]
    files = folk(0, SEEKER, procedures=VISIT, members=shifts)
    files["procedures/visit.yaml"] = (CONTENT / "procedures/smelt_ore.yaml").read_text()
    files["locations/wishful.yaml"] = "at: [2500, 548]\ntags: [forge]"
    crowd, _ = run(files, "folk", 0, start_minute=0)
    for player in crowd.players:
        crowd.world.items.give(player, "large_iron_ore", 8, "test")
    crowd.run_until(10 * MINUTE)
    assert [each.place for each in crowd.knowledge.believed(600, MISSING)] == ["wishful"]
    assert "forge" not in crowd.knowledge.places["wishful"].tags
    assert [tally.failed["visit"] for tally in crowd.tallies] == [1, 1, 0]
    assert all(crowd.world.items.count(player, "iron_ingot") for player in crowd.players)
    crowd.knowledge.age(3 * 86_400)
    assert "forge" in crowd.knowledge.places["wishful"].tags


def test_a_secret_place_can_still_be_gone_to_by_name():
    files = {**folk(1, "visit: {priority: 5, do: linger, with: {spot: minoc_armoury}}"), **secret("minoc_armoury")}
    _, records = run(files, "folk", MINUTE)
    assert [each["place"] for each in records if each["kind"] == "arrived"] == ["minoc_armoury"]
