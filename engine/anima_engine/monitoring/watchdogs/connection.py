from collections import deque
from collections.abc import Callable

from anima_engine.agent.agent import Agent
from anima_engine.base.ticks import HOUR_MS, MINUTE_MS
from anima_engine.base.units import format_duration
from anima_engine.journal import records
from anima_engine.journal.summary import Tally
from anima_engine.monitoring.watchdogs.watchdog import Evidence, ObservedOutcome, Watchdog
from anima_engine.protocol import events

_STALLED_MS = 20_000
_LOST_MS = 2 * MINUTE_MS
_BREAKS = 3
_UNANSWERED = ("timeout", "refused")  # after either it looks in its backpack, which any server answers


class Connection(Watchdog):
    """The server has answered nothing for twenty seconds, or the connection was lost for two minutes, or three times
    within an hour. Steps that failed during the silence are not counted among the character's failures.
    """

    code = "connection"
    relies_on_answers = False

    def __init__(self, agent: Agent, tally: Tally, evidence: Evidence) -> None:
        super().__init__(agent, tally, evidence)
        self.on_silence: Callable[[], None] = lambda: None
        for kind, nature in events.NATURES.items():
            if nature.is_a_sign_of_life:
                self.context.beliefs.subscribe(kind, self._heard)

    def reset(self) -> None:
        self._heard_ms = self.context.now_ms
        self._unanswered: list[records.Outcome] = []  # the failures since then
        self._is_stalled = False
        self._breaks: deque[int] = deque(maxlen=_BREAKS)

    def _heard(self, event: object) -> None:
        if self._unanswered or self._is_stalled:
            self._judge_the_silence()
            self._unanswered, self._is_stalled = [], False
        self._heard_ms = self.context.now_ms

    def after(self, observed: ObservedOutcome) -> None:
        outcome = observed.outcome
        if outcome.result == "failed" and (self._unanswered or self._is_stalled or outcome.reason in _UNANSWERED):
            self._unanswered.append(outcome)
            self._judge_the_silence()

    def each_minute(self) -> None:
        self._judge_the_silence()

    def _judge_the_silence(self) -> None:
        now_ms = self.context.now_ms
        if self._is_stalled or (self._unanswered and now_ms - self._unanswered[0].t_ms >= _STALLED_MS):
            self._is_stalled = self.context.beliefs.in_world
            # One who asked for nothing may have heard nothing for long before the server went silent.
            quiet = format_duration(now_ms - self._heard_ms)
            how = f"sent nothing for {quiet}" if self._unanswered else "stopped answering"
            self._excuse()
            silence = f"The connection stalled: the server {how}"
            self.report([], f"{silence}. Look at the server and the network, not at the rules.", self._heard_ms)

    def _excuse(self) -> None:
        if self._unanswered:
            self.tally.excuse(self._unanswered)
            self._unanswered = []
            self.on_silence()

    def note(self, record: records.Record) -> None:
        if isinstance(record, records.Disconnected) and record.reason != events.LOGGED_OUT:
            is_overdue = bool(self._unanswered) and record.t_ms - self._heard_ms >= _STALLED_MS
            self._is_stalled |= is_overdue or record.reason == records.STALLED
            self._judge_the_silence()
            since_ms = self._heard_ms if self._unanswered else record.t_ms
            self._excuse()
            self._breaks.append(record.t_ms)
            if len(self._breaks) == _BREAKS and (span_ms := record.t_ms - self._breaks[0]) <= HOUR_MS:
                often = f"{_BREAKS} times in {format_duration(span_ms)}"
                self.report([], f"The connection was lost {often}. The last time, {record.reason}.", since_ms)
        elif isinstance(record, records.Account) and (lost := self.tally.last_break):
            self.tally.last_break = None
            if (lost_ms := record.t_ms - lost.t_ms) >= _LOST_MS or lost.reason == records.STALLED:
                self.report([], f"Was offline for {format_duration(lost_ms)}: {lost.reason}.", lost.t_ms)

    def at_the_end(self) -> None:
        self._judge_the_silence()
        self._unanswered, self._is_stalled = [], False
