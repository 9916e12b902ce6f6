"""Drives an agent over one connection until that ends, keeping it alive and watching for a stall."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from anima_engine.agent.features.debts import Debts
from anima_engine.base.ticks import NEVER
from anima_engine.journal.records import STALLED
from anima_engine.protocol.commands import Ask
from anima_engine.protocol.events import Answered, Told
from anima_runtime.agents.wire_agent import WireAgent
from anima_runtime.recording import Recorder
from anima_runtime.session.clock import GameClock
from anima_runtime.session.connection import Connection
from anima_runtime.session.inbox import Inbox
from anima_runtime.wire.encoding import ping

# In real time, whatever the speed.
_WATCH_SECONDS = 2.0
_QUIET_SECONDS = 5
_KEEP_ALIVE_SECONDS = 30
_TRADE, _ACCEPT = 0x6F, 2


class Hooks(NamedTuple):
    """What play calls on, outside the connection."""

    on_late: Callable[[float], None] | None = None  # takes the seconds
    submit: Callable[[Ask, Callable[[str], None]], None] | None = None  # a question, and what to call with the answer
    # Takes what to call, from any thread, once the memory is written.
    save_at_once: Callable[[Callable[[], object]], None] | None = None
    has_a_new_world: bool = False  # the shard began with this run, so nobody is expected to be there


NO_HOOKS = Hooks()


def _accepts_a_trade(packet: bytes) -> bool:
    return packet[0] == _TRADE and packet[3] == _ACCEPT


@dataclass(eq=False)
class PlayLoop:
    connection: Connection
    wire_agent: WireAgent
    clock: GameClock
    recorder: Recorder | None
    stall_seconds: float
    hooks: Hooks

    def __post_init__(self) -> None:
        self._inbox = Inbox(self.wire_agent.fellows)
        self._answers: list[Told] = []
        self.on_arrival: Callable[[], None] | None = lambda: None  # None once it has been called
        self._loop = asyncio.get_running_loop()
        self._began_at = self._loop.time()
        self._heard_at = self._sent_at = self._began_at
        self._alarm: asyncio.TimerHandle | None = None
        self._watcher: asyncio.TimerHandle | None = None
        self._wake_ms, self._pings = NEVER, 0
        self._over: asyncio.Future[None] = self._loop.create_future()

    async def until_lost(self) -> str:
        """Why the connection ended."""
        connection = self.connection
        connection.on_news = self._on_news
        try:
            self._on_news()
            self._watch()
            await self._over
            return connection.ended
        finally:
            connection.on_news = lambda: None
            self._over.cancel()  # an answer may yet come
            for timer in filter(None, (self._alarm, self._watcher)):
                timer.cancel()

    def _on_news(self) -> None:
        self._heard_at = self._loop.time()
        connection, inbox = self.connection, self._inbox
        inbox.add(connection.packets)
        connection.packets.clear()
        may_wake = inbox.is_pressing and self.clock.now_ms() >= self.wire_agent.asleep_until_ms
        if may_wake or connection.ended or self._wake_ms == NEVER:
            self._step()

    def _on_alarm(self) -> None:
        if self._wake_ms == NEVER:
            self._alarm = None
        elif seconds := self.clock.seconds_until(self._wake_ms):
            self._alarm = self._loop.call_later(seconds, self._on_alarm)
        else:
            self._alarm = None
            if self.hooks.on_late:
                self.hooks.on_late((self.clock.now_ms() - self._wake_ms) / 1000 / self.clock.speed)
            self._step()

    def _step(self) -> None:
        if self._over.done():
            return
        connection = self.connection
        now_ms = self.clock.now_ms()
        alarm_ms = self._wake_ms
        received = self._inbox.take(now_ms)
        answers = self._answers
        self._answers = []
        try:
            sent, self._wake_ms = self.wire_agent.step(now_ms, received, answers)
            if self.recorder:
                self.recorder.step(now_ms, received, sent, answers)
        except Exception as error:  # this runs in a callback, where asyncio would only log it
            self._over.set_exception(error)
            return
        if sent := self._less_what_must_be_noted_first(sent):
            self._send(b"".join(sent))
        if self.on_arrival and self.wire_agent.agent.has_arrived:
            self.on_arrival()
            self.on_arrival = None
        while self.wire_agent.questions:
            ask = self.wire_agent.questions.pop(0)
            if self.hooks.submit:
                self.hooks.submit(ask, partial(self._answered, ask.id))
            else:
                self._loop.call_soon(self._answered, ask.id, "")
        if connection.ended or self.wire_agent.agent.is_done:
            self._over.set_result(None)
        elif self._wake_ms != NEVER and (self._alarm is None or self._wake_ms < alarm_ms):
            # One that is early is left alone, since it sets itself again.
            if self._alarm:
                self._alarm.cancel()
            self._alarm = self._loop.call_later(self.clock.seconds_until(self._wake_ms), self._on_alarm)

    def _less_what_must_be_noted_first(self, sent: list[bytes]) -> list[bytes]:
        """A trade is accepted only once the store has it, so that no kill can lose what is owed. If the store cannot
        be reached, the trade comes to nothing."""
        ledger = self.wire_agent.agent.context[Debts]
        held = b"".join([each for each in sent if _accepts_a_trade(each)])
        if not (self.hooks.save_at_once and (held or ledger.must_save)):
            return sent
        ledger.must_save = False

        def release() -> None:
            if held and not self._over.done():
                self._send(held)

        def when_saved() -> None:
            with suppress(RuntimeError):  # the run is over
                self._loop.call_soon_threadsafe(release)

        self.hooks.save_at_once(when_saved)
        return [each for each in sent if not _accepts_a_trade(each)]

    def tell(self, told: Told) -> None:
        self._answers.append(told)
        self._step()

    def _answered(self, id: int, text: str) -> None:
        self.tell(Answered(id, text))

    def _send(self, data: bytes) -> None:
        self.connection.send(data)
        self._sent_at = self._loop.time()

    def _watch(self) -> None:
        """A server's output can stop for good while its socket stays open. Only a ping with no echo shows it."""
        self._watcher = self._loop.call_later(min(_WATCH_SECONDS, self.stall_seconds / 4), self._watch)
        now = self._loop.time()
        quiet = now - self._heard_at
        if quiet > self.stall_seconds:
            self.connection.close(STALLED)
            self._step()
        elif self.on_arrival and now - self._began_at > self.stall_seconds:
            self.connection.close("the login stalled: the server never sent the character's skills and backpack")
            self._step()
        elif quiet > min(_QUIET_SECONDS, self.stall_seconds / 3) or now - self._sent_at > _KEEP_ALIVE_SECONDS:
            self._pings += 1
            self._send(ping(self._pings))
