"""A character's books agree with the world's, in a crowd and through a stall."""

import pytest

from anima_engine.protocol import commands
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.world.systems.vendors import Vendors
from population_support import SMITH, folk
from support import MINUTE, Life, plan_of, tester


def test_a_balance_that_the_banker_tells_another_is_not_ones_own():
    steps = {"look": ["open the bank", "wander for 3s"]}
    crowd = PopulationSimulation(plan_of(folk(3, "look: {priority: 5, do: look}", procedures=steps)), "folk", 1)
    for player, balance in zip(crowd.players, (100, 2_000, 30_000), strict=True):
        player.balance = balance
    crowd.run_until(MINUTE)
    books = [(each["gold_in_bank"], each["gained"]) for each in crowd.finish()["characters"]]
    assert books == [(100, 0), (2_000, 0), (30_000, 0)]


@pytest.mark.parametrize("arrives", [True, False])
@pytest.mark.parametrize("step", ["buy up to 4 tongs", "sell iron_ingot"])
def test_a_deal_whose_answer_is_lost_in_a_stall_is_booked_if_it_went_through(step, arrives, monkeypatch):
    rules = "deal: {priority: 1, when: time.elapsed < 30s, cooldown: 1h, do: deal}\nidle: {priority: 9, do: rest}"
    life = Life(tester(rules, SMITH, deal=["go to a buyer of iron_ingot", step]))
    link, handle = life.simulation.links[0], life.world.handle

    def stall_at_the_deal(player, command):
        if not isinstance(command, commands.Buy | commands.Sell):
            return handle(player, command)
        monkeypatch.setattr(life.world, "handle", handle)
        with monkeypatch.context() as silence:
            silence.setattr(player, "send", lambda event: None)
            if arrives:
                handle(player, command)
        link.log_out()
        return life.world.clock.after(30_000, link.log_in)

    monkeypatch.setattr(life.world, "handle", stall_at_the_deal)
    summary = life.run(3 * MINUTE).summary()
    change = life.world.items.count(life.player, "gold") - 1_000
    assert len(life.of("entered")) == 2 and bool(change) == arrives
    assert summary["gold_earned"] - summary["gold_spent"] == change


def test_a_price_that_rises_after_the_list_was_sent_is_booked_as_paid(monkeypatch):
    rules = "deal: {priority: 1, cooldown: 1h, do: deal}\nidle: {priority: 9, do: rest}"
    life = Life(tester(rules, SMITH, deal=["go to a seller of tongs", "buy up to 4 tongs"]))
    handle, asks = life.world.handle, Vendors.asks

    def dearer_at_the_last_moment(player, command):
        if isinstance(command, commands.Buy):
            monkeypatch.setattr(Vendors, "asks", lambda vendors, ware: asks(vendors, ware) + 1)
        handle(player, command)

    monkeypatch.setattr(life.world, "handle", dearer_at_the_last_moment)
    assert life.run(2 * MINUTE).summary()["gold_spent"] == 1_000 - life.world.items.count(life.player, "gold") == 3 * 14
