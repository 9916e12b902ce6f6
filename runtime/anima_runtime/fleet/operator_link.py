"""A run's side of the board: says how its characters are doing, and hands them the operator's orders."""

import asyncio
import socket
import time
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.json import encode

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.planner.planner import ERRAND, PAUSED
from anima_engine.agent.features.orders import Orders
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.protocol.events import Ordered
from anima_runtime.session.reconnect import Session

if TYPE_CHECKING:
    from anima_runtime.store.status_and_orders import Board

_LOOK_SECONDS = 0.25
_ALIVE_SECONDS = 3.0
_SETTLING_SECONDS = 0.5
_CHARACTERS_A_SECOND = 500  # whose status is made, at most
_BETWEEN_BREATHS = 50
_LINES = 3


def _why(agent: Agent) -> str:
    if agent.doing in (ERRAND, PAUSED):
        return "It has been given an order."
    rule = next((each.rule for each in agent.rule_states if each.rule.name == agent.doing), None)
    if rule is None:
        return "No rule is ready." if agent.is_settled else ""
    if rule.when:
        return f"`{rule.when.source.text}` was true."
    return f"It is the turn of {rule.activity}." if rule.activity else "Nothing more urgent is ready."


def status_of(name: str, session: Session) -> Json:
    agent, tally = session.wire_agent.agent, session.wire_agent.tally
    context = agent.context
    me = agent.context.me
    step = agent.step_under_way
    currency, place = context.game.trade.currency, context.places.all.get(context.places.last_reached)
    return {
        "name": name,
        "persona": context.persona.id,
        "online": session.is_online,
        "paused": agent.context[Orders].is_paused,
        "at": [me.x, me.y],
        "place": place.id if place and context.places.is_still_at(place) else "",
        "doing": agent.doing,
        "step": (step and step.text) or "",
        "why": f"Trying to log in again: {session.offline_because}." if session.offline_because else _why(agent),
        "order": agent.context[Orders].latest,
        "hits": [me.hits, me.max_hits],
        "gold": context.pack[currency] + context.inventory.bank[currency],
        "gold_an_hour": round(3_600_000 * (tally.gold_earned - tally.gold_spent) / max(tally.played_ms(), 60_000)),
        "problems": len(tally.problems),
        "problem": tally.problems[-1]["message"] if tally.problems else "",
        "said": list(tally.lines)[-_LINES:],
    }


@dataclass
class OperatorLink:
    """`keep_out` is told whom to log out safely, or to let back in."""

    about: Json
    store: str
    sessions: Callable[[], Mapping[str, Session]]
    keep_out: Callable[[str, bool], None]
    warn: Callable[[str], None]

    def __post_init__(self) -> None:
        self._run = uuid.uuid4().hex
        self._board: Board | None = None
        self._posted_at = self._status_due_at = 0.0

    async def attend(self) -> None:
        """Until it is cancelled. Play never waits for the board, and goes on without it."""
        has_warned = False
        await asyncio.sleep(_SETTLING_SECONDS)
        try:
            while True:
                try:
                    self._board = self._board or await asyncio.to_thread(self._open)
                    await self._round(self._board)
                    has_warned = False
                except (AnimaError, OSError) as error:
                    if not has_warned:
                        self.warn(f"`anima status` and `anima tell` cannot reach this run just now. {error}")
                    has_warned, self._board = True, None
                    await asyncio.sleep(_ALIVE_SECONDS)
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            if self._board and not has_warned:
                with suppress(AnimaError):
                    self._board.withdraw(self._run)
                    self._board.close()

    def _open(self) -> "Board":
        from anima_runtime.store.status_and_orders import Board  # slow to import

        return Board(self.store)

    async def _round(self, board: "Board") -> None:
        is_wanted, orders = await asyncio.to_thread(board.look, self._run)
        answers = {id: self._hand_out(**given) for id, given in orders.items()}
        now = time.monotonic()
        status = await self._status() if is_wanted and now >= self._status_due_at and not answers else None
        if status or answers or now - self._posted_at > _ALIVE_SECONDS:
            await asyncio.to_thread(board.post, self._run, status, answers)
            self._posted_at = now

    def _hand_out(self, names: list[str], order: str, detail: str) -> Json:
        sessions, refusals = self.sessions(), {}
        for name in names:
            refusals[name] = sessions[name].order(Ordered(order, detail)) if name in sessions else "It has left."
            if order in ("logout", "resume") and not refusals[name]:
                self.keep_out(name, order == "logout")
        return refusals

    async def _status(self) -> bytes:
        rows = []
        for name, session in list(self.sessions().items()):
            rows.append(status_of(name, session))
            if len(rows) % _BETWEEN_BREATHS == 0:
                await asyncio.sleep(0)
        self._status_due_at = time.monotonic() + len(rows) / _CHARACTERS_A_SECOND
        return encode({**self.about, "machine": socket.gethostname(), "characters": rows})
