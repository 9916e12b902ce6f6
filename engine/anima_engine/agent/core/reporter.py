"""Writes a character's decisions into its journal, and every few seconds how it stands."""

from anima_engine.agent.core.memory import Memory
from anima_engine.agent.core.planner.explain import UNEXPLAINED, Explainer
from anima_engine.agent.core.planner.planner import PAUSED
from anima_engine.agent.core.planner.rule_state import Choice
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.journal import records

SAMPLE_MS = 5_000


class Reporter(State):
    # With `explains`, a decision says why if it changes the rule, or if the last that did is long enough ago.
    explains: bool = for_the_run(False)
    explains_changes: bool = for_the_run(True)
    explain_every_ms: int = for_the_run(30_000)
    constraint: str = for_the_run("")  # a feature's, for each decision that is explained
    last_rule: str | None = for_the_run(None)  # None until the first decision after a login
    sample_ms: int = for_the_run(0)
    sample_every_ms: int = for_the_run(SAMPLE_MS)
    minute_at_ms: int = for_the_run(0)  # how far into each minute the sample with the skills is taken
    _explained_ms: int = for_the_run(0)

    def decision(self, choice: Choice | None) -> None:
        rule = choice.rule_state.rule if choice else None
        name, previous = rule.name if rule else "", self.last_rule
        self.last_rule = name
        if choice is None and previous == "":
            return
        why, now_ms = UNEXPLAINED, self.context.now_ms
        is_news = previous is None or (name != previous and self.explains_changes)
        if self.explains and (is_news or now_ms - self._explained_ms >= self.explain_every_ms):
            why, self._explained_ms = self.context[Explainer].explain(choice), now_ms
        self.context.record(
            records.Decision,
            rule=name or None,
            procedure=choice.procedure.id if choice and choice.procedure else None,
            activity=rule.activity if rule else "",
            suggested=bool(choice and choice.suggested),
            won=why.won,
            held_back=why.held_back,
            preferred=why.preferred,
            answer=choice.answer if choice else "",
            constraint="" if why is UNEXPLAINED else self.constraint,
        )

    def decision_under_orders(self, choice: Choice | None) -> None:
        name = choice.rule_state.rule.name if choice else PAUSED
        if choice or self.last_rule != PAUSED:
            procedure = choice.procedure.id if choice and choice.procedure else None
            self.context.record(records.Decision, rule=name, procedure=procedure, activity="", suggested=False)
        self.last_rule = name

    def resumption(self, choice: Choice) -> None:
        rule, id = choice.rule_state.rule, choice.procedure.id if choice.procedure else None
        if rule.name != self.last_rule:
            self.context.record(records.Decision, rule.name, id, rule.activity, suggested=False, resumed=True)
        self.last_rule = rule.name

    def stagger(self, minute_at_ms: int) -> None:
        """Before the first sample. The watchdogs go by the samples, and a whole fleet's must not all run at once."""
        self.minute_at_ms, self.sample_ms = minute_at_ms, minute_at_ms % self.sample_every_ms

    def sample_until(self, now_ms: int) -> None:
        """Beliefs change only in a step, so they still are as they were at each sampling time since the last."""
        context, me = self.context, self.context.me
        currency = context.game.trade.currency
        while self.sample_ms < now_ms:
            if self.last_rule is not None:
                context.now_ms = self.sample_ms
                context.record(
                    records.State,
                    at=[me.x, me.y],
                    gold=context.inventory.carried(currency),
                    banked=context.inventory.bank[currency],
                    weight=(me.weight, me.max_weight),
                    hits=(me.hits, me.max_hits),
                    skills=self._skills() if self.sample_ms % 60_000 == self.minute_at_ms else None,
                )
            self.sample_ms += self.sample_every_ms

    def _skills(self) -> records.Skills:
        return {name: value for name, value in self.context.beliefs.skill.items() if value}

    def account(self, kind: type[records.Account]) -> None:
        context = self.context
        currency = context.game.trade.currency
        context.record(
            kind,
            at=[context.me.x, context.me.y],
            gold=context.inventory.carried(currency),
            banked=context.inventory.bank[currency],
            banked_at_start=context.beliefs.opening_balance or 0,
            skills=self._skills(),
            memory=context[Memory].save(),
        )
