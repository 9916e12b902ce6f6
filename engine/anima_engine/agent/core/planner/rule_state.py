"""One rule as one character stands with it: whether it is ready, and if not, why."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from anima_engine.agent.core.context import NO_TRIGGER, Context, Trigger
from anima_engine.agent.core.interpreter.interpreter import Task
from anima_engine.agent.core.interpreter.model import BoundProcedure
from anima_engine.agent.core.planner import choose
from anima_engine.agent.core.planner.backoff import BackOff
from anima_engine.agent.core.planner.model import BoundRule, RuleAction
from anima_engine.agent.core.state import Moment, State, for_good, for_the_run
from anima_engine.base.ticks import second_from
from anima_engine.conditions.lowering import Lowered
from anima_engine.conditions.vocabulary import FAULTS

_QUEUED = 8
NO_VARIABLES: dict[str, Any] = {}


class History(State):
    """What the rules have done so far."""

    ran_s: dict[str, Moment] = for_good({}, "ran")  # by rule: when it last did
    answered: deque[tuple[int, int, str]] = for_the_run(deque(maxlen=8))  # the lines that a rule has taken up

    def note_a_run(self, rule: str) -> None:
        self.ran_s[rule] = Moment(self.context.now_s())


@dataclass(slots=True, eq=False)
class RuleState:
    rule: BoundRule
    back_off: BackOff = field(default_factory=BackOff)
    suggested_back_offs: dict[str, BackOff] = field(default_factory=dict)
    cooling_until_ms: int = 0
    pursued_until_ms: int = 0
    drawn_ms: int | None = None
    triggers: list[tuple[int, Trigger]] = field(default_factory=list)  # each with when it expires
    in_talk_with: set[int] = field(default_factory=set)  # the source of each event whose answer is set aside
    awaits_an_event: bool = False
    awaits_an_answer: bool = False
    answer: RuleAction | None = None
    gate: Lowered | None = None
    # What the rule was last found ready with.
    trigger: Trigger = NO_TRIGGER
    arguments: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.take_up(self.rule)

    def take_up(self, rule: BoundRule) -> None:
        """The rule of the same name in a new plan."""
        if rule.on != self.rule.on:
            self.triggers.clear()
            self.trigger = NO_TRIGGER
        self.rule, self.awaits_an_event = rule, bool(rule.on)
        self.answer = rule.question.answers.get(self.answer.name) if self.answer and rule.question else None
        # Where `when` being false settles the matter, the planner asks directly.
        self.gate = rule.when.evaluate if rule.when and not rule.on else None

    def queue(self, trigger: Trigger, now_ms: int) -> None:
        self.triggers = [*self.triggers[1 - _QUEUED :], (second_from(now_ms + self.rule.expires_ms), trigger)]

    def has_news(self, now_ms: int) -> bool:
        if self.triggers and self.triggers[-1][0] <= now_ms:
            self.triggers.clear()
        return bool(self.triggers)

    def handled(self, trigger: Trigger) -> None:
        self.triggers = [each for each in self.triggers if each[1] is not trigger]

    def drop_news_of(self, serial: int) -> None:
        self.triggers = [each for each in self.triggers if each[1].source.serial != serial]

    def pursues(self, context: Context) -> bool:
        """Whether `until` still holds the rule ready. Meeting the goal releases it."""
        if self.pursued_until_ms <= context.now_ms or context.holds(self.rule.until, NO_VARIABLES):
            self.pursued_until_ms = 0
        return self.pursued_until_ms > 0

    def is_plainly_unwanted(self, context: Context) -> bool:
        """Whether its `when` is false, or it has nothing to answer, and there is no more to be said."""
        if self.pursued_until_ms or self.back_off.until_ms:
            return False
        if self.rule.on:
            return not (self.triggers or self.answer)
        return not context.holds(self.rule.when, NO_VARIABLES)

    def blocked_by(self, context: Context, when_holds: bool = False) -> str:
        """What keeps the rule from being ready; empty if nothing does."""
        now_ms = context.now_ms
        pursued = self.pursued_until_ms > 0 and self.pursues(context)
        if self.back_off.until_ms > now_ms:
            return "backing_off"
        if self.cooling_until_ms > now_ms:
            return "cooling_down"
        if self.awaits_an_answer:
            return "awaiting_answer"
        if not self.rule.on or pursued or self.answer:
            return "in_talk" if self.in_talk_with else self._blocked_with(self.trigger, context, when_holds or pursued)
        blocked_by, when = "no_event", self.rule.when
        for expires_ms, trigger in self.triggers:
            if expires_ms <= now_ms:
                continue
            if trigger.source.serial in self.in_talk_with:
                blocked_by = "in_talk"
            elif self.back_off.avoids(trigger.source.key, now_ms):
                blocked_by = "same_person" if self.rule.is_personal else blocked_by
            else:
                context.event = self.trigger = trigger
                blocked_by = self._blocked_with(trigger, context, True) if context.holds(when, NO_VARIABLES) else "when"
                if not blocked_by:
                    break
        return blocked_by

    def _blocked_with(self, trigger: Trigger, context: Context, when_holds: bool) -> str:
        rule = self.rule
        context.event = self.trigger = trigger
        if not when_holds and not context.holds(rule.when, NO_VARIABLES):
            return "when"
        if rule.draw:
            if not choose.still_held(rule.draw, context, self.back_off, self.drawn_ms):
                # Its procedure's arguments and needs may depend on the draw, so they wait for it.
                return "" if choose.ranked(rule.draw, context, self.back_off) else "no_candidates"
            if rule.procedure is None:
                return "draw_held"
        return self.unmet_needs(context)

    def unmet_needs(self, context: Context) -> str:
        rule, action = self.rule, self.answer or self.rule
        if rule.question:
            self.arguments = NO_VARIABLES
        if action.arguments:
            try:
                self.arguments = action.arguments(context, NO_VARIABLES)
            except FAULTS as fault:
                context.report(replace(rule.source, text=f"with, in {rule.name}"), fault)
                return "with"
        needs = action.procedure and action.procedure.needs
        return "" if not needs or context.holds(needs, self.arguments) else "needs"

    def choice(self, procedure: BoundProcedure | None, target: Hashable, answer: str = "") -> "Choice":
        return Choice(self, procedure, self.arguments, self.trigger, self.back_off, False, target, answer)


class Choice(Struct, frozen=True):
    rule_state: RuleState
    procedure: BoundProcedure | None  # None where the rule only draws
    arguments: dict[str, Any]
    trigger: Trigger
    back_off: BackOff
    suggested: bool = False
    target: Hashable = None
    answer: str = ""

    def task(self, meanwhile: bool) -> Task:
        rule = self.rule_state.rule
        about = rule.name, rule.priority, rule.on, self.trigger, self.target
        return Task(*about, self.back_off.avoids, meanwhile, rule.is_personal, rule.is_a_cue)


def first_ready(candidates: list[RuleState], context: Context) -> RuleState | None:
    for rule_state in candidates:
        if rule_state.pursued_until_ms or rule_state.answer:
            if not rule_state.blocked_by(context):
                return rule_state
        elif gate := rule_state.gate:
            try:
                if gate(context, NO_VARIABLES) and not rule_state.blocked_by(context, True):
                    return rule_state
            except FAULTS:
                rule_state.blocked_by(context)  # meets the same fault, and reports it
        elif rule_state.awaits_an_event:
            if rule_state.triggers and rule_state.has_news(context.now_ms) and not rule_state.blocked_by(context):
                return rule_state
        elif not rule_state.blocked_by(context):
            return rule_state
    return None
