"""What an agent carries into the next run, beside its memory."""

import json

import pytest

from anima_engine.agent.features.death import Death
from anima_engine.agent.features.income import GoldCap
from anima_engine.agent.features.news import News
from anima_engine.plan.ids import DANGER
from support import MINUTE, Life, tester

IDLER = tester("idle: {priority: 5, do: rest}", "skills: {cooking: {start: 50}, healing: {start: 50}}")


def killed(life):
    life.world.death.die(life.player)
    return life


def after_a_restart_as_a_ghost(saved):
    life = killed(Life(IDLER))
    if saved:
        life.agent.restore(json.loads(json.dumps(saved)), 0)
    return life.run(MINUTE)


def news_of(life):
    context = life.agent.context
    return len(life.of("died")), len(context.places.knowledge.believed(60, DANGER)), len(context[News].stories)


def test_logging_in_as_a_ghost_is_no_new_death_and_the_corpse_is_where_it_was():
    first = killed(Life(IDLER).run(MINUTE)).run(5_000)
    assert news_of(first) == (1, 1, 1)
    second = after_a_restart_as_a_ghost({**first.agent.save(0), "died_at": [2500, 500, 0]})
    assert second.agent.context.me.dead and news_of(second) == (0, 0, 0)
    assert second.agent.context[Death].spot == (2500, 500, 0)


def test_a_ghost_with_no_memory_has_not_just_died_either():
    assert news_of(after_a_restart_as_a_ghost(None)) == (0, 0, 0)


def test_a_death_while_logged_out_counts_once_and_warns_nobody():
    assert news_of(after_a_restart_as_a_ghost(Life(IDLER).run(MINUTE).agent.save(0))) == (1, 0, 0)


@pytest.mark.parametrize("spent", [50, 90, 100, 400])
@pytest.mark.parametrize("away_s", [0, 3_000, 90_000])
def test_the_allowance_after_a_restart_is_what_it_would_have_been_without(spent, away_s):
    unbroken, restarted = GoldCap(1_200), GoldCap(1_200)
    unbroken.add(spent, 60)
    between = GoldCap(1_200)  # a run in which nothing is sold
    between.restore(unbroken.save(5_000), 5_060 + away_s // 2)
    restarted.restore(between.save(5_060 + away_s // 2), 5_060 + away_s)
    for later_s in (1, 600, 7_200, 40_000):
        assert restarted.is_reached(later_s) == unbroken.is_reached(60 + away_s + later_s)
        unbroken.add(30, 60 + away_s + later_s)
        restarted.add(30, later_s)
