from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_UNCHANGED, _SILENT = 5, 50


class NoEffect(Watchdog):
    """A rule's procedure reaches its last step but achieves nothing. Its `progress` has stayed the same five times in
    a row, or it has run fifty times without the character moving, speaking, waiting or changing anything.
    """

    code = "no-effect"

    def reset(self) -> None:
        self._unchanged: dict[str, int] = {}
        self._silent: dict[str, int] = {}
        self._since_ms: dict[str, int] = {}

    def after(self, observed: ObservedOutcome) -> None:
        outcome, rule = observed.outcome, observed.outcome.rule
        if outcome.reason == "no_progress":
            self._count(self._unchanged, rule, _UNCHANGED, "its `progress` stayed the same")
            return
        self._unchanged.pop(rule, None)
        keeps_its_post = outcome.place and not self.purpose.is_a_worker
        if observed.had_effect or outcome.lingering_ms or keeps_its_post:
            self._silent.clear()
        elif outcome.result == "succeeded" and outcome.procedure and not self.rules[rule].meanwhile:
            self._count(self._silent, rule, _SILENT, "nothing changed")

    def _count(self, counts: dict[str, int], rule: str, limit: int, what: str) -> None:
        counts[rule] = counts.get(rule, 0) + 1
        if counts[rule] == 1:
            self._since_ms[rule] = self.context.now_ms
        if counts[rule] >= limit:
            message = f"`{rule}` came to the end of its steps {counts[rule]} times in a row, and {what}."
            self.report([rule], message, self._since_ms[rule])
