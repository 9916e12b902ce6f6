"""The costs and effects of an author's own interactions, from content alone."""

import pytest

from anima_simulator.world.core.entities import HITS, MANA, STAMINA
from support import Life, mistakes, tester

WONDERS = """
items:
  wand: {graphics: [0x7A20]}
  tonic: {graphics: [0x7A21], stacks: true}
  old_map: {graphics: [0x7A22], stacks: true}
  coffer: {graphics: [0x7A23], holds_things: true}
  horn: {graphics: [0x7A24]}
skills:
  hiding: {number: 21, stats: [dexterity, intelligence]}
interactions:
  mend: {use: wand, on: anyone, costs: {mana: 6}, effects: {health: [20, 20]}}
  sip:
    {use: tonic, consumes: {tonic: 1}, costs: {health: 10}, effects: {stamina: [8, 8]},
     waits: [1h, 1h], messages: {too_soon: 500235}}
  hide: {use: hiding, effects: {state: hidden}, messages: {done: You are hidden}}
  dig_up:
    {use: old_map, takes: 3s, consumes: {old_map: 1},
     effects: {chest: {item: coffer, holds: {gold_coin: 200, dagger: 2}}}}
  call:
    {use: horn, effects: {creature: {kind: sheep, count: 2}, chest: {item: coffer, holds: {gold_coin: 1}, chance: 0%}}}
"""
# One rule for each test, so that one plan serves them all. Each is set off by the number of feathers.
STEPS = [
    ["perform mend"],
    ["perform sip", "perform sip"],
    ["perform hide", "wait 30s", 'say "Boo"', "wait 1h"],
    ["perform dig_up", "find the nearest coffer as box", "take gold from box"],
    ["perform call"],
]
RULES = "\n".join(
    f"r{n}: {{priority: 1, when: pack.feather == {n + 1}, do: p{n}, cooldown: 9h}}" for n in range(len(STEPS))
)
FILES = {
    "game/wonders.yaml": WONDERS,
    **tester(
        RULES + "\ntell: {priority: 2, when: pack.wand > 0 && !can_do(mend), do: tell, cooldown: 9h}",
        tell=['say "{lacking(mend)}"'],
        **{f"p{n}": steps for n, steps in enumerate(STEPS)},
    ),
}


def doing(interaction):
    number = next(n for n, steps in enumerate(STEPS) if steps[0] == f"perform {interaction}")
    return Life(FILES).give("feather", number + 1)


def setting(life, pool, points):
    life.world.vitals.change(life.player, pool, points - life.player.pools[pool])
    return life


def results(life):
    return [each["result"] for each in life.of("performed")]


def test_it_costs_mana_and_heals():
    life = setting(setting(doing("mend").give("wand"), HITS, 10), MANA, 7).run(1_500)
    assert results(life) == ["done"] and (life.player.pools[HITS], life.player.pools[MANA]) == (30, 1)


def test_without_the_mana_nothing_happens_and_the_character_knows_why():
    life = setting(setting(doing("mend").give("wand"), HITS, 10), MANA, 0).run(12_000)
    assert "done" not in results(life) and life.player.pools[HITS] < 15 and life.said() == ["6 mana"]


def test_healing_the_unhurt_costs_nothing():
    life = doing("mend").give("wand")
    pools = list(life.player.pools)
    assert "done" not in results(life.run(8_000)) and life.player.pools == pools


def test_it_costs_health_restores_stamina_and_makes_the_character_wait():
    life = setting(doing("sip").give("tonic", 2), STAMINA, 0)
    hits = life.player.pools[HITS]
    life.run(3_000)
    assert results(life) == ["done", "too_soon"] and life.world.items.count(life.player, "tonic") == 1
    assert life.player.pools[HITS] == hits - 10 and life.player.pools[STAMINA] >= 8


def test_a_monster_passes_over_a_hidden_character_until_it_speaks():
    life = doing("hide").run(3_000)
    player = life.player
    orc = life.world.creatures.spawn("orc", (player.x + 2, player.y, player.z))
    assert results(life.run(20_000)) == ["done"] and orc.foe is None
    assert life.run(15_000).said() == ["Boo"] and orc.foe is player


def test_a_chest_appears_and_can_be_emptied():
    life = doing("dig_up").give("old_map")
    gold = life.world.items.count(life.player, "gold")
    life.run(15_000)
    (chest,) = (each for each in life.world.items.piles.values() if each.kind.id == "coffer")
    assert results(life) == ["done"] and life.world.items.count(life.player, "gold") == gold + 200
    assert [(each.kind.id, each.amount) for each in chest.inside()] == [("dagger", 1), ("dagger", 1)]


def test_creatures_appear_and_what_has_no_chance_does_not():
    life = doing("call").give("horn").run(3_000)
    near = [each.kind.id for each in life.world.living.values() if each.distance(life.player.x, life.player.y) == 0]
    assert results(life) == ["done"] and near == ["sheep", "sheep"]
    assert all(each.kind.id != "coffer" for each in life.world.items.piles.values())


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("odd: {on: sheep}", "`use` is missing."),
        (
            "odd: {use: dagger, effects: {chest: {item: dagger, holds: {gold_coin: 1}}}}",
            "A `dagger` cannot hold things.",
        ),
        ("odd: {use: dagger, effects: {mana: [9, 1]}}", "This range runs backwards."),
        ("smelting: {use: dagger, gives: {gold_coin: 1}}", "`smelting` has `materials`, and they say what it gives."),
    ],
)
def test_mistakes(entry, message):
    (found,) = mistakes({"anima.yaml": "format: 2", "game/odd.yaml": f"interactions:\n  {entry}\n"})
    assert (found.span.file, found.message) == ("game/odd.yaml", message)
