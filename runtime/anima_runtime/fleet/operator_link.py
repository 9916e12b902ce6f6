"""A run's side of the board: says how its characters are doing, and hands them the operator's orders."""

import asyncio
import math
import os
import socket
import time
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from msgspec.json import encode

from anima_engine.agent.features.income import Income
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.ticks import MINUTE_MS
from anima_engine.base.units import format_duration
from anima_engine.protocol.events import Ordered
from anima_runtime.fleet.bulletin import GOLD_CAP, Bulletin
from anima_runtime.fleet.fleet import Log
from anima_runtime.fleet.status import status_of
from anima_runtime.session.reconnect import Session
from anima_runtime.store.status_and_orders import AT_ONCE, END, RETRY, RUN_VARIABLE, Board
from anima_runtime.store.status_format import VERSION
from anima_runtime.store.takings import Takings

_LOOK_SECONDS = 0.25
_ALIVE_SECONDS = 3.0
_SETTLING_SECONDS = 0.5
_CHARACTERS_A_SECOND = 500  # whose status is made, at most
_ROWS_A_BREATH = 50
_ORDERS_A_BREATH = 5  # an order can start a search for a route


@dataclass
class OperatorLink:
    """`keep_out` is told whom to log out safely, or to let back in. `end` has the effect of Ctrl-C."""

    about: Json
    store: str
    sessions: Callable[[], Mapping[str, Session]]
    keep_out: Callable[[str, bool], None]
    end: Callable[[], object]
    warn: Callable[[str], None]
    bulletin: Bulletin
    takings: Takings
    kept_offline: Callable[[str], str] = lambda name: ""
    log: Log | None = None  # for news that the terminal should have as well as the bulletin

    def __post_init__(self) -> None:
        self.is_ending = self._is_capped = False
        self._run = os.environ.get(RUN_VARIABLE) or uuid.uuid4().hex
        self._board: Board | None = None
        self._posted_at = self._status_due_at = 0.0
        self._counted_at = 0.0
        self._last_order = ""
        self._headlines: Json = {}

    async def attend(self) -> None:
        """Until it is cancelled. Play never waits for the board, and goes on without it."""
        has_warned = False
        try:
            await asyncio.sleep(_SETTLING_SECONDS)
            while True:
                if time.monotonic() - self._counted_at > _ALIVE_SECONDS:
                    self._count()
                    self._watch_the_cap()
                    self.bulletin.leave_behind()
                try:
                    self._board = self._board or await asyncio.to_thread(Board, self.store)
                    await self._round(self._board)
                    has_warned = False
                except (AnimaError, OSError) as error:
                    if not has_warned:
                        self.warn(f"`anima status` and `anima tell` cannot reach this run just now. {error}")
                    has_warned, self._board = True, None
                    await asyncio.sleep(_ALIVE_SECONDS)
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            self._count()
            if self._board and not has_warned:
                with suppress(AnimaError):
                    self._board.withdraw(self._run)
                    self._board.close()

    def _count(self) -> None:
        self._counted_at = time.monotonic()
        self.takings.count((each.wire_agent for each in self.sessions().values()), date.today().isoformat())

    def _watch_the_cap(self) -> None:
        """All of a run's characters share one."""
        if not (session := next(iter(self.sessions().values()), None)):
            return
        cap, log = session.wire_agent.agent.context[Income].cap, self.log or self.bulletin
        seconds = cap.seconds_to_wait(session.clock.now_ms() // 1000) if cap else 0
        if seconds and not self._is_capped:
            wait = format_duration(math.ceil(seconds / session.clock.speed / 60) * MINUTE_MS)
            cure = "To allow more, raise `gold_a_day` in the population, or in the settings if it is set there."
            log("warning", GOLD_CAP, f"The limit on gold a day is reached, so work stops for about {wait}. {cure}")
        elif self._is_capped and not seconds:
            log("info", GOLD_CAP, "The limit on gold a day allows work again.")
        self._is_capped = bool(seconds)

    async def _round(self, board: Board) -> None:
        is_wanted, orders = await asyncio.to_thread(board.look, self._run)
        answers = {id: await self._hand_out(**given) for id, given in orders.items()}
        self._last_order = max((self._last_order, *answers))
        now, status = time.monotonic(), None
        if now >= self._status_due_at and not answers:
            # News is posted unasked, so that a page can watch for it without having every row made.
            headlines = self._news()
            status = await self._status(headlines) if is_wanted or headlines != self._headlines else None
        if status or answers or now - self._posted_at > _ALIVE_SECONDS:
            await asyncio.to_thread(board.post, self._run, status, answers)
            self._posted_at = now

    async def _hand_out(self, names: list[str], order: str, detail: str) -> Json:
        if order == END:
            if detail == AT_ONCE or not self.is_ending:  # two who ask at the same time must not cut the walk short
                self.is_ending = True
                self.end()
            return {self.about["name"]: ""}
        sessions, refusals = self.sessions(), {}
        if order == RETRY:
            for session in sessions.values():
                session.retry_now()
            return {self.about["name"]: ""}
        for name in names:
            refusals[name] = sessions[name].order(Ordered(order, detail)) if name in sessions else "It has left."
            if order in ("logout", "resume") and not refusals[name]:
                self.keep_out(name, order == "logout")
            if len(refusals) % _ORDERS_A_BREATH == 0:
                await asyncio.sleep(0)
        return refusals

    def _news(self) -> Json:
        """One character losing its connection is no news, but all of them at once is."""
        sessions = self.sessions().values()
        is_cut_off = not any(each.is_online for each in sessions)
        reasons = (each.offline_because for each in sessions if each.offline_because)
        return {
            "is_ending": self.is_ending,
            "lost": next(reasons, "") if is_cut_off else "",
            "edit": self.bulletin.edit,
        }

    async def _status(self, headlines: Json) -> bytes:
        rows, behind = [], 0
        for name, session in list(self.sessions().items()):
            rows.append(status_of(name, session, "" if session.is_online else self.kept_offline(name)))
            if session.is_online and session.wire_agent.has_a_plan_waiting:
                behind += 1
            if len(rows) % _ROWS_A_BREATH == 0:
                await asyncio.sleep(0)
        self._status_due_at = time.monotonic() + len(rows) / _CHARACTERS_A_SECOND
        self._headlines = headlines
        status = {"version": VERSION, **self.about, "machine": socket.gethostname(), **headlines, "behind": behind}
        retry_at_s = min((each.retry_at_s for each in self.sessions().values() if each.retry_at_s), default=None)
        status |= {"alerts": self.bulletin.alerts(), "last_order": self._last_order, "retry_at_s": retry_at_s}
        return encode({**status, "book": self.takings.note, "takings": self.takings.days, "characters": rows})
