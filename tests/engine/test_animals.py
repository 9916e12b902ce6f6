"""Owning an animal that is out of sight, and riding to work."""

import json

import pytest

from anima_engine.agent.agent import Agent
from anima_engine.agent.features.animals import Pets
from anima_engine.base.digest import Digest
from anima_engine.base.seeds import stream
from anima_simulator.run.network import NetworkLink
from support import MINUTE, Life, tester

KEEPER = tester(
    """
    buy: {priority: 3, when: me.pets == 0, do: get_an_animal, with: {animal: pack_horse}}
    idle: {priority: 9, do: rest}
    """,
    head="uses: [survival]",
)
RIDER = tester(
    """
    saddle_up: {priority: 3, do: buy_a_horse}
    home: {priority: 4, when: pack.ore > 3, do: linger, with: {spot: minoc_bank}}
    dig: {priority: 5, do: mine_ore}
    """,
    persona="skills: {mining: {start: 50}, blacksmithy: {start: 50}}",
    head="uses: [survival]",
)


def until(life, happened, most_ms=10 * MINUTE):
    for _ in range(most_ms // 1000):
        if happened():
            return life
        life.run(1000)
    raise AssertionError("It did not happen.")


def parted():
    life = Life(KEEPER).give("gold_coin", 1000)
    until(life, lambda: life.of("outcome", rule="buy", result="succeeded"))
    (horse,) = life.player.pets
    life.world.travel.carry(life.player, (2503, 552, 0))
    assert horse.distance(2503, 552) > 40
    return life, horse


def test_he_goes_back_for_his_horse_and_buys_no_other():
    life, horse = parted()
    life.run(2 * MINUTE)
    assert horse.distance(life.player.x, life.player.y) <= 2
    assert len(life.of("bought")) == 1


def test_he_remembers_it_through_a_restart():
    life, horse = parted()
    old = life.agent
    saved = json.loads(json.dumps(old.save(0)))
    life.simulation.links[0].log_out()
    agent = Agent(old.program.role("tester", old.context.atlas), stream(1, "again"), lambda record: None)
    agent.restore(saved, 0)
    NetworkLink(0, agent, life.world, life.player, Digest(), False).log_in()
    life.run(2 * MINUTE)
    assert life.player.pets == [horse] and horse.distance(life.player.x, life.player.y) <= 2


def test_he_gives_it_up_after_three_searches_and_says_so():
    life, horse = parted()
    life.world.pets.release(horse)
    life.world.creatures.remove(horse)
    life.run(15 * MINUTE)
    assert len(life.of("bought")) == 1 and not life.of("alerted")
    life.run(12 * MINUTE)
    assert len(life.of("outcome", rule="go_back_for_the_pets", reason="not_found")) == 3
    assert "lost my pack horse" in life.of("alerted")[0]["text"]
    assert len(life.of("bought")) == 2


@pytest.mark.parametrize("fate", ["dies", "goes wild"])
def test_he_replaces_it_at_once_if_he_sees_that_it(fate):
    life, horse = parted()
    if fate == "dies":
        life.run(2 * MINUTE).world.combat.wound(horse, horse.hits, horse)
    else:
        life.world.pets.release(horse)
    life.run(3 * MINUTE)
    assert len(life.of("bought")) == 2 and len(life.agent.context[Pets].owned) == 1


def test_he_does_not_go_back_to_where_he_has_just_fled_from():
    life, horse = parted()
    life.agent.context.places.fears.add(horse.x, horse.y, 3 * MINUTE)
    assert "go_back_for_the_pets" not in life.run(2 * MINUTE).rules()
    assert "go_back_for_the_pets" in life.run(2 * MINUTE).rules()


def test_a_rider_gets_off_to_dig_and_rides_the_same_horse_home():
    life = Life(RIDER).give("gold_coin", 1000)
    until(life, lambda: life.player.mount)
    horse = life.player.mount
    until(life, lambda: life.of("outcome", rule="dig", result="succeeded"))
    assert life.player.mount is None and not life.of("outcome", result="failed")
    until(life, lambda: life.of("outcome", rule="home"))
    assert life.player.mount is horse and len(life.of("bought")) == 1
    assert "go_back_for_the_pets" not in life.rules()


@pytest.mark.parametrize("step", ["perform whittle", "use dagger on bandage"])
@pytest.mark.parametrize("is_refused", [True, False])
def test_the_game_facts_say_what_a_rider_cannot_do(step, is_refused):
    messages = ", messages: {mounted: not_while_riding}" if is_refused else ""
    whittle = f"interactions: {{whittle: {{use: dagger, on: bandage, gives: {{feather: 1}}{messages}}}}}"
    files = tester("work: {priority: 5, cooldown: 1h, do: work}", work=["acquire a horse", "ride nearby.pets[0]", step])
    life = Life({**files, "game/whittling.yaml": whittle}).give("bandage")
    until(life, lambda: life.of("outcome")).run(2000)
    assert life.agent.context.pack["feather"] == 1
    assert (life.player.mount is None) == is_refused
