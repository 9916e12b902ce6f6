"""Carries out a procedure, step by step."""

from collections.abc import Callable, Generator, Hashable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from anima_engine.agent.actions.outcomes import Coroutine, Ended, Failed
from anima_engine.agent.state.entities import Thing
from anima_engine.base import limits
from anima_engine.base.ticks import TICK_MS
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.navigation.atlas import Place
from anima_engine.navigation.pathfinding import Goal

if TYPE_CHECKING:
    from anima_engine.agent.agent import Agent
    from anima_engine.agent.program import Procedure, Step
    from anima_engine.agent.rules.planner import Choice

MYSELF = "myself"
# A server can send the effects of an action well after the message about it.
_LATE_MS = 500


class _Rethink(Exception):
    """Ends a walk early."""


class Run:
    """One choice being carried out. Verbs reach everything through it."""

    def __init__(self, agent: "Agent", choice: "Choice", meanwhile: bool) -> None:
        self.agent, self.choice, self.meanwhile = agent, choice, meanwhile
        self.context, self.client = agent.context, agent.client
        self.game, self.beliefs, self.me = agent.context.game, agent.context.beliefs, agent.context.me
        self.priority = choice.rule_state.rule.priority
        self.variables: dict[str, Any] = {}
        self.target: Hashable = choice.target  # what a failure is blamed on
        self.place: Place | None = None  # where the procedure last went
        self.bound_for = ""  # while it is on the way
        self.load = agent.context.load()  # as it began
        self.suggestion: tuple[Procedure, dict[str, Any]] | None = None
        self.lingering_ms = 0
        self._checked_ms = agent.context.now_ms  # the planner has only just looked
        self._steps_left, self._renewed_tick = limits.STEPS_PER_TICK, agent.context.now_ms // TICK_MS

    def call(self, procedure: "Procedure", arguments: dict[str, Any]) -> Generator[int, None, Ended]:
        context, outer = self.context, self.variables
        self.variables = {**arguments, MYSELF: self.me}
        progress = procedure.progress
        before = progress and context.value(progress, arguments, None)
        ended = Ended("succeeded")
        try:
            yield from self.carry_out(procedure.steps)
        except Ended as early:
            ended = early.with_traceback(None)
        self.variables = outer
        if progress and ended.result == "succeeded":
            changed = self.client.watch_for(lambda: context.value(progress, arguments, None) != before, _LATE_MS)
            if not (yield from changed):
                return Ended("failed", "no_progress")
        return ended

    def carry_out(self, steps: Iterable["Step"]) -> Coroutine:
        context = self.context
        for step in steps:
            spec = step.spec
            if context.now_ms != self._checked_ms and not spec.continues:
                yield from self.checkpoint()
            self._steps_left -= 1
            if self._steps_left < 0:
                self._renew_steps()
            try:
                try:
                    values = step.fixed or [slot(context, self.variables) for slot in step.slots]
                except FAULTS as fault:
                    context.report(step.source, fault)
                    raise Failed("no_value") from None
                doing = spec.perform(self, step, *values) if spec.body else spec.perform(self, *values)
                if doing is not None:
                    yield from doing
            except Failed:
                if step.or_else is None:
                    raise
                yield from self.carry_out(step.or_else)

    def _renew_steps(self) -> None:
        tick = self.context.now_ms // TICK_MS
        if tick == self._renewed_tick:
            raise Ended("failed", "too_many_steps")
        self._steps_left, self._renewed_tick = limits.STEPS_PER_TICK, tick

    def checkpoint(self) -> Iterable[int]:
        """A moment at which more urgent rules may cut in."""
        self._checked_ms = self.context.now_ms
        return self.agent.let_others_in(self)

    def rest(self, until_ms: int) -> Coroutine:
        """Does nothing until something may have changed, or until the given time."""
        yield from self.agent.next_review(until_ms)
        if self.context.now_ms < until_ms:
            yield from self.checkpoint()

    def avoids(self, key: Hashable) -> bool:
        now_ms = self.context.now_ms
        return self.context.places.ignores(key, now_ms) or self.choice.back_off.avoids(key, now_ms)

    def walk(self, goal: Goal, running: bool = False) -> Coroutine:
        walker = self.agent.walker
        if not walker.is_at(goal):
            if self.meanwhile:
                raise Failed("out_of_reach")
            yield from walker.walk(goal, running or self.context.persona.runs, self.checkpoint)

    def chase(self, quarry: Thing, reach: int, give_up: Callable[[], object]) -> Coroutine:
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

    def walk_until(self, goal: Goal, done: Callable[[], object]) -> Coroutine:
        def between_steps() -> Iterable[int]:
            if done():
                raise _Rethink
            return self.checkpoint()

        with suppress(_Rethink):
            yield from self.agent.walker.walk(goal, self.context.persona.runs, between_steps)

    def goal_near(self, thing: Thing, reach: int) -> Goal:
        surveyed = self.context.atlas.ground.terrain.surveyed
        return Goal.near(thing.x, thing.y, reach, thing.z if surveyed and thing.serial else None, in_sight=True)

    def approach(self, thing: Thing, reach: int) -> Coroutine:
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
