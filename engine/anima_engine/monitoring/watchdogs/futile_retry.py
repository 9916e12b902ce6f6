from collections import Counter, defaultdict, deque

from anima_engine.agent.core.outcomes import NOT_TAKEN
from anima_engine.journal import records, wording
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_TRIES = 10
_FAILURES = 8
_EXCUSED = 20
_AT_THE_END, _NEARLY_ALL = 3, 0.8
_WHATEVER_THE_STEP = ("no_vendor", "too_poor", "overweight")  # all failures for such a reason have one cause


class FutileRetry(Watchdog):
    """A rule, or a procedure that it uses, keeps failing. That means eight of its last ten tries or, by the end of a
    run, at least three failures and four out of every five tries. Ending in `or else: miss` twenty times in a row
    counts too. A player who does not take what is theirs does not count.
    """

    code = "futile-retry"

    def reset(self) -> None:
        # Each is by the rule, and the procedure that it called, if that is what failed.
        self._latest: defaultdict[tuple[str, str], deque[records.Failure | None]] = defaultdict(
            lambda: deque(maxlen=_TRIES)
        )
        self._tries: Counter[tuple[str, str]] = Counter()
        self._failures: Counter[tuple[str, str]] = Counter()
        self._first: dict[tuple[str, str], records.Failure] = {}
        self._began_ms: dict[tuple[str, str], int] = {}  # the first of its latest failures
        self._failed_ms: dict[tuple[str, str], int] = {}
        self._reported: set[tuple[str, str]] = set()
        # By rule: failures on end that it has called bad luck, and since when.
        self._excused: dict[str, tuple[int, int]] = {}
        self._calls: list[records.Called] = []

    def note(self, record: records.Record) -> None:
        if isinstance(record, records.Called) and record.reason != NOT_TAKEN:
            self._calls.append(record)

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        if self._calls:
            for call in self._calls if outcome.result != "failed" else ():  # or else the rule answers for it
                self._count((outcome.rule, call.procedure), call.failure if call.result == "failed" else None)
            self._calls = []
        if outcome.failure and outcome.failure.reason == NOT_TAKEN:
            return
        if outcome.result == "missed" and outcome.failure and not observed.gained:
            count, since_ms = self._excused.get(outcome.rule, (0, outcome.t_ms - outcome.took_ms))
            self._excused[outcome.rule] = count + 1, since_ms
            if count + 1 >= _EXCUSED:
                self._report((outcome.rule, ""), f"all of its last {_EXCUSED}", outcome.failure, since_ms, outcome.t_ms)
        elif self._excused and outcome.result != "interrupted":
            self._excused.pop(outcome.rule, None)
        if outcome.result != "interrupted" and outcome.reason != "no_progress":
            has_failed = outcome.result == "failed" and not observed.gained
            self._count((outcome.rule, ""), outcome.failure if has_failed else None)

    def _count(self, key: tuple[str, str], failure: records.Failure | None) -> None:
        self._tries[key] += 1
        latest = self._latest[key]
        now_ms = self.context.now_ms
        if failure and not any(latest):
            self._began_ms[key] = now_ms
        latest.append(failure)
        if failure:
            self._failed_ms[key] = now_ms
            self._failures[key] += 1
            self._first.setdefault(key, failure)
            if len(failures := [each for each in latest if each]) >= _FAILURES:
                self._report(
                    key, f"{len(failures)} of its last {len(latest)}", failures[0], self._began_ms[key], now_ms
                )

    def at_the_end(self) -> None:
        for key, count in self._failures.items():
            if count >= max(_AT_THE_END, _NEARLY_ALL * self._tries[key]) and key not in self._reported:
                how_many = f"{count} of {self._tries[key]}"
                self._report(key, how_many, self._first[key], self._began_ms[key], self._failed_ms[key])

    def _report(
        self, key: tuple[str, str], how_many: str, first: records.Failure, since_ms: int, until_ms: int
    ) -> None:
        rule, called = key
        self._reported.add(key)
        subject = f"`{called}`, under `{rule}`," if called else f"`{rule}`"
        cause = first.reason if first.reason in _WHATEVER_THE_STEP else f"{first.file}:{first.line} {first.reason}"
        message = f"{subject} has failed in {how_many} tries. {wording.failure_in_words(first)}"
        self.report([rule], message, since_ms, until_ms, cause)
