"""Carries out a procedure, step by step."""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from msgspec import Struct

from anima_engine.agent.core.attention import Attention
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context, Trigger
from anima_engine.agent.core.interpreter.model import BoundProcedure, BoundStep
from anima_engine.agent.core.interpreter.waiting import SET_ASIDE, Wait
from anima_engine.agent.core.outcomes import Coroutine, Ended, Failed, Interrupted
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.walking.walker import Walker
from anima_engine.base import limits
from anima_engine.base.rng import Rng
from anima_engine.base.ticks import TICK_MS, second_from
from anima_engine.conditions.operations import explain_fault
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.journal.records import Failure
from anima_engine.navigation.atlas import Place
from anima_engine.navigation.pathfinding import Goal
from anima_engine.plan.behaviour import Source

MYSELF = "myself"
_TRIES_AT_A_WALK = 4  # then it runs, or it would never catch someone who is walking away


class _Rethink(Exception):
    """Ends a walk early."""


class Task(Struct, frozen=True):
    """What a procedure knows of the rule that it runs for."""

    rule: str
    priority: int
    on: str  # the kind of event that the rule answers, if any
    trigger: Trigger
    target: Hashable
    avoids: Callable[[Hashable, int], bool]  # whether the rule is backing off from something, at some time
    meanwhile: bool
    is_personal: bool = False
    is_a_cue: bool = False


class Scheduler(Protocol):
    """How a procedure gives way to the rules."""

    asked_to_log_out: bool

    def let_others_in(self, run: "Run") -> Iterable[int]: ...

    def break_off_if_urgent(self, run: "Run") -> None: ...

    def next_review(self, limit_ms: int) -> Coroutine: ...

    def talk_meanwhile(self, run: "Run", until: Callable[[], object], limit_ms: int) -> Coroutine: ...


class Run:
    """One task being carried out. Verbs reach everything through it."""

    def __init__(self, context: Context, scheduler: Scheduler, task: Task) -> None:
        self.context, self.scheduler = context, scheduler
        self.task, self.meanwhile = task, task.meanwhile
        self.client: PacedClient = context.parts[PacedClient]
        self.walker: Walker = context.parts[Walker]
        self.game, self.beliefs = context.game, context.beliefs
        self.me, self.rng = context.me, context[Rng]
        self.variables: dict[str, Any] = {}
        self.target: Hashable = task.target  # what a failure is blamed on
        self.place: Place | None = None  # where the procedure last went
        self.bound_for = ""  # while it is on the way
        self.load = context.me.load()  # as it began
        self.suggestion: tuple[BoundProcedure, dict[str, Any]] | None = None
        self.may_be_set_aside = False
        self.wait: Wait | None = None  # the latest on a person
        self.watch: Callable[[], None] | None = None  # called whenever others may cut in. It raises to end the steps
        self.is_on_stage = False  # its lines are those of a scene
        self.lingering_ms = 0
        self.idled_until_ms = -1
        self.ended: Ended | None = None
        self.step: Source | None = None  # the one under way
        self.passed_over = False  # whether it has avoided something for an earlier failure of its rule
        # What a step has left to be done once the steps that continue it are, before any other.
        self.put_off: list[Callable[[], Coroutine]] = []
        self.at_the_end: list[Callable[[bool], None]] = []  # each is told whether the task succeeded
        self._checked_ms = context.now_ms  # the planner has only just looked
        self._steps_left, self._renewed_tick = limits.STEPS_PER_TICK, context.now_ms // TICK_MS

    def complete(self, procedure: BoundProcedure, arguments: dict[str, Any]) -> Generator[int, None, Ended]:
        """Carries out the task's own procedure, and whatever that leaves to be done."""
        has_succeeded = False
        try:
            ended = yield from self.call(procedure, arguments)
            has_succeeded = ended.result == "succeeded"
        finally:
            while self.at_the_end:
                self.at_the_end.pop()(has_succeeded)
        with suppress(Interrupted):  # the task is done, and must not be taken up again
            while self.put_off:
                yield from self.put_off.pop(0)()
        return ended

    def call(self, procedure: BoundProcedure, arguments: dict[str, Any]) -> Generator[int, None, Ended]:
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
            late_ms = self.game.pacing.late_ms
            changed = self.client.watch_for(lambda: context.value(progress, arguments, None) != before, late_ms)
            if not (yield from changed):
                unchanged = Failed("no_progress", f"`{progress.source.text}` to change", "it stayed the same")
                return Ended("failed", "no_progress", self.failure_at(progress.source, unchanged))
        return ended

    def carry_out(self, steps: Iterable[BoundStep]) -> Coroutine:
        context = self.context
        for step in steps:
            spec = step.spec
            while self.put_off and not spec.continues:
                yield from self.put_off.pop(0)()
            if context.now_ms != self._checked_ms and not spec.continues:
                yield from self.checkpoint()
            self._steps_left -= 1
            if self._steps_left < 0:
                self._renew_steps()
            self.step = step.source
            try:
                try:
                    values = step.fixed or [slot(context, self.variables) for slot in step.slots]
                except FAULTS as fault:
                    context.report(step.source, fault)
                    raise Failed("no_value", "a value", explain_fault(fault)) from None
                doing = spec.perform(self, step, *values) if spec.body else spec.perform(self, *values)
                if doing is not None:
                    yield from doing
            except Ended as ended:
                if ended.result == "failed" and ended.failure is None:
                    ended.failure = self.failure_at(step.source, ended)
                if step.or_else is None or not isinstance(ended, Failed):
                    raise
                yield from self._fall_back(step.or_else, ended.failure)

    def _fall_back(self, steps: list[BoundStep], first: Failure | None) -> Coroutine:
        try:
            yield from self.carry_out(steps)
        except Ended as ended:
            if ended.result != "succeeded":
                ended.failure = first
            raise

    def failure_at(self, source: Source, ended: Ended) -> Failure:
        awaited, instead = (ended.awaited, ended.instead) if isinstance(ended, Failed) else ("", "")
        if not instead and (came := self.client.what_came()):
            instead = f"the server sent {' and '.join(came)}"
        instead = instead or ("nothing came" if awaited else "")
        place, at = self.context.places.here(), (self.me.x, self.me.y)
        return Failure(ended.reason, source.text or "", source.file, source.line, place, at, awaited, instead)

    def _renew_steps(self) -> None:
        tick = self.context.now_ms // TICK_MS
        if tick == self._renewed_tick:
            raise Ended("failed", "too_many_steps")
        self._steps_left, self._renewed_tick = limits.STEPS_PER_TICK, tick

    def checkpoint(self) -> Iterable[int]:
        """A moment at which more urgent rules may cut in."""
        self._checked_ms = self.context.now_ms
        if self.watch:
            self.watch()
        return self.scheduler.let_others_in(self)

    def give_way(self) -> None:
        """The same, in a wait during which nothing may be done meanwhile."""
        if self.watch:
            self.watch()
        self.scheduler.break_off_if_urgent(self)

    def rest(self, until_ms: int) -> Coroutine:
        """Does nothing until something may have changed, or until the given time."""
        yield from self.scheduler.next_review(until_ms)
        if self.context.now_ms < until_ms:
            yield from self.checkpoint()

    def idle(self, until_ms: int) -> Coroutine:
        """Does nothing until the given time, with no condition of its own to watch."""
        context, attention = self.context, self.context[Attention]
        while context.now_ms < until_ms:
            yield from attention.nap(until_ms) if attention.guide else self.scheduler.next_review(until_ms)
            if context.now_ms < until_ms:
                yield from self.checkpoint()
        self.idled_until_ms = context.now_ms

    @contextmanager
    def lingering(self, time_ms: int) -> Iterator[int]:
        """Counts the time spent inside as standing about. It gives the moment at which `time_ms` is up."""
        began_ms, before_ms = self.context.now_ms, self.lingering_ms
        try:
            yield began_ms + time_ms
        finally:
            self.lingering_ms = before_ms + self.context.now_ms - began_ms

    def listen(self, happened: Callable[[], object], timeout_ms: int | None) -> Generator[int, None, bool]:
        """Waits for the server. Nothing may cut in, but whoever speaks to the character gets an answer."""
        wait_ms = self.game.pacing.answer_timeout_ms if timeout_ms is None else timeout_ms
        yield from self.scheduler.talk_meanwhile(self, happened, self.context.now_ms + wait_ms)
        return bool(happened())

    def attend(self, person: Thing, happened: Callable[[], object], timeout_ms: int) -> Generator[int, None, bool]:
        """Waits on a person, unless they go out of earshot. The character stays where it is, but is free to deal with
        others and to defend itself. So nothing should be in hand, and `happened` should not go by the last action.
        """
        context = self.context
        until_ms = second_from(context.now_ms + min(timeout_ms, limits.WAIT_ON_A_PERSON_MS))
        self.wait = wait = Wait(person, happened, until_ms)
        while not wait.ending(context):
            yield from (SET_ASIDE,) if self.may_be_set_aside else self.rest(until_ms)
        return bool(happened())

    def avoids(self, key: Hashable) -> bool:
        if key in self.context.places.ignored:
            return True
        avoided = self.task.avoids(key, self.context.now_ms)
        self.passed_over |= avoided
        return avoided

    def walk(self, goal: Goal, running: bool = False) -> Coroutine:
        walker = self.walker
        if not walker.is_at(goal):
            if self.meanwhile:
                raise Failed("out_of_reach")
            yield from walker.walk(goal, running or self.context.persona.runs, self.checkpoint)

    def chase(self, quarry: Thing, reach: int, give_up: Callable[[], object]) -> Coroutine:
        """Runs at someone, and returns early once they have moved on or there is cause to give up."""
        quarry, walker = self.beliefs.outermost(quarry), self.walker
        x, y = quarry.x, quarry.y

        def between_steps() -> Iterable[int]:
            gap = self.me.distance(quarry.x, quarry.y)
            strayed = max(abs(quarry.x - x), abs(quarry.y - y)) > gap // 3
            if strayed or give_up() or (gap <= reach and walker.is_at(self.goal_near(quarry, reach))):
                raise _Rethink
            return self.checkpoint()

        if self.meanwhile:
            raise Failed("out_of_reach")
        walker.is_chasing = True
        try:
            with suppress(_Rethink):
                yield from walker.walk(self.goal_near(quarry, reach), True, between_steps)
        finally:
            walker.is_chasing = False

    def walk_until(self, goal: Goal, done: Callable[[], object], running: bool = False) -> Coroutine:
        def between_steps() -> Iterable[int]:
            self.context[Attention].glances += 1
            if done():
                raise _Rethink
            return self.checkpoint()

        with suppress(_Rethink):
            yield from self.walker.walk(goal, running or self.context.persona.runs, between_steps)

    def goal_near(self, thing: Thing, reach: int) -> Goal:
        thing, surveyed = self.beliefs.outermost(thing), self.context.atlas.ground.terrain.surveyed
        return Goal.near(thing.x, thing.y, reach, thing.z if surveyed and thing.serial else None, in_sight=True)

    def approach(self, thing: Thing, reach: int) -> Coroutine:
        """Walks within reach of something, which may be on the move itself."""
        for tries in range(8):
            if not self.beliefs.knows(thing):
                raise Failed("gone", f"to reach {thing.name or 'it'}", "that is not in sight")
            if thing.holder or self.me.distance(thing.x, thing.y) == 0:
                return
            goal = self.goal_near(thing, reach)
            if self.walker.is_at(goal):
                return
            yield from self.walk(goal, running=tries >= _TRIES_AT_A_WALK)
        raise Failed("out_of_reach", "its target to be in reach", "that kept moving")
