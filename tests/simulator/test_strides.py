"""Several steps with one command come to the same as one step at a time."""

import pytest

from anima_engine.protocol import events
from support import MINUTE, Life, tester

THERE_AND_BACK = tester(
    """
    reply: {priority: 1, on: heard, meanwhile: true, do: hum}
    walk: {priority: 5, do: there_and_back}
    """,
    hum=['say "Hm."'],
    there_and_back=["go to a mine", 'say "There."', "go to minoc_bank", 'say "Back."'],
)


def lines(life):
    return [(each["text"], each["t_ms"]) for each in life.of("said")]


def count_wakes(life):
    wakes, step = [], life.agent.step
    life.simulation.links[0].step = lambda now_ms, happened: wakes.append(now_ms) or step(now_ms, happened)
    return wakes


def test_a_walk_ends_at_the_same_time_and_place_with_far_fewer_wakes():
    lives = [Life(THERE_AND_BACK, strides=strides) for strides in (True, False)]
    few, many = map(count_wakes, lives)
    striding, stepping = (life.run(10 * MINUTE) for life in lives)
    assert lines(striding) == [(text, pytest.approx(ms, abs=250)) for text, ms in lines(stepping)]
    assert len(lines(striding)) >= 4
    assert [each["at"] for each in striding.of("outcome")] == [each["at"] for each in stepping.of("outcome")]
    assert len(few) < len(many) / 2  # a sewer rat on the way is passed step by step


@pytest.mark.parametrize("at_ms", range(20_000, 23_300, 550))
def test_a_word_cuts_a_stride_short_at_the_same_step(at_ms):
    lives = [Life(THERE_AND_BACK, strides=strides).run(at_ms) for strides in (True, False)]
    for life in lives:
        life.player.send(events.Speech(77, "Ann", "hail"))
    striding, stepping = (dict(lines(life.run(3 * MINUTE))) for life in lives)
    assert 0 <= striding["Hm."] - stepping["Hm."] <= 500 and striding["Hm."] < at_ms + 1_500
    assert abs(striding["There."] - stepping["There."]) <= 250


def test_half_an_hour_of_work_comes_to_the_same():
    striding, stepping = (Life(strides=strides).run(30 * MINUTE).summary() for strides in (True, False))
    assert striding["gold_earned"] == pytest.approx(stepping["gold_earned"], rel=0.05)
    assert striding["gold_earned"] > 0


def test_with_faults_every_step_is_taken_so_that_each_can_be_struck():
    assert not Life(faults={"lag": 300}).agent.walker.strides


@pytest.mark.parametrize("strides", [True, False])
def test_a_silent_server_is_blamed_for_a_walk_and_the_map_is_not(strides):
    life = Life(THERE_AND_BACK, strides=strides).run(20_000)
    life.simulation.links[0].hold(MINUTE)
    failure = life.run(20_000).of("outcome", result="failed")[0]["failure"]
    assert failure["instead"] == "the server does not answer its steps"
