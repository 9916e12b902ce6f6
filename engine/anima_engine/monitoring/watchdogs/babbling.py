from collections import deque

from anima_engine.journal import records
from anima_engine.monitoring.watchdogs.watchdog import Watchdog

_TIMES, _WITHIN_MS = 20, 300_000


class Babbling(Watchdog):
    """The character has said one line twenty times in five minutes, or has tried to. Answers count only if they are all
    to the same event, so a player who keeps asking does not cause this.
    """

    code = "babbling"

    def reset(self) -> None:
        self._lately: deque[tuple[int, tuple[str, object]]] = deque()  # when; what, and in answer to which event

    def note(self, record: records.Record) -> None:
        if isinstance(record, records.Said) or (isinstance(record, records.Withheld) and record.reason == "flood"):
            lately, run = self._lately, self.agent.run_under_way
            line = record.text, self.context.event.key
            lately.append((record.t_ms, line))
            while lately[0][0] <= record.t_ms - _WITHIN_MS:
                lately.popleft()
            times_ms = [at_ms for at_ms, each in lately if each == line]
            if len(times_ms) >= _TIMES and run and run.step:
                rule, step = run.task.rule, run.step
                message = (
                    f"`{rule}` came to the line “{record.text}” ({step.file}:{step.line}) {_TIMES} times in five "
                    "minutes. Give the rule a `cooldown`, or have its steps change what its `when` tests."
                )
                self.report([rule], message, times_ms[0])
                self._lately = deque(each for each in lately if each[1] != line)
