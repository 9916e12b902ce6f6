"""Has the world repeat a try at an interaction, for as long as the character would only ask for it again.

Nothing here knows any job. What a procedure makes of each kind of result, and how soon it tries again, is learnt from
the tries that are played exactly. Each repeated try goes through the world's own rules.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.interpreter.model import BoundProcedure, BoundStep
from anima_engine.agent.core.repeating import Groove, forks_of
from anima_engine.journal import records
from anima_engine.protocol import commands, events
from anima_simulator.world import World
from anima_simulator.world.core.entities import Mobile
from anima_simulator.world.systems.interactions.attempt import Attempt

_LONGEST_MS = 120_000  # then the character decides in earnest, and the mix of activities has its say
_UNASKED_MS = 10_000  # after tries that have changed nothing, the rules are asked only so often
_ENOUGH_SEEN = 2
_ASKING = commands.Use, commands.UseSkill, commands.TargetThing, commands.TargetTile, commands.Press
_BY_THE_WAY = commands.AskName, commands.AskBareName, commands.AskStatus, commands.LockSkill
_TRIFLES = frozenset((events.Skills, events.Placed, events.Animated, events.Status))


class Line(Protocol):
    def hold_back(self) -> list[events.Event]: ...

    def let_go(self, unread: list[events.Event]) -> None: ...


class _Ending(NamedTuple):
    """A way for a try to end, as far as a procedure can tell."""

    procedure: BoundProcedure
    interaction: str
    outcome: str | None
    said: tuple[str, ...]


@dataclass
class _Sequel:
    """What has come after an ending, when that was the same try again."""

    result: str
    times: int = 0
    paused_ms: int = 0  # in all


@dataclass
class _Stretch:
    groove: Groove
    began_ms: int
    asked_ms: int
    results: Counter[str] = field(default_factory=Counter)


class _LastTry(NamedTuple):
    attempt: Attempt
    ending: _Ending
    groove: Groove
    ended_ms: int


class Stretches:
    """Of one character."""

    def __init__(self, agent: Agent, world: World, line: Line) -> None:
        self._agent, self._world = agent, world
        self._line, self._clock = line, world.clock
        self._forks: dict[BoundProcedure, list[BoundStep] | None] = {}  # None for one that is always played exactly
        self._sequels: dict[_Ending, _Sequel] = {}
        self._stretch: _Stretch | None = None
        self._attempt: Attempt | None = None
        self._last: _LastTry | None = None

    def note(self, sent: list[commands.Command]) -> None:
        if self._last and not all(isinstance(each, _ASKING + _BY_THE_WAY) for each in sent):
            self._last = None

    def began(self, attempt: Attempt) -> None:
        if self._stretch and self._stretch.results:
            self._attempt = attempt
            return
        groove = self._groove(attempt)
        last, self._last = self._last, None
        self._stretch = _Stretch(groove, self._clock.now_ms, self._clock.now_ms) if groove else None
        self._attempt = attempt
        if groove:
            attempt.unsaid = []
            if last and _is_the_same(last.attempt, attempt):
                self._learn(last, groove)

    def _groove(self, attempt: Attempt) -> Groove | None:
        if not (work := self._agent.sole_work) or isinstance(attempt.target, Mobile):
            return None
        choice, run = work
        rule, procedure = choice.rule_state.rule, choice.procedure
        if procedure is None or procedure is not rule.procedure or rule.on or rule.cooldown_ms:
            return None
        if procedure not in self._forks:
            self._forks[procedure] = forks_of(procedure.steps)
        forks = self._forks[procedure]
        return None if forks is None else Groove(self._agent.context, choice, run, forks)

    def _learn(self, last: _LastTry, groove: Groove) -> None:
        run = last.groove.run
        if run is groove.run:  # the procedure tries more than once
            self._forks[last.ending.procedure] = None
            self._sequels = {key: each for key, each in self._sequels.items() if key[0] is not last.ending.procedure}
        elif run is self._agent.last_run and run.ended and last.groove.choice.rule_state is groove.choice.rule_state:
            is_plain = run.ended.result in ("succeeded", "missed") and not (run.ended.failure or run.lingering_ms)
            if is_plain:
                sequel = self._sequels.setdefault(last.ending, _Sequel(run.ended.result))
                sequel.times += 1
                sequel.paused_ms += self._clock.now_ms - last.ended_ms

    def ended(self, attempt: Attempt, outcome: str | None) -> None:
        stretch = self._stretch
        if attempt is not self._attempt or stretch is None or not (procedure := stretch.groove.choice.procedure):
            self._world.pipeline.catch_up(attempt)
            return
        news = self._line.hold_back()
        messages = [each for each in news if type(each) is events.Message]
        named = (name for each in messages for name in self._world.game.messages_in(each.number) or [str(each.number)])
        ending = _Ending(procedure, attempt.interaction.id, outcome, (*(attempt.unsaid or ()), *named))
        sequel = self._sequels.get(ending)
        if sequel and sequel.times >= _ENOUGH_SEEN and self._can_repeat(attempt, stretch):
            changes = [each for each in news if type(each) is not events.Message]
            news = [*messages]
            if self._would_go_on(stretch, changes, sequel.result):
                stretch.results[sequel.result] += 1
                self._clock.after(round(sequel.paused_ms / sequel.times), self._again, attempt)
                return
        self._last = None if stretch.results else _LastTry(attempt, ending, stretch.groove, self._clock.now_ms)
        self._finish(attempt, stretch, news)

    def _can_repeat(self, attempt: Attempt, stretch: _Stretch) -> bool:
        has_its_tool = attempt.tool is None or attempt.tool.amount > 0
        return has_its_tool and self._clock.now_ms - stretch.began_ms < _LONGEST_MS and self._is_at_it(stretch)

    def _is_at_it(self, stretch: _Stretch) -> bool:
        work = self._agent.sole_work
        return work is not None and work[1] is stretch.groove.run

    def _would_go_on(self, stretch: _Stretch, changes: list[events.Event], result: str) -> bool:
        agent, now_ms = self._agent, self._clock.now_ms
        agent.take_in(now_ms, changes)
        has_changed = not _TRIFLES.issuperset(map(type, changes))
        if not self._is_at_it(stretch) or (result == "succeeded" and not has_changed):  # that may be a mistake
            return False
        if has_changed or now_ms - stretch.asked_ms >= _UNASKED_MS:
            stretch.asked_ms = now_ms
            if not stretch.groove.goes_on():
                return False
        agent.planner.conclude(stretch.groove.choice, result, stretch.groove.run.target)
        return True

    def _again(self, done: Attempt) -> None:
        attempt = Attempt(done.interaction, done.player, done.tool, done.target, done.first, 1, done.skills, unsaid=[])
        stretch = self._stretch
        self._attempt = None
        if done.player.online and not done.player.dead:
            self._world.pipeline.begin(attempt)
        if self._attempt is None and stretch is not None and stretch is self._stretch:  # it was refused
            self._finish(attempt, stretch, [])

    def _finish(self, attempt: Attempt, stretch: _Stretch, unread: list[events.Event]) -> None:
        """The character hears how the last try went, and its procedure takes it from there."""
        self._stretch = None
        if results := stretch.results:
            choice, context = stretch.groove.choice, self._agent.context
            procedure = choice.procedure.id if choice.procedure else ""
            context.record(
                records.Repeated, choice.rule_state.rule.name, procedure, results["succeeded"], results["missed"]
            )
        self._world.pipeline.catch_up(attempt)
        self._line.let_go(unread)


def _is_the_same(one: Attempt, other: Attempt) -> bool:
    def aim(attempt: Attempt) -> object:
        return attempt.target[1:] if isinstance(attempt.target, commands.TargetTile) else attempt.target

    return one.interaction is other.interaction and one.tool is other.tool and aim(one) == aim(other)
