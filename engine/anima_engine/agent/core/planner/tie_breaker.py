"""Picks among the ready rules of one priority: the activity by the mix, then the rule by preference or file order."""

from collections.abc import Sequence
from typing import Any

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.planner.activity_mix import ActivityMix
from anima_engine.agent.core.planner.preferences import BoundPreference, PreferencePolicy
from anima_engine.agent.core.planner.rule_state import RuleState, first_ready
from anima_engine.journal.records import Preferred
from anima_engine.plan.people import RoutineEntry


class Strategy:
    def __init__(self, rule_states: list[RuleState], preferences: Sequence[BoundPreference], context: Context) -> None:
        self._context = context
        self.mix = ActivityMix(context.persona.activities, context.persona.stretch_ms)
        self.preferences = PreferencePolicy(preferences, context)
        self._rule_states = rule_states
        self._entry: RoutineEntry | None = None
        self._sort_by_activity()

    def _sort_by_activity(self) -> None:
        self._by_activity = {
            activity: [each for each in self._rule_states if each.rule.activity == activity]
            for activity in self.mix.shares
        }

    def forget_last_decision(self) -> None:
        self.preferences.cited = None
        context = self._context
        if (entry := context.routine.entry(context.now_ms)) is not self._entry:
            self._entry, context.places.favoured = entry, (entry and entry.at) or ""
            self.mix.follow({entry.activity: 1} if entry else context.persona.activities)
            self._sort_by_activity()

    def rule(self, first: RuleState, level: list[RuleState]) -> RuleState:
        if self._by_activity:
            first = self._by_mix(first, level)
        if self.preferences.orders_rules or self.preferences.explorer:
            return self.preferences.rule(first, level)
        return first

    def _by_mix(self, first: RuleState, level: list[RuleState]) -> RuleState:
        priority, now_ms = first.rule.priority, self._context.now_ms
        ready = {first.rule.activity: first}
        # A rule with no activity belongs to them all, so file order alone decides against it.
        for rule_state in level[level.index(first) + 1 :] if first.rule.activity else ():
            if rule_state.rule.activity not in ready and not rule_state.blocked_by(self._context):
                ready[rule_state.rule.activity] = rule_state
        self.mix.earning = [
            activity
            for activity, rules in self._by_activity.items()
            if activity in ready or first_ready(rules, self._context)
        ]
        if not first.rule.activity:
            return first
        activity = self.mix.pick(priority, [activity for activity in ready if activity], now_ms)
        # Time off that is taken only for want of work lasts no longer than the want.
        pastimes = self._context.takings.pastimes
        lacks_work = all(each in pastimes for each in self.mix.earning) and any(
            each not in pastimes for each in self.mix.shares
        )
        if not (lacks_work and activity in pastimes):
            self.mix.begin(priority, activity, now_ms)
        return next(rule_state for name, rule_state in ready.items() if name in (activity, ""))

    def candidate(self, rule: str, memory: str, candidates: list[Any]) -> Any:
        return self.preferences.candidate(rule, memory, candidates)

    def reason_against(self, loser: RuleState, winner: RuleState) -> str:
        activities = {loser.rule.activity, winner.rule.activity}
        if self.mix.shares and len(activities) == 2 and "" not in activities:
            return "mix" if loser.rule.activity in self.mix.shares else "no_share"
        return "preference" if self.preferences.cited else "file_order"

    def preferences_followed(self) -> list[Preferred]:
        preferences, held = self.preferences, self._context.memory
        draws = [each for memory, each in preferences.draws_cited.items() if held[memory] == each.choice]
        return [*filter(None, [preferences.cited]), *draws]
