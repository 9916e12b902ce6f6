from collections import Counter

from anima_engine.agent.core.planner.explain import Explainer
from anima_engine.base.ticks import MINUTE_MS
from anima_engine.monitoring import reasons
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_MINUTES = 15
_NOT_WANTING = (
    "when",
    "cooling_down",
    "no_event",
    "no_candidates",
    "draw_held",
    "awaiting_answer",
    "in_talk",
    "same_person",
)


class Starved(Watchdog):
    """An important rule has not run for fifteen minutes, although its `when` has been true. A rule is important if it
    has `interrupt`, or is more urgent than the everyday work.
    """

    code = "starved"

    def reset(self) -> None:
        rules = self.rules.values()
        working = [each for each in rules if each.activity] or rules
        activities = Counter(priority for priority, _ in {(rule.priority, rule.activity) for rule in working})
        everyday = max(activities, key=lambda priority: (activities[priority] > 1, priority), default=0)
        self._watched = [
            each
            for each in self.agent.rule_states
            if each.rule.when and (each.rule.interrupt or each.rule.priority < everyday)
        ]
        self._minutes: dict[str, int] = {}

    def after(self, observed: ObservedOutcome) -> None:
        self._minutes.pop(observed.outcome.rule, None)

    def each_minute(self) -> None:
        doing, context = self.agent.doing, self.context
        watched = () if self.timesheet.is_off_duty else self._watched
        with context.unreported():
            wanted = [each for each in watched if not each.is_plainly_unwanted(context)]
        so_far, self._minutes = self._minutes, {}
        for rule_state in wanted:
            name = rule_state.rule.name
            obstacle = self.agent.context[Explainer].obstacle(rule_state, unless=_NOT_WANTING)
            minutes = so_far.get(name, 0) + 1
            if name == doing or obstacle.reason in _NOT_WANTING:
                continue
            self._minutes[name] = minutes
            if minutes >= _MINUTES:
                cause = (
                    reasons.obstacle_in_words(self.context, obstacle)
                    if obstacle.reason
                    else f"`{doing}` keeps running instead"
                )
                rules = [name] if obstacle.reason else [name, doing]
                self.report(
                    rules,
                    f"The `when` of `{name}` has been true for {minutes} minutes, but the rule has not run: {cause}.",
                    context.now_ms - minutes * MINUTE_MS,
                    cause=reasons.source_of(obstacle) if obstacle.reason else doing,
                )
