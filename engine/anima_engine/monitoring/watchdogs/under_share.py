from collections import Counter, defaultdict

from anima_engine.agent.core.planner.explain import Explainer
from anima_engine.base.ticks import HOUR_MS, MINUTE_MS
from anima_engine.journal.records import Standing
from anima_engine.monitoring import reasons
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_LEAST_GAP = 0.05
# An activity cannot be blamed before it has been owed this many stretches.
_STRETCHES = 2


class UnderShare(Watchdog):
    """After an hour or more, an activity has had less than half of the time that `activities` gives it, and is at
    least five percentage points short. It is reported only if other rules kept it from running, or if nothing was done
    in it. Finishing the work early is fine.
    """

    code = "under-share"

    def reset(self) -> None:
        self._minutes = self._since_ms = 0
        self._limits: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)  # by activity: rule, cause
        self._done: set[str] = set()  # activities in which something has ended well
        self._latest: dict[tuple[str, str], Standing | None] = {}  # None where another rule went first

    def each_minute(self) -> None:
        self._minutes += 1
        self._since_ms = self._since_ms or self.context.now_ms
        shares = self.tally.shares()
        for activity, target in self.agent.planner.strategy.mix.targets().items():
            if shares.get(activity, 0) < target / 2:
                self._sample(activity)
        if self._minutes % 60 == 0:
            self._judge()
            self._since_ms = max(self._since_ms, self.context.now_ms - HOUR_MS)

    def after(self, observed: ObservedOutcome) -> None:
        if observed.outcome.result == "succeeded":
            self._done.add(self.rules[observed.outcome.rule].activity)

    def at_the_end(self) -> None:
        if self._minutes >= 59:
            self._judge()

    def _sample(self, activity: str) -> None:
        rule_states = (each for each in self.agent.rule_states if each.rule.activity == activity)
        obstacles = [self.agent.context[Explainer].obstacle(each) for each in rule_states]
        if ready := [self.rules[each.rule].priority for each in obstacles if not each.reason]:
            doing = self.rules.get(self.agent.doing)
            why = "mix" if doing and doing.activity and doing.priority >= min(ready) else ""  # its turn will come
            causes: dict[tuple[str, str], Standing | None] = {(self.agent.doing, why): None}
        else:  # the rule that came nearest to being ready says the most
            nearest = [each for each in obstacles if each.reason != "when"] or obstacles
            causes = {(each.rule, each.reason): each for each in reversed(nearest)}
        self._limits[activity].update(causes.keys())
        self._latest.update(causes)

    def _in_words(self, rule: str, cause: str) -> str:
        if obstacle := self._latest[rule, cause]:
            return f"for `{rule}`, {reasons.obstacle_in_words(self.context, obstacle)}"
        return f"it was ready, but `{rule}` went first"

    def _judge(self) -> None:
        shares, stretch_ms = self.tally.shares(), self.context.persona.stretch_ms
        for activity, target in self.agent.planner.strategy.mix.targets().items():
            actual, owed_ms = shares.get(activity, 0), target * self._minutes * MINUTE_MS
            if actual < target / 2 and target - actual >= _LEAST_GAP and owed_ms >= _STRETCHES * stretch_ms:
                limits = [key for key, _ in self._limits[activity].most_common(1)]
                if activity in self._done and limits and limits[0][1]:
                    continue
                cause = self._in_words(*limits[0]) if limits else "no rule has that activity"
                rules = {name for name, rule in self.rules.items() if rule.activity == activity}
                message = f"`{activity}` has had {actual:.0%} of the time, not {target:.0%}. Most often, {cause}."
                self.report({*rules, *(rule for rule, _ in limits if rule)}, message, self._since_ms, cause=activity)
