"""How a procedure gets to someone who may be on the move."""

import pytest

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import NO_TRIGGER
from anima_engine.agent.core.interpreter.interpreter import Run, Task
from anima_engine.agent.core.outcomes import Failed
from anima_engine.agent.core.walking.walker import Walker
from anima_engine.navigation.pathfinding import Goal
from anima_engine.protocol import events
from meadow_support import ANN, Meadow


class Legs:
    """Stands in for the walker and the scheduler. It goes east, a tile at a time, and notes what it was asked."""

    def __init__(self, meanwhile=False, persona=""):
        self.life = Meadow("a: {priority: 1, do: rest}", persona)
        self.me, self.walks, self.checkpoints = self.life.context.me, [], 0
        self.hidden_before_x = 0
        self.life.context.parts[Walker] = self
        self.run = Run(self.life.context, self, Task("a", 1, "", NO_TRIGGER, None, lambda key, ms: False, meanwhile))

    def is_at(self, goal):
        return self.me.x >= self.hidden_before_x and goal.holds(self.life.context.atlas.ground, self.me.x, 100, 0)

    def walk(self, goal, running, between_steps):
        self.walks.append("run" if running else "walk")
        while not self.is_at(goal):
            yield from between_steps()
            assert self.me.x < 200
            self.me.x += 1
            yield 0

    def let_others_in(self, run):
        self.checkpoints += 1
        return ()

    def finish(self, doing, after_each_step=lambda: None):
        """How many tiles that took, or why it failed."""
        try:
            for _ in doing:
                after_each_step()
        except Failed as failure:
            return failure.reason
        return self.me.x - 100


def test_approaching_stops_within_reach_and_takes_no_step_from_there():
    legs = Legs()
    ann = legs.life.see(ANN, 110, 100)
    assert [legs.finish(legs.run.approach(ann, 2)) for _ in range(2)] == [8, 8]
    assert (legs.walks, legs.checkpoints) == (["walk"], 8)


def test_what_is_held_or_underfoot_needs_no_approach_but_what_is_hidden_next_door_does():
    legs = Legs()
    legs.hidden_before_x = 101
    held = legs.life.context.inventory.piles(legs.life.context.inventory.pack_serial, "dagger")[0]
    things = held, legs.life.see(ANN, 100, 100), Thing(0, "", 0, 101, 100)
    assert [legs.finish(legs.run.approach(thing, 1)) for thing in things] == [0, 0, 1]


def test_someone_who_keeps_walking_off_is_followed_eight_times():
    legs = Legs()
    ann = legs.life.see(ANN, 102, 100)
    assert legs.finish(legs.run.approach(ann, 1), lambda: legs.life.see(ANN, ann.x + 1, 100)) == "out_of_reach"
    assert len(legs.walks) == 8


def test_someone_who_has_left_by_the_end_of_the_walk_is_gone():
    legs = Legs()
    approach = legs.run.approach(legs.life.see(ANN, 105, 100), 1)
    assert legs.finish(approach, lambda: legs.life.perceive(events.Gone(ANN))) == "gone"


@pytest.mark.parametrize(("surveyed", "serial", "z"), [(True, ANN, 20), (False, ANN, None), (True, 0, None)])
def test_a_thing_must_be_in_sight_and_on_a_real_map_on_the_same_storey(surveyed, serial, z):
    legs = Legs()
    legs.life.context.atlas.ground.terrain.surveyed = surveyed
    assert legs.run.goal_near(Thing(serial, "", 0, 110, 120, 20), 2) == Goal((108, 118, 112, 122), z, ((110, 120),))


def test_a_chase_is_run_to_within_reach_and_urgent_rules_may_cut_in():
    legs = Legs()
    assert legs.finish(legs.run.chase(legs.life.see(ANN, 110, 100), 2, lambda: False)) == 8
    assert (legs.walks, legs.checkpoints) == (["run"], 8)


@pytest.mark.parametrize(("dx", "dy", "tiles"), [(0, 3, 4), (0, -2, 7), (4, 0, 5), (-4, 0, 1)])
def test_a_chase_is_thought_over_once_the_quarry_has_strayed_by_a_third_of_the_gap(dx, dy, tiles):
    legs = Legs()
    chase = legs.run.chase(legs.life.see(ANN, 112, 100), 1, lambda: False)
    assert legs.finish(chase, lambda: legs.life.see(ANN, 112 + dx, 100 + dy)) == tiles


@pytest.mark.parametrize(("hidden_before_x", "tiles"), [(0, 5), (106, 6)])
def test_a_chase_ends_early_if_the_quarry_comes_within_reach_and_sight(hidden_before_x, tiles):
    legs = Legs()
    legs.hidden_before_x = hidden_before_x
    chase = legs.run.chase(legs.life.see(ANN, 113, 100), 7, lambda: False)
    assert legs.finish(chase, lambda: legs.life.see(ANN, 112, 100)) == tiles


def test_a_chase_can_be_given_up():
    legs = Legs()
    assert legs.finish(legs.run.chase(legs.life.see(ANN, 110, 100), 1, lambda: legs.me.x == 103)) == 3


def test_nobody_is_chased_meanwhile():
    legs = Legs(meanwhile=True)
    assert legs.finish(legs.run.chase(legs.life.see(ANN, 110, 100), 1, lambda: False)) == "out_of_reach"


@pytest.mark.parametrize(("persona", "pace"), [("", "walk"), ("gait: run", "run")])
def test_a_walk_with_a_purpose_ends_once_that_is_met(persona, pace):
    legs = Legs(persona=persona)
    assert legs.finish(legs.run.walk_until(Goal.near(110, 100, 0), lambda: legs.me.x == 103)) == 3
    assert (legs.walks, legs.checkpoints) == ([pace], 3)
