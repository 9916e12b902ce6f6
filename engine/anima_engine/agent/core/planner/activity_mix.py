"""Divides a character's time between activities, in stretches."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

# Credit fades over about this long, so that an old debt is not repaid in one binge.
_WINDOW_MS = 2 * 3_600_000


class ActivityMix:
    def __init__(self, shares: Mapping[str, float], stretch_ms: int) -> None:
        self.shares = {activity: share for activity, share in shares.items() if share > 0}
        self.stretch_ms = stretch_ms
        self._credit_ms = dict.fromkeys(self.shares, 0.0)
        self._stretches: dict[int, tuple[str, int]] = {}  # by priority: the activity, and when it began
        # An activity with nothing ready earns no credit.
        self.earning: Collection[str] = ()
        self.unready_ms: Counter[str] = Counter()
        self._meant_ms: dict[str, float] = {}
        self._earlier_ms = self._under_these_ms = 0

    def follow(self, shares: Mapping[str, float]) -> None:
        """Other shares hold from now on. Nothing that was owed carries over."""
        for activity, share in self.shares.items():
            self._meant_ms[activity] = self._meant_ms.get(activity, 0) + share * self._under_these_ms
        self._earlier_ms, self._under_these_ms = self._earlier_ms + self._under_these_ms, 0
        self.shares = {activity: share for activity, share in shares.items() if share > 0}
        self._credit_ms, self._stretches = dict.fromkeys(self.shares, 0.0), {}

    def targets(self) -> Mapping[str, float]:
        """The shares, averaged over the time for which each held."""
        if not self._earlier_ms:
            return self.shares
        meant_ms, now_ms = self._meant_ms, self._under_these_ms
        return {
            each: (meant_ms.get(each, 0) + self.shares.get(each, 0) * now_ms) / (self._earlier_ms + now_ms)
            for each in (*meant_ms, *self.shares)
        }

    def spend(self, activity: str, ms: int) -> None:
        self._under_these_ms += ms
        if activity not in self.shares:
            return
        earners, total = [], 0.0
        for each, share in self.shares.items():
            if each == activity or each in self.earning:
                earners.append((each, share))
                total += share
            else:
                self.unready_ms[each] += ms
        fade, credit_ms = _WINDOW_MS / (_WINDOW_MS + ms), self._credit_ms
        credit_ms[activity] -= ms
        for each, share in earners:
            credit_ms[each] = (credit_ms[each] + ms * share / total) * fade

    def pick(self, priority: int, ready: Sequence[str], now_ms: int) -> str:
        """One of the ready activities. Those with no share come last; ties go to the first."""
        current, began_ms = self._stretches.get(priority, ("", 0))
        if current in ready and current in self.shares and now_ms - began_ms < self.stretch_ms:
            return current
        shared = [activity for activity in ready if activity in self.shares]
        return max(shared, key=self._overdue_ms) if shared else ready[0]

    def begin(self, priority: int, activity: str, now_ms: int) -> None:
        if self._stretches.get(priority, ("", 0))[0] != activity:
            self._stretches[priority] = activity, now_ms

    def _overdue_ms(self, activity: str) -> float:
        # Judged at the middle of the coming stretch, which keeps small shares from running over.
        return (self._credit_ms[activity] - self.stretch_ms / 2) / self.shares[activity]
