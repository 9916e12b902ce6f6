"""Listens on loopback, keeps the accounts, and moves the world on with the clock."""

import asyncio
from collections import deque
from typing import Protocol

from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.creation import skills_granted, stats_granted
from anima_engine.game.index import Game
from anima_engine.game.model import StartCity
from anima_engine.plan.model import Plan
from anima_engine.terrain.movement import Ground
from anima_runtime.wire.decoders.registry import narrow
from anima_simulator.practice_shard.session import ClientSession
from anima_simulator.world import World
from anima_simulator.world.core.entities import Player

_OPEN_KEYS = 2_000


class Clock(Protocol):
    def now_ms(self) -> int: ...

    def seconds_until(self, time_ms: float) -> float: ...


class Shard:
    """Accounts are made on first use. Nothing is saved."""

    host = "127.0.0.1"
    _server: asyncio.Server

    def __init__(self, plan: Plan, ground: Ground, seed: int, clock: Clock, port: int = 0) -> None:
        self.world = World(Game(plan.game), plan.locations, ground, seed)
        self.port, self._clock = port, clock
        self.sessions: list[ClientSession] = []
        self.with_news: set[ClientSession] = set()
        self.playing: dict[int, ClientSession] = {}  # by the character's serial
        self._flushing = False
        self._connections = 0
        self._connected_ms = 0
        self.turned_away = 0
        starts = (each for each in plan.locations.values() if each.start_city is not None)
        inns = sorted((each.start_city, each.town, each.at) for each in starts)
        self.cities = plan.game.server.start_cities or [StartCity(town[:30], at) for _, town, at in inns[:100]]
        self._accounts: dict[str, tuple[str, list[Player]]] = {}
        self._keys: deque[int] = deque(maxlen=_OPEN_KEYS)
        self._rng = self.world.rng("keys")
        self._alarm: asyncio.TimerHandle | None = None

    async def __aenter__(self) -> "Shard":
        try:
            self._server = await asyncio.get_running_loop().create_server(
                lambda: ClientSession(self), self.host, self.port, backlog=1024
            )
        except OSError as error:
            raise AnimaError(f"Port {self.port} is taken, or not yours to use. Pick another with --port.") from error
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for session in self.sessions:
            session.cut()
        if self._alarm:
            self._alarm.cancel()
        await self._server.wait_closed()

    def catch_up(self) -> None:
        """Lets all happen that is due, sends the news, and sets the alarm for what is due next."""
        self.world.clock.run_until(self._clock.now_ms())
        if not self._flushing:  # once for all that arrives together
            self._flushing = True
            asyncio.get_running_loop().call_soon(self._flush)

    def _flush(self) -> None:
        self._flushing = False
        sessions = self.with_news
        self.with_news = set()
        for session in sessions:
            session.flush()
        if self._alarm:
            self._alarm.cancel()
        if (next_ms := self.world.clock.next_ms()) is not None and self._server.is_serving():
            self._alarm = asyncio.get_running_loop().call_later(self._clock.seconds_until(next_ms), self.catch_up)

    def takes_a_connection(self) -> bool:
        logins, now_ms = self.world.game.server.logins, self._clock.now_ms()
        if not (logins and logins.connections):
            return True
        in_a_row = self._connections if now_ms - self._connected_ms <= (logins.quiet_ms or 0) else 0
        self._connections, self._connected_ms = in_a_row + 1, now_ms
        self.turned_away += self._connections > logins.connections
        return self._connections <= logins.connections

    def admits(self, account: str, password: str) -> bool:
        return self._accounts.setdefault(account.lower(), (password, []))[0] == password

    def characters(self, account: str) -> list[Player]:
        return self._accounts[account.lower()][1]

    def issue_key(self) -> int:
        self._keys.append(self._rng.between(1, 0xFFFFFFFF))
        return self._keys[-1]

    def redeem_key(self, key: int) -> bool:
        known = key in self._keys
        if known:
            self._keys.remove(key)
        return known

    def create(self, packet: bytes) -> Player:
        """As on ServUO, skills and stats that break the rules are replaced without a word."""
        game = self.world.game
        rules, stats = game.character, list(packet[71:74])
        chosen = zip(map(game.skill_by_number.get, packet[74:82:2]), packet[75:82:2], strict=True)
        skills = {skill: value for skill, value in chosen if skill and value}
        city = self.cities[packet[93]].at if packet[93] < len(self.cities) else self.world.locations.start_of(None)
        granted = stats_granted(game, stats), skills_granted(game, skills)
        return self.world.create_player(narrow(packet[10:40]), *granted, rules.all_start_at or city)
