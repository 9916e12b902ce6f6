"""What is remembered or skipped to save time gives what working it all out would."""

import random
from types import SimpleNamespace

from anima_engine.agent.core.planner.tie_breaker import Strategy
from anima_engine.agent.features import danger
from anima_engine.agent.features.vendors.state import Vendors
from anima_engine.base.geometry import around, tiles_in
from anima_engine.game.index import Game
from anima_engine.navigation import network, pathfinding
from anima_engine.navigation.fields import DANGER_COST, DANGER_TILES
from anima_engine.navigation.wildlife import herds_in
from support import MINUTE, Life, plan_of, tester


def test_danger_and_reward_follow_all_that_they_depend_on(monkeypatch):
    context = Life(name="ash").run(MINUTE).agent.context
    me, game = context.me, context.game
    grounds = [each.id for each in context.places.all.values() if each.creatures]

    def answers():
        return [(danger.danger(context, each), danger.reward(context, each)) for each in grounds]

    def worked_out():
        with monkeypatch.context() as patch:
            for name in ("_danger_among", "_reward_among", "_carved_from"):
                patch.setattr(danger, name, getattr(danger, name).__wrapped__)
            return answers()

    changes = [
        lambda: context.beliefs.skill.update(tactics=90),
        lambda: setattr(me, "strength", me.strength + 20),
        lambda: setattr(me, "max_hits", me.max_hits + 20),
        lambda: setattr(me, "max_stamina", me.max_stamina + 90),
        lambda: context.inventory.worn.update(dict.fromkeys(game.armour, 1)),
        lambda: context.inventory.worn.update(dict.fromkeys(game.weapons, 0)),
        lambda: context[Vendors]._paid.update({(id, item): 99 for id, it in game.vendors.items() for item in it.buys}),
    ]
    for change in changes:
        before = answers()
        change()
        assert before != answers() == worked_out()


def test_a_place_that_was_asked_about_is_feared_from_the_next_flight_until_that_wears_off():
    life = Life(tester("idle: {priority: 1, do: rest}")).run(MINUTE)
    places = life.agent.context.places
    fears, bank = places.fears, places.all["minoc_bank"]
    fears.add(bank.x + 100, bank.y, 60 * MINUTE)
    assert not fears.of(bank)
    fears.add(bank.x, bank.y, 15 * MINUTE)
    assert fears.of(bank) and fears.of(bank, freshly=True)
    life.run(11 * MINUTE)
    assert fears.of(bank) and not fears.of(bank, freshly=True)
    life.run(5 * MINUTE)
    assert not fears.of(bank)


def test_the_herds_in_an_area_are_those_that_a_look_at_every_one_finds():
    game, rng = Game(plan_of().game), random.Random(1)
    for herd in rng.sample(list(game.wildlife.values()), 50):
        x, y = (each + rng.choice((-1, 1)) * (herd.range + rng.choice((39, 40, 41))) for each in herd.at[:2])
        near = [id for id, it in game.wildlife.items() if max(abs(it.at[0] - x), abs(it.at[1] - y)) <= it.range + 40]
        assert [id for id, _ in herds_in(game, around(x, y, 40))] == near


def test_the_risk_of_a_tile_or_a_piece_is_what_a_look_at_every_danger_gives():
    rng = random.Random(1)
    berths = [(rng.randrange(100), rng.randrange(100), rng.randrange(17)) for _ in range(8)]
    of_tile = pathfinding._risks(berths)
    of_piece = network._risks(SimpleNamespace(centre=lambda piece: piece), [each[:2] for each in berths])
    for x, y in tiles_in((0, 0, 100, 100)):
        gaps = [(max(abs(x - at_x), abs(y - at_y)), berth) for at_x, at_y, berth in berths]
        assert of_tile(x, y) == pathfinding._RISK * sum(max(berth - gap, 0) for gap, berth in gaps)
        assert of_piece((x, y)) == (DANGER_COST if min(gaps)[0] <= DANGER_TILES else 0)


def test_the_mix_comes_out_the_same_if_every_rule_is_asked_again(monkeypatch):
    rules = """
        early: {priority: 1, activity: a, when: time.elapsed % 300 < 40, do: pause}
        loose: {priority: 2, when: time.elapsed % 170 < 30, do: pause}
        first: {priority: 2, activity: b, when: time.elapsed % 130 < 70, do: pause}
        second: {priority: 2, activity: a, when: time.elapsed % 110 < 50, do: pause}
        late: {priority: 3, activity: c, when: time.elapsed % 90 < 60, do: pause}
        last: {priority: 4, do: pause}
    """
    files = tester(rules, "activities: {a: 50%, b: 30%, c: 20%}", pause=["wait 3s"])

    def played():
        life = Life(files).run(30 * MINUTE)
        return life.rules(), life.agent.planner.strategy.mix.unready_ms

    def every_rule(self, first):
        return {name: [each for each in self._rule_states if each.rule.activity == name] for name in self.mix.shares}

    usual = played()
    monkeypatch.setattr(Strategy, "_not_yet_asked", every_rule)
    assert played() == usual and len(set(usual[0])) == 6 and len(usual[1]) == 3
