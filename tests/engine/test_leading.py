"""One character leads others, whom the test moves by hand."""

import pytest

from anima_simulator.run.simulation import Simulation
from support import lines_into, plan_of, tester

IDLER = {
    "personas/idler.yaml": "name: Idler\nprofession: idling\nhome: minoc_bank\n",
    "professions/idling.yaml": "rules: {idle: {priority: 5, do: rest}}\n",
}


class Outing:
    def __init__(self, step, followers=1, **options):
        steps = ["wait 5s", {f"{step} or else": ['say "Lost."', "fail gone"]}, 'say "Here."']
        plan = plan_of(tester("guide: {priority: 3, cooldown: 9h, do: guide}", guide=steps) | IDLER)
        self.records = []
        cast = ["tester", *["idler"] * followers]
        self.simulation = Simulation(plan, cast, 1, journal=lines_into(self.records), **options)
        self.leader, *self.followers = self.simulation.players

    def run(self, seconds, keeping_up=()):
        """Those who keep up are put where the leader was a second ago."""
        world = self.simulation.world
        for _ in range(seconds):
            if {"Here.", "Lost."} & {*self.said()}:
                break
            spot = self.leader.x, self.leader.y, self.leader.z
            self.simulation.run_until(world.clock.now_ms + 1_000)
            for each in keeping_up:
                if (each.x, each.y) != spot[:2]:
                    world.travel.carry(each, spot)
        return self

    def said(self):
        return [each["text"] for each in self.records if each["kind"] == "said"]

    def gap(self, follower):
        return max(abs(self.leader.x - follower.x), abs(self.leader.y - follower.y))


@pytest.mark.parametrize("fast", [False, True])
def test_it_waits_for_the_slowest_calls_once_and_goes_on(fast):
    outing = Outing('lead nearby.players to minoc_mine_mouth calling "Keep up!"', 2, fast=fast)
    quick, slow = outing.followers
    outing.run(45, [quick])
    assert 8 < outing.gap(slow) <= 18
    assert outing.said() == ["Keep up!"]
    assert outing.run(200, [quick, slow]).said() == ["Keep up!", "Here."]


def test_it_names_the_town_at_a_moongate_and_goes_on_beyond_it():
    outing = Outing("lead person('Idler') to britain_bank")
    assert outing.run(900, outing.followers).said() == ["Britain!", "Here."]


def test_it_gives_up_on_one_who_stays_behind_and_says_so_in_english():
    outing = Outing("lead person('Idler') to minoc_mine_mouth waiting up to 10s").run(30)
    outing.simulation.run_until(40_000)
    assert outing.said() == ["Lost."]
    (failure,) = (each["failure"] for each in outing.records if each.get("result") == "failed")
    assert (failure["awaited"], failure["instead"]) == ("Idler to catch up", "they stayed behind")


def test_it_does_not_wait_for_one_who_has_run_ahead():
    outing = Outing("lead person('Idler') to minoc_mine_mouth waiting up to 10s")
    scout = Outing("go to minoc_mine_mouth")
    scout.run(6)
    outing.run(6)
    for second in range(200):
        outing.simulation.world.travel.carry(outing.followers[0], (scout.leader.x, scout.leader.y, scout.leader.z))
        scout.run(2 if second < 6 else 1)
        outing.run(1)
    assert outing.said() == ["Here."]


def test_a_party_travels_together():
    rules = """
        join: {priority: 1, on: invited, interrupt: true, do: join}
        gather: {priority: 3, when: "me.name == 'Tester' && sees('Other')", cooldown: 9h, do: gather}
        trip: {priority: 4, when: me.in_party, cooldown: 9h, do: trip}
        """
    steps = {"join": ["accept the invitation of event.source"], "gather": ["invite person('Other')"]}
    files = tester(rules, trip=["travel together to minoc_mine_mouth", 'say "{me.name} is here."'], **steps)
    files["personas/other.yaml"] = "name: Other\nprofession: testing\nhome: minoc_bank\n"
    records = []
    simulation = Simulation(plan_of(files), ["tester", "other"], 1, journal=lines_into(records))
    leader, other = simulation.players
    for second in range(120):
        simulation.run_until(1_000 * second)
        assert leader.distance(other.x, other.y) <= 18
    assert {each["text"] for each in records if each["kind"] == "said"} == {"Tester is here.", "Other is here."}
