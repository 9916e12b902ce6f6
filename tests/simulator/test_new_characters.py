"""The expected values are worked out from ServUO's CharacterCreation.cs."""

import pytest

from anima_engine.game.creation import skills_granted, stats_granted
from anima_engine.game.index import Game
from support import Life, plan_of, tester

REST = "a: {priority: 1, do: rest}"


@pytest.mark.parametrize(
    ("asked", "granted"),
    [
        ((60, 20, 10), (60, 20, 10)),
        ((100, 100, 100), (30, 30, 30)),
        ((30, 20, 10), (50, 30, 10)),
        ((70, 10, 10), (10, 10, 10)),
        ((60, 60, 20), (10, 10, 10)),
        ((10, 10, 10), (10, 10, 10)),
    ],
)
def test_stats_are_scaled_or_else_are_the_least(asked, granted):
    assert stats_granted(Game(plan_of().game), asked) == granted


@pytest.mark.parametrize(
    ("asked", "granted"),
    [([50, 50], 2), ([50, 40, 30], 3), ([50], 0), ([100], 0), ([60, 40], 0), ([50, 50, 50], 0), ([25] * 5, 4)],
)
def test_skills_are_granted_whole_or_not_at_all(asked, granted):
    skills = dict(zip(("mining", "swords", "fishing", "magery", "focus"), asked, strict=False))
    assert skills_granted(Game(plan_of().game), skills) == dict(list(skills.items())[:granted])


def test_a_refused_start_brings_no_skill_and_no_kit_and_the_author_is_told():
    life = Life(tester(REST, "skills: {mining: {start: 100}}\nstats: {strength: 70, dexterity: 10, intelligence: 10}"))
    assert (life.player.skills, life.player.stats) == ({}, [10, 10, 10])
    assert life.world.items.count(life.player, "pickaxe") == 0
    (problem,) = life.run(1_000).simulation.finish()["problems"]
    assert (
        problem["code"] == "refused-start" and "no skills" in problem["message"] and "10, 10, 10" in problem["message"]
    )


def test_a_seasoned_start_is_taken_as_written():
    life = Life(tester(REST, "seasoned: {skills: {mining: 100}, stats: [100, 100, 25]}"), seasoned=True)
    assert (life.player.skills, life.player.stats) == ({"mining": 1_000}, [100, 100, 25])
