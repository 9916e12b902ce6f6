"""Decides what a character does next."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context, Trigger
from anima_engine.agent.core.interpreter.interpreter import Task
from anima_engine.agent.core.interpreter.model import BoundProcedure
from anima_engine.agent.core.memory import Memory
from anima_engine.agent.core.planner import choose
from anima_engine.agent.core.planner.backoff import BackOff
from anima_engine.agent.core.planner.interfaces import Adviser, TieBreaker
from anima_engine.agent.core.planner.rule_state import RuleState, first_ready
from anima_engine.agent.features.menus.facts import menu_text
from anima_engine.base.rng import Rng
from anima_engine.base.ticks import second_from
from anima_engine.journal import records
from anima_engine.protocol import events

# After so many suggestions in a row, the rules and the mix are heard again.
LONGEST_CHAIN = 16
ORDER_PRIORITY = 2  # rules ahead of this may cut in on an operator's order


class Choice(NamedTuple):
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
        return Task(rule.name, rule.priority, rule.on, self.trigger, self.target, self.back_off.avoids, meanwhile)


class Planner:
    def __init__(
        self,
        rule_states: list[RuleState],
        context: Context,
        memory: Memory,
        rng: Rng,
        strategy: TieBreaker,
        adviser: Adviser,
    ) -> None:
        """`rule_states` come by priority, then in file order."""
        self.rule_states, self._context, self._memory, self._rng = rule_states, context, memory, rng
        self._strategy, self._adviser = strategy, adviser
        self._suggestion: Choice | None = None
        self._chain = 0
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
        beliefs = context.beliefs
        beliefs.subscribe(events.Speech, self._heard)
        beliefs.subscribe(events.Invited, lambda invited: self._happened("invited", invited.leader))
        beliefs.subscribe(events.TradeOffered, lambda offer: self._happened("trade_offered", offer.partner))
        beliefs.subscribe(events.MenuOpened, self._menu_opened)
        self._last_errands = [each for each in self.rule_states if each.rule.on == "stopping"]
        beliefs.subscribe(events.Stopping, self._stopping)
        beliefs.subscribe(events.Entered, self._stopping)
        context.aggression.on_attacked = lambda serial: self._happened("attacked", serial)

    def decide(self) -> Choice | None:
        """The next thing to do, which counts as begun. With nothing ready, nothing changes."""
        context, suggestion = self._context, self._suggestion
        for rule_state in self._with_goals:
            if rule_state.pursued_until_ms:
                rule_state.pursues(context)
        if self._adviser.settled:
            self._adviser.review()
        self._suggestion = None
        self._strategy.forget_last_decision()
        candidates = self.rule_states
        if suggestion is not None and self._can_follow(suggestion):
            candidates = self._ahead_of[suggestion.rule_state.rule.priority]
        else:
            suggestion = None
        winner = first_ready(candidates, self._context)
        if winner is None:
            self._chain += suggestion is not None
            return suggestion
        winner = self._strategy.rule(winner, self._by_priority[winner.rule.priority])
        if self._asks(winner):
            self._suggestion = suggestion
            return self.decide()
        self._chain = 0
        return self.begin(winner)

    def _asks(self, rule_state: RuleState) -> bool:
        """Putting a question takes no time, and cuts nothing short."""
        if rule_state.rule.question and not rule_state.answer:
            self._adviser.pose(rule_state, rule_state.rule.question)
        return rule_state.awaits_an_answer

    def urgent(self, priority: int, may_run_meanwhile: bool) -> RuleState | None:
        """A ready rule that may cut in on work of the given priority."""
        candidates = self._able_to_cut_in[priority]
        if not may_run_meanwhile:
            candidates = [each for each in candidates if each.rule.interrupt]
        if self._adviser.settled:
            self._adviser.review()
        while (rule_state := first_ready(candidates, self._context)) and self._asks(rule_state):
            pass
        return rule_state

    def begin(self, rule_state: RuleState) -> Choice:
        rule, context = rule_state.rule, self._context
        procedure, target = rule.procedure, rule_state.trigger.source.key if rule.on else None
        if answer := rule_state.answer:
            self._adviser.release(rule_state)
            return Choice(
                rule_state,
                answer.procedure,
                rule_state.arguments,
                rule_state.trigger,
                rule_state.back_off,
                False,
                target,
                answer.name,
            )
        if rule.until and not rule_state.pursued_until_ms:
            rule_state.pursued_until_ms = second_from(context.now_ms + rule.time_limit_ms)
        if draw := rule.draw:
            context.event = rule_state.trigger
            if not choose.still_held(draw, context, rule_state.back_off, rule_state.drawn_ms):
                candidates = choose.ranked(draw, context, rule_state.back_off)
                drawn = self._strategy.candidate(rule.name, draw.memory, candidates)
                if drawn is None:
                    drawn = candidates[self._rng.weighted(choose.rank_weights(len(candidates)))]
                self._memory.remember(draw.memory, drawn)
                rule_state.drawn_ms = context.now_ms
                context.record(records.Drew, rule=rule.name, drawn=drawn, among=candidates, load=context.load())
                if rule_state.unmet_needs(context):
                    procedure = None
            target = context.memory[draw.memory]
        return Choice(
            rule_state, procedure, rule_state.arguments, rule_state.trigger, rule_state.back_off, False, target
        )

    def conclude(self, choice: Choice, result: str, target: Hashable) -> None:
        """Takes in how a choice ended: succeeded, missed, failed or interrupted."""
        rule_state, now_ms = choice.rule_state, self._context.now_ms
        rule = rule_state.rule
        if result == "interrupted":
            return
        self._context.last_ran_ms[rule.name] = now_ms
        if rule.on:
            rule_state.handled(choice.trigger)
            self._context.answered.append(choice.trigger.key)
        if rule.cooldown_ms:
            rule_state.cooling_until_ms = second_from(now_ms + rule.cooldown_ms)
        if result == "failed":
            rule_state.pursued_until_ms = 0
            if rule.backs_off:
                choice.back_off.failed(target, now_ms)
        elif result == "succeeded":
            choice.back_off.progressed(target)

    def recall(self, ran_ms: Mapping[str, int]) -> None:
        """Takes in when each rule last ran, in an earlier run or under an earlier plan."""
        self._context.last_ran_ms.update(ran_ms)
        for rule_state in self.rule_states:
            if rule_state.rule.cooldown_ms and rule_state.rule.name in ran_ms:
                rule_state.cooling_until_ms = second_from(ran_ms[rule_state.rule.name] + rule_state.rule.cooldown_ms)

    def suggest(self, choice: Choice, procedure: BoundProcedure, arguments: dict[str, Any]) -> None:
        rule_state = choice.rule_state
        if procedure is rule_state.rule.procedure:
            back_off = rule_state.back_off
        else:
            back_off = rule_state.suggested_back_offs.setdefault(procedure.id, BackOff())
        self._suggestion = Choice(rule_state, procedure, arguments, choice.trigger, back_off, True, choice.target)

    def drew_in_vain(self, choice: Choice) -> bool:
        """Whether a rule that only draws would want to draw again at once."""
        rule_state = choice.rule_state
        draw = rule_state.rule.draw
        return draw is not None and not choose.still_held(draw, self._context, choice.back_off, rule_state.drawn_ms)

    def _can_follow(self, suggestion: Choice) -> bool:
        context = self._context
        if self._chain >= LONGEST_CHAIN or suggestion.back_off.until_ms > context.now_ms:
            return False
        context.event = suggestion.trigger
        return suggestion.procedure is not None and context.holds(suggestion.procedure.needs, suggestion.arguments)

    def has_a_last_errand(self) -> bool:
        context, under_way = self._context, self._context.event
        ready = first_ready(self._last_errands, context)
        context.event = under_way
        return ready is not None

    def _stopping(self, event: events.Stopping | events.Entered) -> None:
        for rule_state in self._last_errands:
            rule_state.triggers.clear()
            if isinstance(event, events.Stopping):
                rule_state.queue(Trigger(self._context.me), self._context.now_ms)

    def _heard(self, said: events.Speech) -> None:
        registry = self._context.registry
        deal = self._context.trader.deal
        if (
            registry is None
            or registry.may_answer(said.name, said.text)
            or (deal and deal.seller.me.serial == said.speaker)
        ):
            self._happened("heard", said.speaker, said.name, said.text)

    def _menu_opened(self, menu: events.MenuOpened) -> None:
        """A menu that a rule wants is put by for it, or the work under way would close it."""
        context, under_way = self._context, self._context.event
        for rule_state in (each for each in self.rule_states if each.rule.on == "menu"):
            words = menu_text(context.game, menu)
            context.event = trigger = Trigger(context.me, "", words.lower(), words, menu)
            if context.beliefs.menu is menu and context.holds(rule_state.rule.when, {}):
                rule_state.queue(trigger, context.now_ms)
                context.beliefs.menu = None
        context.event = under_way

    def _happened(self, what: str, serial: int, name: str = "", text: str = "") -> None:
        context = self._context
        if serial in (events.SYSTEM, context.me.serial):
            return
        source = context.beliefs.mobiles.get(serial) or Thing(serial, "", 0)
        source.name = source.name or name * (serial not in context.beliefs.mobiles)
        for rule_state in self.rule_states:
            if rule_state.rule.on == what:
                rule_state.queue(
                    Trigger(source, name or source.name, text.lower(), text, None, context.now_ms), context.now_ms
                )
