from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_FAILURES = 8


class FutileRetry(Watchdog):
    """A rule has failed eight times in a row for the same reason."""

    code = "futile-retry"

    def reset(self) -> None:
        self._runs: dict[str, tuple[str, int]] = {}  # by rule: the reason, and how often

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        rule, reason = outcome.rule, outcome.reason
        if outcome.result == "interrupted":
            return
        last_reason, count = self._runs.pop(rule, ("", 0))
        if outcome.result == "failed" and reason != "no_progress" and not observed.gained:
            if reason == "nowhere_to_go":  # it is avoiding the place where it last failed
                reason = last_reason or reason
            count = count + 1 if reason == last_reason else 1
            self._runs[rule] = reason, count
            if count >= _FAILURES:
                advice = "Give it a `when` or `needs` that rules this out."
                self.report([rule], f"`{rule}` has failed {count} times in a row with `{reason}`. {advice}")
