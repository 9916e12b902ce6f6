import json
import os

import pytest

from anima_engine.protocol import events
from anima_simulator.run.simulation import Simulation
from support import HOUR, MINUTE, Life, anima, need, plan_of, tester


def digest(*flags, **options):
    result = anima("simulate", "grimm", "--hours", 4, "--json", *flags, **options)
    return json.loads(result.stdout)["digest"]


@pytest.fixture(scope="module")
def usual():
    life = Life().run(4 * HOUR)
    return life.simulation.finish()["digest"]


def test_the_same_digest_in_other_processes_and_with_every_tick_run(usual):
    assert digest(PYTHONHASHSEED="1") == digest("--no-skip-ticks", PYTHONHASHSEED="2") == usual != digest("--seed", 2)


def test_the_same_digest_on_another_python(usual):
    need(os.environ.get("ANIMA_OTHER_PYTHON"), "ANIMA_OTHER_PYTHON, another version of Python with Anima installed")
    assert digest(python=os.environ["ANIMA_OTHER_PYTHON"]) == usual


def test_skipping_ticks_changes_nothing_for_a_character_who_mostly_waits():
    rules = """
        reply: {priority: 1, on: heard, meanwhile: true, do: hum, cooldown: 1500ms}
        fidget: {priority: 1, meanwhile: true, when: since(reply) == 2 && since(fidget) > 2, do: hum}
        alarm: {priority: 2, interrupt: true, when: time.elapsed % 47 == 0, do: stumble}
        doze: {priority: 3, when: time.elapsed % 30 < 10, do: doze, cooldown: 3300ms}
    """
    files = tester(
        rules, hum=['say "a" or "b"'], stumble=["fail x"], doze=["wait 7130ms", "wait up to 9s until since(reply) < 2"]
    )
    journals = []
    for skip_ticks in (True, False):
        life = Life(files, skip_ticks=skip_ticks)
        for number in range(200):
            life.run(1_000 + number * 37).player.send(events.Speech(77, "Ann", "hail"))
        life.simulation.finish()
        journals.append(life.records)
    assert journals[0] == journals[1] and len(life.said()) > 100 and life.of("outcome", result="interrupted")


def test_two_characters_share_a_world_repeatably():
    summaries = []
    for skip_ticks in (True, False):
        simulation = Simulation(plan_of(), ["grimm", "grimm"], 3, skip_ticks=skip_ticks)
        simulation.run_until(20 * MINUTE)
        summaries.append(simulation.finish())
    assert summaries[0] == summaries[1] and summaries[0]["characters"][0] != summaries[0]["characters"][1]
