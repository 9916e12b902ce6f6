"""A scene plays in order, once an evening, and ends for all if one of its cast cannot go on."""

import json

import pytest

from anima_engine.agent.program import Program
from anima_engine.compiler.pipeline import analyse_folder
from anima_engine.protocol import events
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.run.simulation import Simulation
from anima_simulator.scenarios.stage import Stage
from anima_simulator.world.core.entities import HITS
from scene_support import LINES, STEPS, scene, village
from support import HOUR, lines_into, plan_of, write

MINUTE, EIGHT = 60_000, 600_000  # the runs begin at 19:50


class Evening:
    def __init__(self, files=None, make=PopulationSimulation, who="village", **options):
        self.records, self.files = [], village() | (files or scene())
        options |= {"journal": lines_into(self.records), "start_minute": 19 * 60 + 50}
        self.simulation = make(plan_of(self.files), who, 1, **options)

    def until(self, time_ms):
        self.simulation.run_until(time_ms)
        return self

    def of(self, kind):
        return [each for each in self.records if each["kind"] == kind]

    def lines(self):
        return [f"{each['character']}: {each['text']}" for each in self.of("said")]

    def endings(self):
        parts = (each for each in self.of("outcome") if each["rule"].startswith("scene_tale_"))
        return {each["character"]: (each.get("failure") or {}).get("instead", each["result"]) for each in parts}

    def doing(self):
        return {each.doing for each in self.simulation.agents}


@pytest.mark.parametrize("fast", [False, True])
def test_the_lines_come_on_the_hour_in_order_and_at_a_readable_pace(fast):
    evening = Evening(fast=fast).until(20 * MINUTE)
    times = [each["t_ms"] for each in evening.of("said")]
    assert evening.lines() == LINES
    assert EIGHT <= times[0] < EIGHT + 3_000 and 2_000 < times[1] - times[0] < 6_000
    assert set(evening.endings().values()) == {"succeeded"} and evening.doing() == {"idle"}
    assert evening.simulation.finish()["problems"] == []


@pytest.mark.parametrize("fast", [False, True])
def test_they_travel_together_through_a_moongate(fast):
    steps = [{"everyone": "travel together to britain_bank"}, {"Berta, Aldo": 'say "Here."'}]
    evening, gaps = Evening(scene(steps), fast=fast).until(EIGHT), []
    while len(evening.lines()) < 3 and len(gaps) < 300:
        leader, *others = evening.until(EIGHT + 5_000 * len(gaps)).simulation.players
        gaps.append(max(leader.distance(each.x, each.y) for each in others))
    assert sorted(evening.lines()) == ["Aldo: Here.", "Berta: Here.", "Borin: Britain!"]
    assert sum(gap > 18 for gap in gaps) <= 3  # at the gate


def _attack(simulation):
    world, aldo = simulation.world, simulation.players[2]
    world.creatures.provoke(world.creatures.spawn("orc", (aldo.x + 1, aldo.y, aldo.z)), aldo)


def _edit(simulation):
    program = Program(plan_of(village() | scene(STEPS[::-1])))
    for agent in simulation.agents:
        agent.reload(program.role(agent.context.persona.id, simulation.atlas))


@pytest.mark.parametrize(
    ("mishap", "why"),
    [
        (_attack, "Aldo has been attacked"),
        (lambda it: it.world.vitals.change(it.players[2], HITS, -1_000), "Aldo is dead"),
        (
            lambda it: it.links[2].deliver(events.Ordered("pause", "")),
            "Aldo is paused, or has an order from the operator",
        ),
        (lambda it: it.links[2].log_out(), "Aldo is not in the game"),
        (lambda it: it.links[2].deliver(events.Stopping(False)), "Aldo is logging out"),
        (_edit, "the content has been edited"),
    ],
)
def test_a_mishap_ends_it_for_all_and_for_that_evening(mishap, why):
    evening = Evening().until(EIGHT + 8_000)
    mishap(evening.simulation)
    assert evening.until(EIGHT + 14_000).endings()["Berta"] == evening.endings()["Borin"] == why
    assert [each for each in evening.until(20 * MINUTE).lines() if each in LINES] == LINES[:2]
    assert not any(each.startswith("scene_tale") for each in evening.doing())
    assert not [each for each in evening.simulation.finish()["problems"] if each["character"] != "Aldo"]


def test_a_step_that_fails_ends_it_for_all():
    evening = Evening(scene([{"Berta": "wait up to 5s until false"}, *STEPS])).until(12 * MINUTE)
    assert evening.endings()["Aldo"] == "Berta broke off (`timeout`)" and evening.lines() == []


def test_it_begins_late_for_one_who_logs_in_late():
    late = {"persona": "aldo", "count": 1, "hours": ["20:10", "23:00"]}
    evening = Evening(scene() | village({"persona": "borin", "count": 1}, {"persona": "berta", "count": 1}, late))
    assert evening.until(20 * MINUTE).endings() == {} and evening.until(26 * MINUTE).lines() == LINES


def test_the_first_of_each_persona_acts_and_is_online_for_it_though_most_are_not():
    members = [{"persona": each, "count": 4} for each in ("borin", "berta", "aldo")]
    evening = Evening(scene() | village(*members, presence=["25%"] * 24), fast=True).until(20 * MINUTE)
    assert set(evening.endings()) == {each.persona.name for each in evening.simulation.population.members[::4]}
    assert len(evening.lines()) == len(LINES)


def test_it_plays_once_on_each_evening_of_the_games_own_clock():
    evening = Evening(scene(hours=["20:00", "04:00"]) | village(clock="game"), fast=True)
    assert evening.until(3 * HOUR).lines() == 2 * LINES  # a day of that clock lasts two hours


def test_every_days_and_when_say_how_often():
    assert Evening(scene(every="10m"), fast=True).until(25 * MINUTE).lines() == 2 * LINES
    assert Evening(scene(days=["tuesday"]), fast=True).until(15 * MINUTE).lines() == []
    evening = Evening(scene(when="memory.bored"), fast=True).until(15 * MINUTE)
    assert evening.lines() == []
    evening.simulation.agents[0].memory.remember("bored", True)
    assert evening.until(20 * MINUTE).lines() == LINES


def test_one_who_runs_alone_gets_on_with_its_life_and_why_says_so():
    evening = Evening(make=Simulation, who=["borin"]).until(EIGHT + 2 * MINUTE)
    assert evening.doing() == {"idle"} and evening.endings() == {}
    assert "Berta is not played by this run of Anima" in json.dumps(evening.of("decision")[-1])


def _staged(folder, steps=STEPS, **keys):
    others = [{"persona": "berta"}, {"persona": "aldo"}]
    written = {"persona": "borin", "others": others, "start": "19:59", "lasts": "20m", "expect": {"at_end": "true"}}
    files = scene(steps) | {"scenarios/it.yaml": json.dumps(written | keys)}
    plan, scenarios = analyse_folder(write(folder, files)).runnable()
    records = []
    Stage(plan, scenarios["it"], 1, journal=lines_into(records)).run_until(12 * MINUTE)
    return [f"{each['character']}: {each['text']}" for each in records if each["kind"] == "said"]


def _player(line):
    return {"Ann": {"at": "minoc_inn", "steps": ['wait to hear "Again" within 10m', f'say "{line}"']}}


def test_the_cast_answer_a_player_and_go_on(tmp_path):
    lines = _staged(tmp_path, players=_player("Hello!"))
    assert lines.pop(2).endswith("Good day.") and lines == LINES


def test_those_whom_a_rule_calls_away_come_back_and_go_on(tmp_path):
    lines = _staged(tmp_path, players=_player("Fetch!"))
    assert [each for each in lines if "Fetched" not in each] == LINES != lines


@pytest.mark.parametrize("restart", [True, "crash"])
def test_it_does_not_play_again_after_a_restart(tmp_path, restart):
    lines = _staged(tmp_path, start="20:00", happenings=[{"at": "75s", "restart": restart}])
    assert lines == LINES[:2]


def test_the_cast_can_hand_things_over_and_ask_a_player(tmp_path):
    ask = {"ask person('Ann') \"Again, Ann?\"": {"yes": 'say "Good."'}}
    steps = [{"Borin": "give 5 gold to Berta"}, {"Berta": [ask]}, {"Berta": 'say "{me.gold}"'}]
    lines = _staged(tmp_path, steps, players=_player("yes"))
    assert lines[-3:] == ["Berta: Again, Ann?", "Berta: Good.", "Berta: 1005"]
