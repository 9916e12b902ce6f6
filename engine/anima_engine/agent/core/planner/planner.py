"""Decides what a character does next."""

from collections.abc import Hashable
from typing import Any

from anima_engine.agent.core import signals
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context, Trigger
from anima_engine.agent.core.interpreter.model import BoundProcedure
from anima_engine.agent.core.memory import Memory
from anima_engine.agent.core.planner import choose
from anima_engine.agent.core.planner.backoff import BackOff
from anima_engine.agent.core.planner.interfaces import Adviser, Supervisor
from anima_engine.agent.core.planner.model import BoundRule, Script
from anima_engine.agent.core.planner.rule_state import NO_VARIABLES, Choice, History, RuleState, first_ready
from anima_engine.agent.core.planner.tie_breaker import Strategy
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.base.rng import Rng
from anima_engine.base.ticks import second_from
from anima_engine.journal import records
from anima_engine.protocol import events

# After so many suggestions in a row, the rules and the mix are heard again.
LONGEST_CHAIN = 16
ORDER_PRIORITY = 2  # rules ahead of this may cut in on an operator's order
# They stand for a rule in the journal. No author's rule can have such a name.
ERRAND, PAUSED = "(order)", "(paused)"
_DECIDING = signals.Deciding()


class Planner(State):
    rule_states: list[RuleState] = for_the_run([])  # by priority, then in file order
    _suggestion: Choice | None = for_the_run(None)
    followed: Choice | None = for_the_run(None)  # the last suggestion that was
    _chain: int = for_the_run(0)
    _digest: str = for_the_run("")  # of the plan
    # A feature puts itself in each of these places.
    adviser: Adviser
    supervisor: Supervisor

    def __init__(self, context: Context) -> None:
        self.strategy, self._history = Strategy(context), context[History]
        super().__init__(context)

    def read_plan(self) -> None:
        """A rule that keeps its name keeps its standing."""
        script, known = self.context[Script], {each.rule.name: each for each in self.rule_states}
        is_edited, self._digest = self._digest != self.context.plan.digest, self.context.plan.digest
        self.rule_states = [self._carried_over(known.get(rule.name), rule, is_edited) for rule in script.rules]
        self._suggestion = self._suggested_anew(is_edited)
        self.strategy.take_up(self.rule_states)
        self.talkers = [each for each in self.rule_states if each.rule.name in script.talk]
        self._last_errands = [each for each in self.rule_states if each.rule.on == "stopping"]
        self._reactions = [
            each for each in self.rule_states if each.rule.on or each.rule.interrupt or each.rule.meanwhile
        ]
        self._with_goals = [each for each in self.rule_states if each.rule.until]
        self._by_priority: dict[int, list[RuleState]] = {}
        for rule_state in self.rule_states:
            self._by_priority.setdefault(rule_state.rule.priority, []).append(rule_state)
        self._ahead_of = {
            priority: [each for each in self.rule_states if each.rule.priority < priority]
            for priority in (*self._by_priority, ORDER_PRIORITY)
        }
        self._able_to_cut_in = {
            priority: [each for each in ahead if each.rule.interrupt or each.rule.meanwhile]
            for priority, ahead in self._ahead_of.items()
        }

    def _carried_over(self, rule_state: RuleState | None, rule: BoundRule, is_edited: bool) -> RuleState:
        has_the_same_cooldown = rule_state and rule_state.rule.cooldown_ms == rule.cooldown_ms
        rule_state = rule_state or RuleState(rule)
        rule_state.take_up(rule)
        if not has_the_same_cooldown:
            self._cool_down(rule_state)
        if is_edited:  # the edit may have mended whatever kept failing
            rule_state.back_off, rule_state.suggested_back_offs = BackOff(), {}
        return rule_state

    def _suggested_anew(self, is_edited: bool) -> Choice | None:
        old = self._suggestion
        if not (old and old.procedure and old.rule_state in self.rule_states):
            return None
        written = self.context.plan.procedures.get(id := old.procedure.id)
        if written is None or (written.takes and is_edited):  # its values may name what the edit has deleted
            return None
        return self._suggested(old, self.context[Script].procedure(id), old.arguments)

    @on(signals.Restored)
    def recall_cooldowns(self, signal: signals.Restored | None = None) -> None:
        for rule_state in self.rule_states:
            self._cool_down(rule_state)

    def _cool_down(self, rule_state: RuleState) -> None:
        rule = rule_state.rule
        ran_s = self._history.ran_s.get(rule.name)
        if rule.cooldown_ms and ran_s is not None and not rule.is_personal:
            rule_state.cooling_until_ms = second_from(1000 * ran_s + rule.cooldown_ms)
        else:
            rule_state.cooling_until_ms = 0

    def decide(self) -> Choice | None:
        """The next thing to do, which counts as begun. With nothing ready, nothing changes."""
        context, suggestion = self.context, self._suggestion
        for rule_state in self._with_goals:
            if rule_state.pursued_until_ms:
                rule_state.pursues(context)
        if self.adviser.settled:
            self.adviser.review()
        self._suggestion = None
        self.strategy.preferences.cited = None
        context.tell(_DECIDING)
        candidates = self.rule_states
        if suggestion is not None and self._can_follow(suggestion):
            candidates = self._ahead_of[suggestion.rule_state.rule.priority]
        else:
            suggestion = None
        winner = first_ready(candidates, self.context)
        if winner is None:
            self._chain += suggestion is not None
            self.followed = suggestion
            return suggestion
        winner = self.strategy.rule(winner, self._by_priority[winner.rule.priority])
        if self._asks(winner):
            self._suggestion = suggestion
            return self.decide()
        self._chain = 0
        return self.begin(winner)

    def _asks(self, rule_state: RuleState) -> bool:
        """Putting a question takes no time, and cuts nothing short."""
        if rule_state.rule.question and not rule_state.answer:
            self.adviser.pose(rule_state, rule_state.rule.question)
        return rule_state.awaits_an_answer

    def urgent(self, priority: int, may_run_meanwhile: bool) -> RuleState | None:
        """A ready rule that may cut in on work of the given priority."""
        candidates = self._able_to_cut_in[priority]
        if not may_run_meanwhile:
            candidates = [each for each in candidates if each.rule.interrupt]
        return self._first_of(candidates)

    def reaction(self) -> RuleState | None:
        """A ready rule that may begin while someone is being waited on. Ordinary work may not."""
        return self._first_of(self._reactions)

    def _first_of(self, candidates: list[RuleState]) -> RuleState | None:
        if self.adviser.settled:
            self.adviser.review()
        while (rule_state := first_ready(candidates, self.context)) and self._asks(rule_state):
            pass
        return rule_state

    def begin(self, rule_state: RuleState) -> Choice:
        rule, context = rule_state.rule, self.context
        procedure, target = rule.procedure, rule_state.trigger.source.key if rule.on else None
        if answer := rule_state.answer:
            self.adviser.release(rule_state)
            return rule_state.choice(answer.procedure, target, answer.name)
        if rule.until and not rule_state.pursued_until_ms:
            rule_state.pursued_until_ms = second_from(context.now_ms + rule.time_limit_ms)
        if draw := rule.draw:
            context.event = rule_state.trigger
            if not choose.still_held(draw, context, rule_state.back_off, rule_state.drawn_ms):
                candidates = choose.ranked(draw, context, rule_state.back_off)
                drawn = self.strategy.preferences.candidate(rule.name, draw.memory, candidates)
                if drawn is None:
                    drawn = candidates[context[Rng].weighted(choose.rank_weights(len(candidates)))]
                context[Memory].remember(draw.memory, drawn)
                rule_state.drawn_ms = context.now_ms
                context.record(records.Drew, rule=rule.name, drawn=drawn, among=candidates, load=context.me.load())
                if rule_state.unmet_needs(context):
                    procedure = None
            target = context.memory[draw.memory]
        return rule_state.choice(procedure, target)

    def conclude(self, choice: Choice, result: str, target: Hashable) -> None:
        """Takes in how a choice ended: succeeded, missed, failed or interrupted."""
        rule_state, now_ms = choice.rule_state, self.context.now_ms
        rule = rule_state.rule
        rule_state.in_talk_with.discard(choice.trigger.source.serial)
        if result == "interrupted":
            return
        target = choice.trigger.source.key if rule.is_personal else target
        self._history.note_a_run(rule.name)
        if rule.on:
            rule_state.handled(choice.trigger)
            self._history.answered.append(choice.trigger.key)
        if result == "failed":
            rule_state.pursued_until_ms = 0
            if rule.backs_off:
                choice.back_off.failed(target, now_ms, may_blame_the_rule=not rule.is_personal)
        elif result == "succeeded":
            choice.back_off.progressed(target)
        if rule.cooldown_ms and rule.is_personal:
            rule_state.back_off.leave_alone(target, second_from(now_ms + rule.cooldown_ms))
        elif rule.cooldown_ms:
            rule_state.cooling_until_ms = second_from(now_ms + rule.cooldown_ms)

    def suggest(self, choice: Choice, procedure: BoundProcedure, arguments: dict[str, Any]) -> None:
        self._suggestion = self._suggested(choice, procedure, arguments)

    def _suggested(self, choice: Choice, procedure: BoundProcedure, arguments: dict[str, Any]) -> Choice:
        rule_state = choice.rule_state
        if procedure is rule_state.rule.procedure:
            back_off = rule_state.back_off
        else:
            back_off = rule_state.suggested_back_offs.setdefault(procedure.id, BackOff())
        return Choice(rule_state, procedure, arguments, choice.trigger, back_off, True, choice.target)

    def drew_in_vain(self, choice: Choice) -> bool:
        """Whether a rule that only draws would want to draw again at once."""
        rule_state = choice.rule_state
        draw = rule_state.rule.draw
        return draw is not None and not choose.still_held(draw, self.context, choice.back_off, rule_state.drawn_ms)

    def _can_follow(self, suggestion: Choice) -> bool:
        context = self.context
        if self._chain >= LONGEST_CHAIN or suggestion.back_off.until_ms > context.now_ms:
            return False
        context.event = suggestion.trigger
        return suggestion.procedure is not None and context.holds(suggestion.procedure.needs, suggestion.arguments)

    def has_a_last_errand(self) -> bool:
        context, under_way = self.context, self.context.event
        ready = first_ready(self._last_errands, context)
        context.event = under_way
        return ready is not None

    @on(events.Stopping, events.Entered)
    def _stopping(self, event: events.Stopping | events.Entered) -> None:
        for rule_state in self._last_errands:
            rule_state.triggers.clear()
            if isinstance(event, events.Stopping):
                rule_state.queue(Trigger(self.context.me), self.context.now_ms)

    @on(signals.Happened)
    def _happened(self, happened: signals.Happened) -> None:
        context = self.context
        what, serial, name, text, bar = happened
        if serial in (events.SYSTEM, context.me.serial):
            return
        if (source := context.beliefs.mobiles.get(serial)) is None:
            source = Thing(serial, "", 0, name=name)
        trigger = Trigger(source, name or source.name, text.lower(), text, None, context.now_ms)
        for rule_state in self.rule_states:
            rule = rule_state.rule
            if rule.on != what:
                continue
            if bar in rule.heeds:
                rule_state.queue(trigger, context.now_ms)
            elif self._would_answer(rule, trigger):
                context.record(records.Withheld, rule=rule.name, text=text, reason=bar)

    def _would_answer(self, rule: BoundRule, trigger: Trigger) -> bool:
        context = self.context
        under_way, context.event = context.event, trigger
        with context.unreported():
            holds = context.holds(rule.when, NO_VARIABLES)
        context.event = under_way
        return holds
