"""Makes one problem of each cause, however many watchdogs see its effects and however often."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from anima_engine.base.ticks import HOUR_MS, MINUTE_MS
from anima_engine.journal.days import day_of
from anima_engine.journal.summary_format import Problem

_MOST_PROBLEMS = 50  # of one code
_SOON_MS = 15 * MINUTE_MS
_AGAIN_MS = 2 * HOUR_MS
_REMEMBERED_MS = 4 * HOUR_MS


class _Kind(NamedTuple):
    is_total: bool  # it stops the whole character, and not only the rules that it names
    is_a_symptom: bool = False  # it tells what came of something else
    lingers_ms: int = 2 * MINUTE_MS  # how long it is taken to go on after it was last seen
    happens_once: bool = False
    is_vague: bool = False  # so what it takes in must be told in full


_OF_A_RULE = _Kind(is_total=False, lingers_ms=10 * MINUTE_MS)  # a failing rule waits that long to try again
# From effects to causes: each can explain those above it. Any other code stands alone.
_KINDS = {
    "shortfall": _Kind(is_total=False, is_a_symptom=True),
    "under-share": _Kind(is_total=False, is_a_symptom=True, is_vague=True),
    "waiting": _Kind(is_total=False, is_a_symptom=True, is_vague=True),
    "stuck": _Kind(is_total=True, is_a_symptom=True, is_vague=True),
    "idle": _Kind(is_total=True, is_a_symptom=True, is_vague=True),
    "no-progress": _Kind(is_total=True, is_a_symptom=True, lingers_ms=15 * MINUTE_MS),
    "starved": _OF_A_RULE,
    "displaced": _OF_A_RULE,
    "flipping": _OF_A_RULE,
    "no-effect": _OF_A_RULE,
    "undoing": _OF_A_RULE,
    "draining": _OF_A_RULE,
    "babbling": _OF_A_RULE,
    "futile-retry": _OF_A_RULE,
    "stranded": _Kind(is_total=True, lingers_ms=HOUR_MS),
    "immobile": _Kind(is_total=True, lingers_ms=10 * MINUTE_MS),
    "overweight": _Kind(is_total=True),
    "died": _Kind(is_total=True, happens_once=True),
    "ghost": _Kind(is_total=True),
    "dying": _Kind(is_total=True),
    "connection": _Kind(is_total=True, lingers_ms=0),
    "blocking-menu": _Kind(is_total=True),
}
DEPTH = {code: depth for depth, code in enumerate(_KINDS)}


class Finding(NamedTuple):
    """One sight of trouble, and the time that its evidence covers."""

    code: str
    message: str
    rules: list[str]
    at_ms: int
    since_ms: int
    until_ms: int
    cause: str = ""  # findings of one code with the same cause are the same, whichever rules they name
    gist: str = ""  # what must still be said if another problem takes this one in


@dataclass(eq=False)
class _Case:
    first: Finding
    problem: Problem
    rules: set[str]
    spans: list[tuple[int, int]]
    effects: dict[str, Finding] = field(default_factory=dict)  # the latest of each code

    def is_seen_again_in(self, finding: Finding) -> bool:
        first = self.first
        kind = _KINDS[finding.code]
        gap_ms = finding.since_ms - self.spans[-1][1]
        if first.code != finding.code or kind.happens_once or gap_ms > _AGAIN_MS:
            return False
        if (kind.is_total or kind.is_a_symptom) and not first.cause and gap_ms <= _SOON_MS:
            return True
        return first.rules == finding.rules or (bool(first.cause) and first.cause == finding.cause)

    def go_on(self, finding: Finding) -> None:
        self.rules.update(finding.rules)
        self.last_until(finding.since_ms, finding.until_ms)

    def last_until(self, since_ms: int, until_ms: int) -> None:
        while self.spans and self.spans[-1][1] + _KINDS[self.first.code].lingers_ms >= since_ms:
            first, last = self.spans.pop()
            since_ms, until_ms = min(since_ms, first), max(until_ms, last)
        self.spans = [*self.spans[-_MOST_PROBLEMS:], (since_ms, until_ms)]
        self.problem["until_s"] = max(self.problem["at_s"], until_ms / 1000)

    def explains(self, code: str, rules: Collection[str], since_ms: int, until_ms: int) -> bool:
        """It must lie deeper, bear on the same rules, and have lasted for half of the time."""
        kind = _KINDS[self.first.code]
        if DEPTH[self.first.code] <= DEPTH[code] or not (
            self._stops_everything(code) or self.rules.intersection(rules)
        ):
            return False
        if not _KINDS[code].is_a_symptom and self.spans[0][0] > since_ms + 2 * MINUTE_MS:
            return False  # a cause does not come after its effect
        early_ms = 0 if kind.happens_once else MINUTE_MS  # most are looked for only once a minute
        overlaps = [
            min(last + kind.lingers_ms, until_ms) - max(first - early_ms, since_ms) for first, last in self.spans
        ]
        shared = [ms for ms in overlaps if ms >= 0]
        return bool(shared) and 2 * sum(shared) >= until_ms - since_ms

    def _stops_everything(self, code: str) -> bool:
        """Itself, or through one of its effects."""
        return any(_KINDS[each].is_total and DEPTH[each] >= DEPTH[code] for each in (self.first.code, *self.effects))

    def still_has_the_effect(self, finding: Finding) -> bool:
        """A rule that has given up no longer fails, but the harm goes on."""
        last = self.effects.get(finding.code)
        if last is None or _KINDS[self.first.code].is_total or finding.since_ms > last.until_ms + _SOON_MS:
            return False
        return not self.rules.isdisjoint(finding.rules)

    def take_in(self, effects: dict[str, Finding]) -> None:
        self.effects.update(effects)
        is_vague = _KINDS[self.first.code].is_vague
        more = [each.message if is_vague else each.gist for each in self.effects.values() if each.gist]
        self.problem.update({"also": sorted(self.effects), "message": " ".join([self.first.message, *more])})


class ProblemList:
    """One character's problems."""

    def __init__(self, character: str, replay: Callable[[int], str]) -> None:
        self._character, self._replay = character, replay
        self.leaving_since_ms: int | None = None  # once it has been told to log out
        self.problems: list[Problem] = []
        self.announced: Counter[str] = Counter()  # by code. It never falls, although problems may merge
        self._recent: list[_Case] = []
        self._unlisted: Counter[int] = Counter()  # by day

    def file(self, finding: Finding) -> Problem | None:
        """The problem, if this is news."""
        if finding.code not in _KINDS:
            return self._open(finding)
        self._recent = [each for each in self._recent if finding.until_ms - each.spans[-1][1] < _REMEMBERED_MS]
        for case in reversed(self._recent):
            if case.still_has_the_effect(finding):
                case.last_until(case.spans[-1][1], finding.until_ms)
            if case.explains(finding.code, finding.rules, finding.since_ms, finding.until_ms):
                case.take_in({finding.code: finding})
                return None
        same = next((each for each in reversed(self._recent) if each.is_seen_again_in(finding)), None)
        case = same or _Case(finding, self._open(finding), set(), [])
        case.go_on(finding)
        self._absorb_the_effects_of(case)
        if same:
            return None
        self._recent.append(case)
        return case.problem

    def _absorb_the_effects_of(self, cause: _Case) -> None:
        for case in list(self._recent):
            if all(cause.explains(case.first.code, case.rules, *span) for span in case.spans):
                self._recent.remove(case)
                self.problems[:] = [each for each in self.problems if each is not case.problem]
                cause.take_in({**case.effects, case.first.code: case.first})

    def _telling_moment(self, finding: Finding) -> int:
        """What is found only as a character logs out is not shown by its walk to safety."""
        if self.leaving_since_ms is not None and finding.since_ms < self.leaving_since_ms <= finding.at_ms:
            return (finding.since_ms + self.leaving_since_ms) // 2_000 * 1_000
        return finding.at_ms

    def _open(self, finding: Finding) -> Problem:
        problem: Problem = {
            "code": finding.code,
            "character": self._character,
            "at_s": finding.at_ms / 1000,
            "until_s": max(finding.at_ms, finding.until_ms) / 1000,
            "message": finding.message,
            "rules": finding.rules,
            "also": [],
            "replay": self._replay(self._telling_moment(finding)),
        }
        self.announced[finding.code] += 1
        if sum(each["code"] == finding.code for each in self.problems) < _MOST_PROBLEMS:
            self.problems.append(problem)
        else:
            self._unlisted[day_of(finding.at_ms)] += 1
        return problem

    def by_day(self) -> Counter[int]:
        """A problem counts on every day that it lasts."""
        spans = ((day_of(1000 * each["at_s"]), day_of(1000 * each["until_s"])) for each in self.problems)
        return self._unlisted + Counter(day for first, last in spans for day in range(first, last + 1))
