"""Picks among the ready rules of one priority: the activity by the mix, then the rule by preference or file order."""

from collections.abc import Mapping

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.planner.activity_mix import ActivityMix
from anima_engine.agent.core.planner.preferences import PreferencePolicy
from anima_engine.agent.core.planner.rule_state import RuleState, first_ready
from anima_engine.journal.records import Preferred


class Strategy:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.mix = ActivityMix({}, 0)
        self.preferences = context[PreferencePolicy]
        self._own_shares: Mapping[str, float] = {}
        self._only = ""
        self._unasked: dict[RuleState, dict[str, list[RuleState]]] = {}

    def take_up(self, rule_states: list[RuleState]) -> None:
        persona = self._context.persona
        self._rule_states, self._pastimes = rule_states, self._context.profession.pastimes
        self.mix.stretch_ms = persona.stretch_ms
        if list(persona.activities.items()) != list(self._own_shares.items()):
            self._own_shares = persona.activities
            self.keep_to(self._only)
        self._unasked.clear()

    def keep_to(self, activity: str) -> None:
        """That one alone, from now on. With none, the persona's own mix holds again."""
        self._only = activity
        self.mix.follow({activity: 1} if activity else self._own_shares)
        self._unasked.clear()

    def _not_yet_asked(self, first: RuleState) -> dict[str, list[RuleState]]:
        """By activity. All before `first` have been found not to be ready, and its rivals are asked anyway."""
        if first not in self._unasked:
            later = self._rule_states[self._rule_states.index(first) + 1 :]
            if first.rule.activity:
                later = [each for each in later if each.rule.priority > first.rule.priority]
            self._unasked[first] = {
                activity: [each for each in later if each.rule.activity == activity] for activity in self.mix.shares
            }
        return self._unasked[first]

    def rule(self, first: RuleState, level: list[RuleState]) -> RuleState:
        """One of the rules of one priority. `first` is the first that is ready, in file order."""
        if self.mix.shares:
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
            for activity, rules in self._not_yet_asked(first).items()
            if activity in ready or first_ready(rules, self._context)
        ]
        if not first.rule.activity:
            return first
        activity = self.mix.pick(priority, [activity for activity in ready if activity], now_ms)
        # Time off that is taken only for want of work lasts no longer than the want.
        pastimes = self._pastimes
        lacks_work = all(each in pastimes for each in self.mix.earning) and any(
            each not in pastimes for each in self.mix.shares
        )
        if not (lacks_work and activity in pastimes):
            self.mix.begin(priority, activity, now_ms)
        return next(rule_state for name, rule_state in ready.items() if name in (activity, ""))

    def reason_against(self, loser: RuleState, winner: RuleState) -> str:
        activities = {loser.rule.activity, winner.rule.activity}
        if self.mix.shares and len(activities) == 2 and "" not in activities:
            return "mix" if loser.rule.activity in self.mix.shares else "no_share"
        return "preference" if self.preferences.cited else "file_order"

    def preferences_followed(self) -> list[Preferred]:
        preferences, held = self.preferences, self._context.memory
        draws = [each for memory, each in preferences.draws_cited.items() if held.get(memory) == each.choice]
        return [*filter(None, [preferences.cited]), *draws]
