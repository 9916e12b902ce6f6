import pytest

from anima_engine.agent.features.orders import Orders
from anima_engine.agent.features.talk import Hearing
from anima_engine.journal import records
from anima_engine.protocol.events import SYSTEM, Ordered, Speech
from anima_simulator.run.simulation import Simulation
from support import plan_of


class Run:
    def __init__(self, persona="grimm"):
        self.journal = []
        self.simulation = Simulation(plan_of(), [persona], 1, journal=self.journal.append)
        self.agent, self.player = self.simulation.agents[0], self.simulation.players[0]
        self.go_on(20)

    def go_on(self, seconds):
        self.simulation.run_until(self.simulation.world.clock.now_ms + 1000 * seconds)
        return self.player.x, self.player.y

    def tell(self, *order):
        self.simulation.links[0].deliver(Ordered(*order))
        return self.go_on(1)


@pytest.mark.parametrize("persona", ["grimm", "finn"])
def test_a_pause_stops_it_within_a_second_and_is_no_problem(persona):
    run = Run(persona)
    at = run.tell("pause")
    assert run.agent.doing == "(paused)" and run.go_on(1800) == at
    run.tell("resume")
    run.go_on(120)
    assert run.agent.doing != "(paused)" and run.simulation.finish()["problems"] == []


def test_a_paused_character_still_runs_for_its_life():
    run = Run()
    at, world = run.tell("pause"), run.simulation.world
    world.creatures.provoke(world.creatures.spawn("timber_wolf", (*at, run.player.z)), run.player)
    assert run.go_on(30) != at and run.agent.context[Orders].is_paused


def test_it_goes_beyond_its_radius_when_told_and_stays_if_paused():
    run = Run()
    run.tell("pause")
    run.tell("go", "vesper_bank")
    x, y = run.go_on(900)
    assert run.agent.context.places.last_reached == "vesper_bank" and run.go_on(60) == (x, y)
    assert run.agent.context[Orders].latest == "go vesper_bank: succeeded"


def test_it_does_a_procedure_once_and_carries_on():
    run = Run()
    run.tell("do", "shop goods=shovel count=9")
    run.go_on(240)
    outcomes = [each for each in run.journal if isinstance(each, records.Outcome)]
    assert [each.pack["shovel"] for each in outcomes if each.rule == "(order)"] == [9]
    assert outcomes[-1].rule != "(order)"


def test_a_line_never_becomes_a_command():
    run = Run()
    run.tell("say", "[kill\nall")
    assert "kill all" in [each.text for each in run.journal if isinstance(each, records.Said)]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (("go", "minoc_bnak"), "minoc_bank"),
        (("go", "bnaker"), "Did you mean `banker`?"),
        (("go", "bnak"), "Did you mean `bank`?"),
        (("do", "dig"), "which does `mine_ore`"),
        (("do", "shop"), "shop count=NUMBER goods=ITEM"),
        (("do", "shop goods=shovel count=x"), "whole number"),
        (("do", "catch_fish"), "can start only when it has a fishing pole with it. At the moment, "),
        (("dance",), "no order"),
    ],
)
def test_an_order_that_cannot_be_followed_is_refused_in_the_journal(order, words):
    run = Run()
    run.tell(*order)
    (record,) = (each for each in run.journal if isinstance(each, records.Ordered))
    assert words in record.refusal and not run.agent.context[Orders].in_charge


def test_a_kind_of_place_means_the_nearest_one():
    for persona in ("grimm", "sera"):
        run = Run(persona)
        places, orders = run.agent.context.places, run.agent.context[Orders]
        nearest = min((each for each in places.all.values() if "banker" in each.tags), key=places.distance)
        run.tell("pause")
        run.tell("go", "Bank")
        run.go_on(300)
        assert (orders.latest, orders.ending) == (f"go {nearest.id}: succeeded", "done")
    run.tell("go", "ba")
    assert "no place called `ba`" in orders.refusal


def test_what_a_player_says_to_it_is_kept_for_the_operator():
    run = Run()
    me = run.agent.context.me.serial
    for said in ((77, "Ann", "Hail, Grimm!"), (77, "Ann", "Fine day."), (me, "Grimm", "Grimm."), (SYSTEM, "", "Grimm")):
        run.simulation.links[0].deliver(Speech(*said))
    run.go_on(1)
    assert [each[1:] for each in run.agent.context[Hearing].from_players] == [("Ann", "Hail, Grimm!")]
