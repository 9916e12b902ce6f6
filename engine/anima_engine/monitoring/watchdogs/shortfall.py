from anima_engine.base.ticks import MINUTE_MS
from anima_engine.base.units import format_duration
from anima_engine.journal.earnings import SPELL_MINUTES, SPELLS_AN_HOUR
from anima_engine.monitoring.timesheet import TIME_OFF
from anima_engine.monitoring.watchdogs.watchdog import Watchdog

_SHORTEST_RUN = 8  # minutes on duty: a run of ten, less the time to log in
_TO_GET_THERE = 4  # minutes
# The longer the time, the less can be put down to luck. By spells: the share of the usual gain that is too little.
_FAR_SHORT = {3: 0.0, SPELLS_AN_HOUR: 0.15, 3 * SPELLS_AN_HOUR: 0.3}
_OF_A_SHORT_RUN, _TO_PAY_FOR_STOCK = 0.1, 0.25


class Shortfall(Watchdog):
    """A worker gains far too little, counting its gold and the worth of its goods. That means nothing in a whole run or
    in half an hour of work. It also means less than 15% of its usual gain in an hour of work, or 30% in three. What is
    usual is its own best, or what its profession `earns` if that is more.
    """

    code = "shortfall"

    def each_minute(self) -> None:
        earnings, minute = self.tally.earnings, self.timesheet.latest
        if minute is None or minute.excuse or not earnings.work_a_minute():
            return
        usual = max(earnings.best, self.purpose.earns)
        if 2 * earnings.an_hour(1) > usual:  # whatever was wrong is over
            return
        for spells, share in _FAR_SHORT.items():
            if len(earnings.spells) >= spells and (an_hour := earnings.an_hour(spells)) <= share * usual:
                minutes = spells * SPELL_MINUTES
                over = f"in its last {format_duration(minutes * MINUTE_MS)} of work"
                self._report(an_hour * minutes / 60, minutes, over, self.timesheet.since(minutes))
                return

    def at_the_end(self) -> None:
        earnings = self.tally.earnings
        minutes = earnings.minutes_on_duty
        if not self._mostly_works():
            minutes -= sum(each.excuse == TIME_OFF for each in earnings.minutes)
        if not self.purpose.is_a_worker or minutes < _SHORTEST_RUN:
            return
        gained = earnings.summary()["gained"]
        due = self.purpose.earns * max(earnings.minutes_of_work - _TO_GET_THERE, 0) / 60
        # One who has only laid in tools or stock is not behind, provided that its work is paying.
        if earnings.gain <= due * (_OF_A_SHORT_RUN if gained > 0 else _TO_PAY_FOR_STOCK):
            over = f"in {format_duration(earnings.minutes_on_duty * MINUTE_MS)} on duty"
            self._report(gained, earnings.minutes_of_work, over, max(earnings.minutes[0].at_ms - MINUTE_MS, 0))

    def _mostly_works(self) -> bool:
        shares = self.context.persona.activities
        return sum(round(100 * share) for activity, share in shares.items() if activity in self.pastimes) <= 50

    def _report(self, gain: float, minutes: int, over: str, since_ms: int) -> None:
        earnings, gold = self.tally.earnings, round(gain)
        usual = max(earnings.best, self.purpose.earns)
        due = round(usual * minutes / 60)
        gist = f"Gained {gold:,} in gold and goods" if gold > 0 else f"Lost {-gold:,} in gold and goods"
        gist = f"{gist if gold else 'Gained nothing'} {over}"
        if due > 0:
            source = "it used to gain" if usual > self.purpose.earns else "its work should bring"
            gist += f", where {source} about {due:,}"
        sentences, rules = self.timesheet.account(since_ms, due - gold)
        until_ms, losses = None, [each for each in earnings.losses if each.at_ms > since_ms]
        if losses and 2 * sum(each.gold for each in losses) >= due - gold:  # then it all happened at that moment
            since_ms = until_ms = max(losses, key=lambda each: each.gold).at_ms
        self.report(rules, " ".join([f"{gist}.", *sentences]), since_ms, until_ms, gist=f"{gist}.")
