from collections import Counter

from anima_engine.base.ticks import MINUTE_MS
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_MINUTES, _AT_THE_END = 5, 3


class Displaced(Watchdog):
    """For five minutes there has been work to do, but the character has taken time off instead. That pastime has no
    share under `activities`, or has had far more than its share.
    """

    code = "displaced"

    def reset(self) -> None:
        self._minutes: Counter[tuple[str, str]] = Counter()  # by the work, and the pastime's rule

    def after(self, observed: ObservedOutcome) -> None:
        if self._minutes and observed.outcome.rule in self.purpose.work:
            self.reset()

    def each_minute(self) -> None:
        sheet = self.timesheet
        if self.purpose.work and sheet.pastime and not sheet.is_off_duty and sheet.is_past_its_share(sheet.pastime):
            self._minutes.update((work, self.agent.doing) for work in sheet.ready_work()[:1])
            self._judge(_MINUTES)

    def at_the_end(self) -> None:
        self._judge(_AT_THE_END)

    def _judge(self, least: int) -> None:
        if self._minutes.total() >= least:
            work, pastime = (self.rules[name] for name in self._minutes.most_common(1)[0][0])
            if work.priority > pastime.priority:
                advice = f"Give `{work.name}` a priority below {pastime.priority}."
            else:
                advice = (
                    f"Give `{work.name}` an `activity`, and give that activity a share under the persona's "
                    "`activities`."
                )
            self.report(
                [work.name, pastime.name],
                f"`{work.name}` has been ready for {self._minutes.total()} minutes, but the pastime "
                f"`{pastime.name}` keeps running instead. {advice}",
                self.context.now_ms - self._minutes.total() * MINUTE_MS,
            )
