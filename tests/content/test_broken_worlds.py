"""Each persona, broken in five ways, must be told the true cause. The soak suite has them all."""

import re

import pytest
from msgspec.structs import replace

from anima_engine.base.geometry import OFFSETS
from anima_engine.game.index import Game
from anima_simulator.world.core.items import Items
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.vendors import Vendors
from support import HOUR, MINUTE, Life, plan_of


def no_resource(name, monkeypatch):
    monkeypatch.setattr(Creatures, "fill", lambda *_: None)
    game, install = plan_of().game, Items.install
    crops = {each.use for each in Game(game).interactions.values() if each.picks}
    monkeypatch.setattr(Items, "install", lambda items, item, *at: item in crops or install(items, item, *at))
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
    for _ in range(200):  # some outrun the first dozen
        for _ in range(0 if life.of("died") else 12):
            life.world.creatures.spawn("ettin", (life.player.x, life.player.y, life.player.z))
        life.run(3_000)
    return life


def starved_rule(name, monkeypatch):
    return Life({"rules/survival.yaml": "rules: {dawdle: {priority: 1, do: rest}}"}, name).run(20 * MINUTE)


CAUSES = {
    no_resource: r"`no_\w+_here`|`not_biting`|a `(rock|tree|fishing_water)`, but there is none|stayed false all over"
    r"|found nothing to work on",
    no_vendor: r"`no_vendor`|a `banker`",
    immobile: r"the server refuses steps that the map allows",
    deadly_ground: r"Died at .* ettin",
    starved_rule: r"`dawdle`",
}
# They gather nothing and sell nothing.
NEEDS_NEITHER = [(name, breakage) for name in ("hob", "maud") for breakage in (no_resource, no_vendor)]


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
