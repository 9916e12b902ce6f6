"""Says of each rule that lost a decision what held it back."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from anima_engine.agent.core.facts import VOCABULARY
from anima_engine.agent.core.planner.clauses import Clauses
from anima_engine.agent.core.planner.model import BoundRule
from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.core.planner.rule_state import NO_VARIABLES, Choice, RuleState
from anima_engine.agent.core.state import State
from anima_engine.journal.records import Preferred, Standing


class Explanation(NamedTuple):
    won: Standing | None
    held_back: list[Standing] | None
    preferred: list[Preferred] | None


UNEXPLAINED = Explanation(None, None, None)


_WITH_CLAUSES = ("when", "needs")  # only these take any work to explain


class Explainer(State):
    def read_plan(self) -> None:
        self._planner, self._clauses = self.context[Planner], Clauses(self.context, VOCABULARY)
        self._units = self.context.profession.units()

    def explain(self, choice: Choice | None) -> Explanation:
        """Call it straight after the decision. It leaves no trace on the character."""
        context = self.context
        with context.unreported():
            won = self._won(choice) if choice else None
            losers = (each for each in self._planner.rule_states if choice is None or each is not choice.rule_state)
            held_back = [
                self._entry(each, each.blocked_by(context) or self._outranked(each, choice)) for each in losers
            ]
            return Explanation(won, held_back, self._planner.strategy.preferences_followed() or None)

    def obstacle(self, rule_state: RuleState, unless: Container[str] = ()) -> Standing:
        """What keeps a rule from being ready at any moment, in mid-procedure too. The `reason` is empty if nothing.
        For a reason in `unless`, that is all that is worked out."""
        context, event = self.context, self.context.event
        before = rule_state.pursued_until_ms, rule_state.trigger, rule_state.arguments  # which asking changes
        with context.unreported():
            reason = rule_state.blocked_by(context)
            entry = _bare(rule_state.rule, reason) if reason in unless else self._entry(rule_state, reason)
        rule_state.pursued_until_ms, rule_state.trigger, rule_state.arguments = before
        context.event = event
        return entry

    def is_ready(self, rule_state: RuleState) -> bool:
        return not self.obstacle(rule_state, unless=_WITH_CLAUSES).reason

    def _outranked(self, rule_state: RuleState, choice: Choice | None) -> str:
        if choice is None or choice.rule_state.rule.priority < rule_state.rule.priority:
            return "priority"
        return (
            "suggestion" if choice.suggested else self._planner.strategy.reason_against(rule_state, choice.rule_state)
        )

    def _won(self, choice: Choice) -> Standing:
        rule = choice.rule_state.rule
        entry = self._entry(choice.rule_state, "suggestion" if choice.suggested else "ready")
        self.context.event = choice.trigger
        if rule.when and not choice.suggested:
            holds = self.context.holds(rule.when, NO_VARIABLES)
            condition = rule.when if holds or not rule.until else rule.until
            entry.reason = "when" if condition is rule.when else "until"
            entry.clause, entry.values = condition.source.text or "", self._clauses.values(condition, NO_VARIABLES)
            entry.units = self.units_of(entry.values)
        return entry

    def _entry(self, rule_state: RuleState, reason: str) -> Standing:
        rule = rule_state.rule
        entry, false = _bare(rule, reason), None
        if reason == "when" and rule.when:
            false = self._clauses.first_false(rule.when, NO_VARIABLES)
        elif reason == "needs" and rule.procedure and rule.procedure.needs:
            false = self._clauses.first_false(rule.procedure.needs, rule_state.arguments)
        elif reason in ("backing_off", "cooling_down"):
            entry.until_ms = max(rule_state.back_off.until_ms, rule_state.cooling_until_ms)
        elif reason in ("mix", "no_share"):
            entry.activity = rule.activity
        if false:
            entry.file, entry.line, entry.clause, entry.values = false
            entry.units = self.units_of(false.values)
        return entry

    def units_of(self, values: Iterable[str]) -> dict[str, str] | None:
        """A journal must be explained without the plan, which alone knows these."""
        return {name: self._units[name] for name in values if name in self._units} or None


def _bare(rule: BoundRule, reason: str) -> Standing:
    return Standing(rule=rule.name, priority=rule.priority, reason=reason, file=rule.source.file, line=rule.source.line)
