"""Says whether a character would do again just what it is doing. A fast simulation then does that for it."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.model import BoundStep
from anima_engine.agent.core.outcomes import Coroutine, Ended
from anima_engine.agent.core.planner import choose
from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.core.planner.rule_state import Choice, RuleState, first_ready
from anima_engine.agent.core.upkeep import Upkeep
from anima_engine.conditions.vocabulary import FAULTS

_LATE_BY_A_PART, _LONGEST_IDLE_MS = 4, 120_000
_ON_END_MS = 1_000


def _all_steps(steps: Iterable[BoundStep]) -> Iterator[BoundStep]:
    for step in steps:
        yield step
        for inner in (step.steps, step.otherwise, step.or_else or (), *step.outcomes.values()):
            yield from _all_steps(inner)


def forks_of(steps: Iterable[BoundStep]) -> list[BoundStep] | None:
    """A procedure's `if`s. None if there is more to it than those: a loop, a call, speech or something remembered."""
    forks = []
    for step in _all_steps(steps):
        spec = step.spec
        if spec.name == "if":
            forks.append(step)
        elif spec.body == "steps" or spec.name in ("do", "forget") or spec.traits.remembers or spec.traits.speaks:
            return None
    return forks


def only_waits(steps: Iterable[BoundStep]) -> bool:
    """Whether a procedure that has done nothing but stand about would do nothing else if it ran again."""
    return forks_of(steps) is not None and not any(each.spec.traits.is_work for each in _all_steps(steps))


class Groove:
    """One choice being carried out, and how its `if`s stood when it came to its work."""

    def __init__(self, context: Context, choice: Choice, run: Run, forks: list[BoundStep]) -> None:
        self._context, self._planner = context, context[Planner]
        self.choice, self.run = choice, run
        self._forks, self._taken = forks, [self._holds(each) for each in forks]

    def _holds(self, fork: BoundStep) -> bool | None:
        try:
            return bool(fork.slots[0](self._context, self.run.variables)())
        except FAULTS:
            return None

    def goes_on(self) -> bool:
        """Whether the rules would choose the same, and the procedure would take the same way."""
        context = self._context
        if self._planner.supervisor.in_charge or context.now_ms >= context[Upkeep].pack_due_ms:
            return False
        is_chosen = self._is_chosen()
        context.event = self.choice.trigger
        return is_chosen and [self._holds(each) for each in self._forks] == self._taken

    def _is_chosen(self) -> bool:
        context, own = self._context, self.choice.rule_state
        if first_ready(self._rivals, context) or own.blocked_by(context):
            return False
        draw, given = own.rule.draw, self.choice.arguments
        is_held = not draw or choose.still_held(draw, context, own.back_off, own.drawn_ms)
        return is_held and all(given.get(name) == value for name, value in own.arguments.items())

    @cached_property
    def _rivals(self) -> list[RuleState]:
        """The rules that would be chosen first. The mix keeps to an activity for a while, whatever else is ready."""
        rule, rule_states = self.choice.rule_state.rule, self._planner.rule_states
        earlier = rule_states[: rule_states.index(self.choice.rule_state)]
        if not (rule.activity and self._planner.strategy.mix.shares):
            return earlier
        return [
            each for each in earlier if each.rule.priority < rule.priority or each.rule.activity in ("", rule.activity)
        ]


class Idling:
    """The longer a rule has had a character only stand about, the less often the rules are asked again."""

    def __init__(self) -> None:
        self._rule: RuleState | None = None
        self._since_ms = self._until_ms = 0

    def prolong(self, choice: Choice, run: Run, ended: Ended, began_ms: int) -> Coroutine:
        context, rule = run.context, choice.rule_state.rule
        has_only_idled = run.idled_until_ms == context.now_ms and run.lingering_ms == context.now_ms - began_ms
        is_plain = ended.result == "succeeded" and not (rule.on or rule.cooldown_ms or run.suggestion)
        if not (has_only_idled and is_plain and choice.procedure and only_waits(choice.procedure.steps)):
            return
        if choice.rule_state is not self._rule or began_ms - self._until_ms > _ON_END_MS:
            self._rule, self._since_ms = choice.rule_state, began_ms
        with run.lingering(min((context.now_ms - self._since_ms) // _LATE_BY_A_PART, _LONGEST_IDLE_MS)) as end_ms:
            yield from run.idle(end_ms)
        self._until_ms = context.now_ms
