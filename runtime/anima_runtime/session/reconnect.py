"""One character's life on a server: log in, play, and log in again when the connection is lost."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass

from anima_engine.agent.features.orders import Orders
from anima_engine.base.backoff import delay_after
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.seeds import stream
from anima_engine.protocol.events import LOGGED_OUT, Ordered, Stopping
from anima_runtime.agents.wire_agent import WireAgent
from anima_runtime.recording import Recorder
from anima_runtime.session.character_creation import Entrance
from anima_runtime.session.clock import GameClock
from anima_runtime.session.connection import Connection, Lost, Unreachable
from anima_runtime.session.connection_limit import Limit
from anima_runtime.session.login import Refused, reach_character_list, slot_of
from anima_runtime.session.play_loop import NO_HOOKS, Hooks, PlayLoop
from anima_runtime.settings import Settings

_FIRST_DELAY_MS, _LONGEST_DELAY_MS = 2_000, 60_000
_STEADY_MS = 60_000  # a connection that lasts this long resets the delay
# A server that goes down in mid-login looks just like one that refuses. So a login that has worked before is tried
# again after a silent refusal, but only this often in a row.
_SILENT_REFUSALS = 2
_FIRST_TRIES = 4  # at a server that is there, but has not let the character in yet


class NoServer(AnimaError):
    """Nothing answers at the address, so no other character would fare better."""


def cannot_log_in(reason: object) -> str:
    return f"Cannot log in: {reason}. Check the host and the port, or try `anima doctor`."


@dataclass(eq=False)
class Session:
    wire_agent: WireAgent
    settings: Settings
    clock: GameClock
    notify: Callable[[str], None]
    recorder: Recorder | None = None
    turn: Callable[[], AbstractAsyncContextManager[None]] = nullcontext  # it is held for the length of each login
    hooks: Hooks = NO_HOOKS

    def __post_init__(self) -> None:
        self.is_online = False
        self.is_patient = self.settings.wait_for_server  # it keeps trying a server that it has never reached
        self._jitter = stream(self.wire_agent.seed, f"reconnect/{self.settings.account}")
        self._connection: Connection | None = None
        self.logins = 0
        self._failures = 0
        self._silent_refusals = 0
        self.offline_because = ""
        self.retry_at_s: float | None = None  # by the wall clock, while it waits to log in again
        self._wait: asyncio.Task[None] | None = None
        self._has_had_orders = False
        self._entrance = Entrance(self.settings, self.wire_agent.persona.name)
        self._play_loop: PlayLoop | None = None

    async def live(self) -> None:
        """Runs until it is cancelled or done, or raises AnimaError. In each case the character logs out."""
        self.notify(f"Logging in to {self.settings.host}:{self.settings.port} as {self.settings.account}.")
        try:
            while True:
                reason = await self._one_connection()
                if self.wire_agent.agent.is_done:
                    return self.notify(f"{self.wire_agent.persona.name} has logged out, as its rules say.")
                self._failures += 1
                delay_ms = delay_after(self._failures, _FIRST_DELAY_MS, _LONGEST_DELAY_MS)
                delay_ms = _LONGEST_DELAY_MS if self._silent_refusals else delay_ms
                delay_ms = round(delay_ms * (1 + self._jitter.random() / 4))
                self.offline_because = reason
                self.notify(f"Offline: {reason}. Trying again in {delay_ms / 1000:.0f} s.")
                await self._wait_to_retry(delay_ms)
        finally:
            self._log_out()

    async def _wait_to_retry(self, delay_ms: int) -> None:
        self.retry_at_s = time.time() + delay_ms / 1000 / self.clock.speed
        self._wait = wait = asyncio.create_task(self.clock.sleep(delay_ms))
        try:
            await asyncio.wait([wait])
        finally:
            wait.cancel()
            self.retry_at_s = None

    def retry_now(self) -> None:
        """Cuts short the wait for the next login."""
        if self._wait:
            self._wait.cancel()

    async def _one_connection(self) -> str:
        try:
            async with self.turn():
                connection, tooltips = await self._log_in()
        except Lost as lost:
            return self._failed(str(lost), isinstance(lost, Unreachable))
        except Refused as refusal:
            self._silent_refusals += 1
            if refusal.certain or not self.logins or self._silent_refusals > _SILENT_REFUSALS:
                raise
            return "the server closed the connection during the login"
        self._silent_refusals, began_ms = 0, self.clock.now_ms()
        self.wire_agent.connect(tooltips)
        if self.recorder:
            self.recorder.connected(began_ms, tooltips)
        self._play_loop = PlayLoop(
            connection, self.wire_agent, self.clock, self.recorder, self.settings.stall_seconds, self.hooks
        )
        self._play_loop.on_arrival = self._arrived
        reason = await self._play_loop.until_lost()
        if self.wire_agent.agent.is_done:
            return reason
        now_ms = self.clock.now_ms()
        self._connection = None
        self.is_online = False
        self._disconnect(now_ms, reason)
        if now_ms - began_ms > _STEADY_MS:
            self._failures = 0
        return self._failed(reason)

    def _disconnect(self, now_ms: int, reason: str) -> None:
        self.wire_agent.disconnect(now_ms, reason)
        if self.recorder:
            self.recorder.disconnected(now_ms, reason)

    def _arrived(self) -> None:
        self.logins += 1
        self.is_online = True
        self.offline_because = ""
        self.notify(f"{self.wire_agent.persona.name} is in the world.")

    def _failed(self, reason: str, is_hopeless: bool = False) -> str:
        if not self.logins and not self.is_patient and (is_hopeless or self._failures + 1 >= _FIRST_TRIES):
            raise (NoServer if is_hopeless else AnimaError)(cannot_log_in(reason)) from None
        return reason

    def leave(self, hurried: bool) -> None:
        """Has the character make for safety. Once `may_go` holds, cancelling `live` logs it out there."""
        if self._play_loop and self.is_online:
            self.wire_agent.tally.note_leaving(self.clock.now_ms())
            self._play_loop.tell(Stopping(hurried))

    def stay(self) -> None:
        """Takes `leave` back."""
        self.wire_agent.stay()
        if self.recorder:
            self.recorder.stays(self.clock.now_ms())

    def note_the_logout(self) -> None:
        """For a character who may log in again in this run."""
        if self.wire_agent.agent.context.beliefs.in_world:
            self._disconnect(self.clock.now_ms(), LOGGED_OUT)

    def order(self, ordered: Ordered) -> str:
        """Why it is refused, if it is."""
        agent = self.wire_agent.agent
        if self._play_loop and self._connection and agent.context.beliefs.in_world:
            self._play_loop.tell(ordered)
        else:
            self.wire_agent.step(now_ms := self.clock.now_ms(), (), [ordered])
            if self.recorder:
                self.recorder.step(now_ms, (), (), [ordered])
        self._has_had_orders = True
        return agent.context[Orders].refusal

    @property
    def has_something_to_save(self) -> bool:
        return bool(self.logins or self._has_had_orders)

    @property
    def may_go(self) -> bool:
        return not self.is_online or self.wire_agent.agent.is_paused

    async def _log_in(self) -> tuple[Connection, bool]:
        logins = self.wire_agent.agent.program.game.server.logins
        connection, characters = await reach_character_list(self.settings, logins, Limit.of(logins, self.clock.speed))
        self._connection = connection
        persona, program = self.wire_agent.persona, self.wire_agent.agent.program
        await self._entrance.enter(connection, characters, persona, program, self.notify)
        if slot_of(persona.name, characters) is None and not self.hooks.has_a_new_world:
            self.wire_agent.note_the_remaking(self.clock.now_ms())
        return connection, characters.tooltips

    def _log_out(self) -> None:
        now_ms = self.clock.now_ms()
        self.is_online = False
        self._silent_refusals = 0
        self.offline_because = ""
        sent = self.wire_agent.stop(now_ms)
        if self.recorder:
            self.recorder.stopped(now_ms)
        if self._connection:
            self._connection.send(b"".join(sent))
            self._connection.close()
            self._connection = None
