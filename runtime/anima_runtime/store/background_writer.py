"""Stands between play and the database, so that play never waits for it."""

import json
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable

from anima_engine.agent.core.places.shared_knowledge import Finding
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.journal.records import Record, State, to_line
from anima_runtime.store.claim import Claim
from anima_runtime.store.database import Database

_ROUND_SECONDS = 1.0
_READ_SECONDS = 3.0
_PRUNE_SECONDS = 600
_CLOSING_SECONDS = 10
_ROWS_HELD = 100_000  # in an outage the oldest are dropped
_BATCHES_A_RENEWAL = 20  # the backlog of an outage takes longer to write than a claim lasts
_ROWS_AT_ONCE = 200  # a short write, since this thread shares the interpreter with play
_encode = json.JSONEncoder(separators=(",", ":")).encode


class BackgroundWriter:
    """`trouble` is why the database cannot be reached just now, if it cannot."""

    def __init__(self, database: Database, days: int, most_rows: int, claim: Claim | None = None) -> None:
        """It keeps `claim` up until it is closed."""
        self.claim = claim
        self.database, self._retention = database, (days, most_rows)
        self._remembered: dict[str, Json] = {}
        self._noted: dict[str, Json] = {}
        self._news = deque[list[Finding]](maxlen=1)
        self.trouble = ""
        self._run_s = int(time.time())
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._is_closing = False
        self._findings: dict[str, Finding] = {}
        self._memories: dict[str, Json] = {}
        self._notes: dict[str, Json] = {}
        self._waiting: list[Callable[[], object]] = []
        self._records: deque[Record] = deque(maxlen=_ROWS_HELD)
        self._unwritten: list[Json] = []
        self._read_at = self._pruned_at = float("-inf")
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def remember(self, name: str, saved: Json) -> None:
        if self._remembered.get(name) != saved:
            with self._lock:
                self._remembered[name] = self._memories[name] = saved

    def note(self, name: str, saved: Json) -> None:
        if self._noted.get(name) != saved:
            with self._lock:
                self._noted[name] = self._notes[name] = saved

    def hurry(self, then: Callable[[], object]) -> None:
        """Calls `then` once all that has been remembered is written, and never if the next try fails."""
        with self._lock:
            self._waiting.append(then)
        self._wake.set()

    def exchange(self, found: Iterable[Finding]) -> list[Finding]:
        """Hands over this node's findings, and gives all that the store held when it was last read, if that is news."""
        with self._lock:
            self._findings.update((each.key, each) for each in found)
        return self._news.pop() if self._news else []

    def record(self, record: Record) -> None:
        """Of the states, it keeps one a minute."""
        if not isinstance(record, State) or record.skills is not None:
            self._records.append(record)

    @property
    def backlog(self) -> int:
        return len(self._records) + len(self._unwritten)

    def close(self) -> bool:
        """Whether everything was written."""
        self._is_closing = True
        self._wake.set()
        self._thread.join(_CLOSING_SECONDS)
        return not (self._thread.is_alive() or self.trouble)

    def _work(self) -> None:
        while True:
            self._wake.wait(_ROUND_SECONDS)
            self._wake.clear()
            closing = self._is_closing
            try:
                if self._holds_on():
                    self._round()
                if closing and self.claim:
                    self.claim.release()
                self.trouble = ""
            except AnimaError as error:
                self.trouble = str(error)
                with self._lock:
                    self._waiting.clear()
            if closing:
                self.database.close()
                return

    def _holds_on(self) -> bool:
        """A run that has lost its characters must not write over their memories."""
        if self.claim and not self.claim.lost:
            self.claim.renew()
        return not (self.claim and self.claim.lost)

    def _round(self) -> None:
        with self._lock:
            findings, self._findings = self._findings, {}
            memories, self._memories = self._memories, {}
            notes, self._notes = self._notes, {}
            waiting, self._waiting = self._waiting, []
        try:
            if findings or memories or notes:
                self.database.write(findings.values(), memories, notes=notes)
        except AnimaError:
            with self._lock:
                self._findings, self._memories = {**findings, **self._findings}, {**memories, **self._memories}
                self._notes = {**notes, **self._notes}
            raise
        for then in waiting:
            then()
        for batch in range(-(-self.backlog // _ROWS_AT_ONCE)):
            self._unwritten = self._unwritten or self._rows()
            self.database.write(rows=self._unwritten)
            self._unwritten = []
            if batch % _BATCHES_A_RENEWAL == _BATCHES_A_RENEWAL - 1 and not self._holds_on():
                return
        if (now := time.monotonic()) - self._read_at >= _READ_SECONDS:
            self._news.append(self.database.findings())
            self._read_at = now
        if now - self._pruned_at >= _PRUNE_SECONDS:
            self.database.prune(int(time.time()), *self._retention)
            self._pruned_at = now

    def _rows(self) -> list[Json]:
        records = [self._records.popleft() for _ in range(min(len(self._records), _ROWS_AT_ONCE))]
        times = {"run_s": self._run_s, "written_s": int(time.time())}
        return [{**times, "name": each.character, "record": _encode(to_line(each))} for each in records]
