from collections import Counter, defaultdict

from anima_engine.agent.features.party import Party
from anima_engine.base.ticks import MINUTE_MS
from anima_engine.base.units import format_duration
from anima_engine.journal.wording import listed
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_MUCH, _MUCH_OF_ALL = 0.5, 0.25
_LEAST_MS, _LEAST_AT_THE_END_MS = 10 * MINUTE_MS, 3 * MINUTE_MS


class Waiting(Watchdog):
    """A worker stands about too much: for half of an activity that has work in it, or for a quarter of its
    time under rules that have no activity. It must add up to ten minutes, or to three by the end of a run.
    """

    code = "waiting"

    def reset(self) -> None:
        self._waited_ms: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by activity and rule
        self._spans: dict[str, tuple[int, int]] = {}  # by activity: the latest spell of it
        self._judged: dict[str, int] = {}  # how much was last reported

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        if outcome.lingering_ms and self.purpose.is_a_worker and not self.context[Party].members:
            rule = self.rules[outcome.rule]
            if rule.activity not in self.pastimes and not rule.meanwhile and not self.timesheet.is_off_duty:
                self._waited_ms[rule.activity][rule.name] += outcome.lingering_ms
                began_ms = outcome.t_ms - outcome.took_ms
                since_ms, until_ms = self._spans.get(rule.activity, (began_ms, began_ms))
                self._spans[rule.activity] = since_ms if began_ms - until_ms < _LEAST_MS else began_ms, outcome.t_ms

    def each_minute(self) -> None:
        self._judge(_LEAST_MS)

    def at_the_end(self) -> None:
        self._judge(_LEAST_AT_THE_END_MS)

    def _judge(self, least_ms: int) -> None:
        for activity, by_rule in self._waited_ms.items():
            if (waited_ms := by_rule.total()) < least_ms or self._judged.get(activity) == waited_ms:
                continue
            whole_ms = self.tally.played_ms() * (self.tally.shares().get(activity, 0) if activity else 1)
            if waited_ms >= whole_ms * (_MUCH if activity else _MUCH_OF_ALL):
                self._judged[activity] = waited_ms
                rules = [rule for rule, ms in by_rule.most_common(3) if ms >= waited_ms / 5]
                share = min(waited_ms / max(whole_ms, 1), 1)
                of = f"of `{activity}`" if activity else "of its time"
                advice = f"list `{activity}` under `pastimes`" if activity else "give the rule `activity: resting`"
                stood = f"Stood about for {format_duration(waited_ms)}, or {share:.0%} {of}, under {listed(rules)}."
                if failing := [
                    each.rule.name for each in self.agent.rule_states if each.back_off.until_ms > self.context.now_ms
                ]:
                    advice = f"It is waiting to try {listed(failing)} again, after failures."
                else:
                    advice = f"That is not work. If you meant it as time off, {advice} in the profession."
                self.report({*rules, *failing}, f"{stood} {advice}", *self._spans[activity])
