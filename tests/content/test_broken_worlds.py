"""Each persona, broken in five ways, must be told the true cause. The soak suite has them all."""

import re

import pytest
from msgspec.structs import replace

from anima_engine.base.geometry import OFFSETS
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.vendors import Vendors
from support import HOUR, MINUTE, Life, plan_of


def no_resource(name, monkeypatch):
    monkeypatch.setattr(Creatures, "add_spawner", lambda *_: None)
    monkeypatch.setattr(Creatures, "add_herd", lambda *_: None)
    game = plan_of().game
    barren = replace(game, resources={id: replace(each, stock=[0, 0]) for id, each in game.resources.items()})
    return Life(name=name, world_facts=barren).run(2 * HOUR)


def no_vendor(name, monkeypatch):
    monkeypatch.setattr(Vendors, "spawn", lambda *_: None)
    return Life(name=name).run(2 * HOUR)


def immobile(name, monkeypatch):
    life = Life(name=name)
    life.world.visibility.obstacles.update(
        {(life.player.x + dx, life.player.y + dy): life.player.z for dx, dy in OFFSETS}
    )
    return life.run(20 * MINUTE)


def deadly_ground(name, monkeypatch):
    life = Life(name=name).run(10 * MINUTE)
    for _ in range(12):
        life.world.creatures.spawn("ettin", (life.player.x, life.player.y, life.player.z))
    return life.run(10 * MINUTE)


def starved_rule(name, monkeypatch):
    return Life({"rules/survival.yaml": "rules: {dawdle: {priority: 1, do: rest}}"}, name).run(20 * MINUTE)


CAUSES = {
    no_resource: r"`no_\w+_here`|`not_biting`|a `(rock|tree|fishing_water)`, but there is none|stayed false all over",
    no_vendor: r"`no_vendor`|a `banker`",
    immobile: r"the server refuses steps that the map allows",
    deadly_ground: r"Died at .* ettin",
    starved_rule: r"`dawdle`",
}
NEEDS_NEITHER = ("hob", no_resource), ("hob", no_vendor)  # he has no trade


@pytest.mark.parametrize(
    ("name", "breakage"),
    [
        pytest.param(name, breakage, marks=[pytest.mark.soak] * (name not in ("grimm", "ash")))
        for name in plan_of().personas
        for breakage in CAUSES
        if (name, breakage) not in NEEDS_NEITHER
    ],
)
def test_a_problem_names_the_true_cause(name, breakage, monkeypatch):
    messages = [each["message"] for each in breakage(name, monkeypatch).simulation.finish()["problems"]]
    assert any(re.search(CAUSES[breakage], each) for each in messages), "\n".join(messages)
