from collections import Counter

from anima_engine.journal import wording
from anima_engine.journal.records import Failure, Standing
from anima_engine.monitoring.watchdogs.watchdog import MINUTE_MS, ObservedOutcome, Watchdog

_MINUTES, _FROM_THE_START = 15, 5
_CAUSES_NAMED = 3


class NoProgress(Watchdog):
    """The character has gained no goods, skill or gold for fifteen minutes, or for five if it gained none in the whole
    run. Time in a party does not count. Nor does time off, unless it is taken only because the work cannot be done.
    """

    code = "no-progress"

    def reset(self) -> None:
        self._minutes: Counter[str] = Counter()  # by rule
        self._setbacks: Counter[tuple[str, str, int]] = Counter()  # by rule and step
        self._first: dict[tuple[str, str, int], Failure] = {}
        self._spoke = False

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        if observed.gained:
            if self._minutes or self._first:
                self.reset()
        elif failure := outcome.failure:
            key = outcome.rule, failure.file, failure.line
            self._first.setdefault(key, failure)
            self._setbacks[key] += 1
        self._spoke |= observed.spoke

    def each_minute(self) -> None:
        last_ms = self.gains.last_ms
        if last_ms is not None and self.context.now_ms - last_ms < MINUTE_MS:
            self._minutes.clear()
        elif not self._is_excused():
            self._minutes[self.agent.doing] += 1
        self._spoke = False
        if self._minutes.total() >= _MINUTES:
            self._report()

    def at_the_end(self) -> None:
        if self.gains.last_ms is None and self._minutes.total() >= _FROM_THE_START:
            self._report()

    def _is_excused(self) -> bool:
        if self.context.party.members or self.is_off_duty or (not self.is_a_worker and (self._spoke or self.pastime)):
            return True
        return bool(self.pastime) and not self.is_past_its_share(self.pastime) and bool(self.ready_work())

    def _report(self) -> None:
        busiest = [rule for rule, _ in self._minutes.most_common(3) if rule]
        spent = f"Spent {self._minutes.total()} minutes " + (f"on {wording.listed(busiest)}" if busiest else "idle")
        causes = {key[0]: wording.failure_in_words(self._first[key]) for key, _ in self._setbacks.most_common(1)}
        for each in self._obstacles()[: _CAUSES_NAMED - len(causes)]:
            causes.setdefault(each.rule, f"`{each.rule}` cannot run: {wording.in_a_sentence(each)}.")
        activity = next(filter(None, (self.rules[rule].activity for rule in busiest[:1] if rule in self.work)), "")
        meant = [f"If `{activity}` is not meant to earn, list it under `pastimes` in the profession."] * bool(activity)
        self.report({*busiest, *causes}, " ".join([f"{spent}, and gained nothing.", *(causes.values() or meant)]))
        self.reset()

    def _obstacles(self) -> list[Standing]:
        """Of work that is called for and cannot be done; then of the chief work, which is the least urgent."""
        states = [each for each in self.agent.rule_states if each.rule.name in self.work or each.rule.draw]
        obstacles = {each.rule: self.agent.explainer.obstacle(each) for each in states}
        main = max(self.shares.keys() - self.pastimes, key=lambda each: (self.shares[each], each), default=None)
        chief = [rule for rule in obstacles if rule.name in self.work and main in (None, rule.activity)][-1:]
        wanted = [
            rule
            for rule, each in obstacles.items()
            if (rule.when and each.reason == "needs") or (each.reason == "no_candidates" and rule.when is None)
        ]
        return [obstacles[rule] for rule in dict.fromkeys([*wanted[:2], *chief]) if obstacles[rule].reason]
