"""Carries out a procedure, step by step."""

from collections.abc import Callable, Generator, Hashable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from anima_engine import limits
from anima_engine.agent.endings import Doing, Ended, Failed
from anima_engine.agent.things import Thing
from anima_engine.agent.ticks import TICK_MS
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.terrain.atlas import Place
from anima_engine.terrain.pathfinding import Goal

if TYPE_CHECKING:
    from anima_engine.agent.agent import Agent
    from anima_engine.agent.planner import Choice
    from anima_engine.agent.program import Procedure, Step

MYSELF = "myself"
# A server can send the effects of an action well after the message about it.
_LATE_MS = 500


class _Rethink(Exception):
    """Ends a walk early."""


class Run:
    """One choice being carried out. Verbs reach everything through it."""

    def __init__(self, agent: "Agent", choice: "Choice", meanwhile: bool) -> None:
        self.agent, self.choice, self.meanwhile = agent, choice, meanwhile
        self.situation, self.client = agent.situation, agent.client
        self.game, self.beliefs, self.me = agent.situation.game, agent.situation.beliefs, agent.situation.me
        self.priority = choice.standing.rule.priority
        self.variables: dict[str, Any] = {}
        self.target: Hashable = choice.target  # what a failure is blamed on
        self.place: Place | None = None  # where the procedure last went
        self.bound_for = ""  # while it is on the way
        self.load = agent.situation.load()  # as it began
        self.suggestion: tuple[Procedure, dict[str, Any]] | None = None
        self.lingering_ms = 0
        self._checked_ms = agent.situation.now_ms  # the planner has only just looked
        self._steps_left, self._renewed_tick = limits.STEPS_PER_TICK, agent.situation.now_ms // TICK_MS

    def call(self, procedure: "Procedure", arguments: dict[str, Any]) -> Generator[int, None, Ended]:
        situation, outer = self.situation, self.variables
        self.variables = {**arguments, MYSELF: self.me}
        progress = procedure.progress
        before = progress and situation.value(progress, arguments, None)
        ended = Ended("succeeded")
        try:
            yield from self.carry_out(procedure.steps)
        except Ended as early:
            ended = early.with_traceback(None)
        self.variables = outer
        if progress and ended.result == "succeeded":
            changed = self.client.watch_for(lambda: situation.value(progress, arguments, None) != before, _LATE_MS)
            if not (yield from changed):
                return Ended("failed", "no_progress")
        return ended

    def carry_out(self, steps: Iterable["Step"]) -> Doing:
        situation = self.situation
        for step in steps:
            form = step.form
            if situation.now_ms != self._checked_ms and not form.continues:
                yield from self.checkpoint()
            self._steps_left -= 1
            if self._steps_left < 0:
                self._renew_steps()
            try:
                try:
                    values = step.fixed or [slot(situation, self.variables) for slot in step.slots]
                except FAULTS as fault:
                    situation.report(step.source, fault)
                    raise Failed("no_value") from None
                doing = form.perform(self, step, *values) if form.body else form.perform(self, *values)
                if doing is not None:
                    yield from doing
            except Failed:
                if step.or_else is None:
                    raise
                yield from self.carry_out(step.or_else)

    def _renew_steps(self) -> None:
        tick = self.situation.now_ms // TICK_MS
        if tick == self._renewed_tick:
            raise Ended("failed", "too_many_steps")
        self._steps_left, self._renewed_tick = limits.STEPS_PER_TICK, tick

    def checkpoint(self) -> Iterable[int]:
        """A moment at which more urgent rules may cut in."""
        self._checked_ms = self.situation.now_ms
        return self.agent.let_others_in(self)

    def rest(self, until_ms: int) -> Doing:
        """Does nothing until something may have changed, or until the given time."""
        yield from self.agent.next_review(until_ms)
        if self.situation.now_ms < until_ms:
            yield from self.checkpoint()

    def avoids(self, key: Hashable) -> bool:
        now_ms = self.situation.now_ms
        return self.situation.places.ignores(key, now_ms) or self.choice.back_off.avoids(key, now_ms)

    def walk(self, goal: Goal, running: bool = False) -> Doing:
        walker = self.agent.walker
        if not walker.is_at(goal):
            if self.meanwhile:
                raise Failed("out_of_reach")
            yield from walker.walk(goal, running or self.situation.persona.runs, self.checkpoint)

    def chase(self, quarry: Thing, reach: int, give_up: Callable[[], object]) -> Doing:
        """Runs at someone, and returns early once they have moved on or there is cause to give up."""
        x, y, walker = quarry.x, quarry.y, self.agent.walker

        def between_steps() -> Iterable[int]:
            gap = self.me.distance(quarry.x, quarry.y)
            strayed = max(abs(quarry.x - x), abs(quarry.y - y)) > gap // 3
            if strayed or give_up() or (gap <= reach and walker.is_at(self.goal_near(quarry, reach))):
                raise _Rethink
            return self.checkpoint()

        if self.meanwhile:
            raise Failed("out_of_reach")
        with suppress(_Rethink):
            yield from walker.walk(self.goal_near(quarry, reach), True, between_steps)

    def walk_until(self, goal: Goal, done: Callable[[], object]) -> Doing:
        def between_steps() -> Iterable[int]:
            if done():
                raise _Rethink
            return self.checkpoint()

        with suppress(_Rethink):
            yield from self.agent.walker.walk(goal, self.situation.persona.runs, between_steps)

    def goal_near(self, thing: Thing, reach: int) -> Goal:
        surveyed = self.situation.atlas.ground.terrain.surveyed
        return Goal.near(thing.x, thing.y, reach, thing.z if surveyed and thing.serial else None, in_sight=True)

    def approach(self, thing: Thing, reach: int) -> Doing:
        """Walks within reach of something, which may be on the move itself."""
        for _ in range(8):
            if not self.beliefs.knows(thing):
                raise Failed("gone")
            if thing.holder or self.me.distance(thing.x, thing.y) == 0:
                return
            goal = self.goal_near(thing, reach)
            if self.agent.walker.is_at(goal):
                return
            yield from self.walk(goal)
        raise Failed("out_of_reach")
