"""Listens on loopback, keeps the accounts, and takes each client from the seed to the logout."""

import asyncio
import socket
import struct
from collections import deque
from functools import lru_cache
from struct import pack, unpack_from
from typing import Protocol, cast

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.game.creation import skills_granted, stats_granted
from anima_engine.game.eras import ERAS
from anima_engine.game.index import Game
from anima_engine.game.model import StartCity
from anima_engine.plan.model import Plan
from anima_engine.protocol import commands, events
from anima_engine.terrain.movement import Ground
from anima_runtime.wire import ProtocolError
from anima_runtime.wire.decoders.registry import narrow
from anima_runtime.wire.framing import PlainFramer, sized
from anima_runtime.wire.huffman import compress
from anima_runtime.wire.login import PRACTICE_SHARD, features_of
from anima_runtime.wire.packet_tables import FROM_CLIENT
from anima_simulator.practice_shard.decode import read_command
from anima_simulator.practice_shard.encode import menu_packet, write_event
from anima_simulator.world import World
from anima_simulator.world.core.entities import Player

_OPEN_KEYS = 2_000
SLOTS = 7
_CONTEXT_MENUS, _TOOLTIPS = 0x08, 0x20
_MOST_UNREAD_BYTES = 2 * 1024 * 1024
_MOST_HELD_BACK = 1_000
_compressed = lru_cache(maxsize=256)(compress)  # a crowd is told the same thing


class Clock(Protocol):
    def now_ms(self) -> int: ...

    def seconds_until(self, time_ms: float) -> float: ...


class Shard:
    """Moves the world on with the clock. Accounts are made on first use. Nothing is saved."""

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


class ClientSession(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, shard: Shard) -> None:
        self._shard, self._world = shard, shard.world
        self._framer = PlainFramer(FROM_CLIENT)
        self._opening: bytes | None = b""
        self._account: str | None = None
        self._in_game = False
        self.player: Player | None = None
        self._boxes: tuple[tuple[int, str], ...] = ()
        self._sequences: deque[int] = deque()
        self._expects_first_step = True
        self._output: list[bytes] = []

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        # Or Windows holds an answer back to send it with the next. Elsewhere asyncio sees to this.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._shard.sessions.append(self)
        if not self._shard.takes_a_connection():
            self._transport.pause_reading()  # ModernUO leaves it unanswered

    def connection_lost(self, exc: Exception | None) -> None:
        self._shard.sessions.remove(self)
        self.cut()

    def cut(self) -> None:
        player, self.player = self.player, None
        if player:
            self._world.leave(player)
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._opening is not None:  # a seed is either a whole packet or four bare bytes
            data = self._opening = self._opening + data
            if len(data) < 4:
                return
            data, self._opening = data if data[0] == 0xEF else data[4:], None
        self._shard.catch_up()
        try:
            for packet in self._framer.feed(data):
                if not self._transport.is_closing():
                    self._play(self.player, packet) if self.player else self._log_in(packet)
        except (IndexError, ProtocolError, ValueError, struct.error):
            self.cut()
        self._shard.catch_up()

    def _send(self, *packets: bytes) -> None:
        self._output += map(_compressed, packets) if self._in_game else packets
        self._shard.with_news.add(self)

    def flush(self) -> None:
        if self._output and not self._transport.is_closing():
            self._transport.write(b"".join(self._output))
            if self._transport.get_write_buffer_size() > _MOST_UNREAD_BYTES:
                self.cut()
        self._output.clear()

    def _log_in(self, packet: bytes) -> None:
        shard, id = self._shard, packet[0]
        if id == 0x80 and shard.admits(narrow(packet[1:31]), narrow(packet[31:61])):
            self._account = narrow(packet[1:31])
            self._send(sized(0xA8, pack(">BHH32s2x4s", 0x5D, 1, 0, PRACTICE_SHARD.encode(), b"\1\0\0\x7f")))
        elif id == 0xA0 and self._account is not None:
            self._send(pack(">B4sHI", 0x8C, b"\x7f\0\0\1", shard.port, shard.issue_key()))
        elif (
            id == 0x91
            and shard.redeem_key(*unpack_from(">xI", packet))
            and shard.admits(narrow(packet[5:35]), narrow(packet[35:]))
        ):
            self._account, self._in_game = narrow(packet[5:35]), True
            era = (self._world.game.server.profile or ERAS[-1]).split()[-1]
            self._send(pack(">BI", 0xB9, features_of(era)), self._character_list(shard.characters(self._account)))
        elif id in (0x5D, 0xF8) and self._in_game and self._account is not None:
            characters = shard.characters(self._account)
            if id == 0xF8 and len(characters) < SLOTS:
                characters.append(shard.create(packet))
            self._enter(characters[-1 if id == 0xF8 else unpack_from(">65xI", packet)[0]])
        elif id == 0x80 and (logins := self._world.game.server.logins) and logins.gives_reasons:
            self._send(b"\x82\x03")
        elif id not in (0xEF, 0x73):
            self.cut()  # as on ServUO, a refusal is only a closed socket

    def _character_list(self, characters: list[Player]) -> bytes:
        names = [each.name.encode("cp1252", "replace") for each in characters] + [b""] * SLOTS
        slots = b"".join(pack(">30s30x", name) for name in names[:SLOTS])
        game, offered = self._world.game, self._shard.cities
        cities = b"".join(
            pack(">B32s32xIIiI8x", index, city.name.encode("cp1252", "replace"), *[*city.at, 0][:3], game.server.facet)
            for index, city in enumerate(offered)
        )
        flags = 0 if game.trade.no_menus else _CONTEXT_MENUS
        flags |= 0 if game.server.vendors_look_like_players else _TOOLTIPS
        return sized(0xA9, bytes((SLOTS,)) + slots + bytes((len(offered),)) + cities + pack(">Ih", flags, -1))

    def _enter(self, player: Player) -> None:
        if earlier := self._shard.playing.get(player.serial):
            earlier.cut()
        self.player, self._shard.playing[player.serial] = player, self
        self._world.enter(player, self._tell)

    def _play(self, player: Player, packet: bytes) -> None:
        if packet[0] == 0x73:
            self._send(packet)
        elif len(player.held_back) > _MOST_HELD_BACK:
            self.cut()
        elif (command := read_command(packet)) is not None:
            if isinstance(command, commands.Step):
                self._sequences.append(packet[2])
                if self._expects_first_step and packet[2]:
                    self._tell(events.StepRefused(player.x, player.y, player.z, player.facing))
                    return
                self._expects_first_step = False
            if isinstance(command, commands.TargetTile | commands.DropAt):
                command = command._replace(x=command.x + player.x - player.x % FACET_STRIDE)
            self._world.handle(player, command)

    def _tell(self, event: events.Event) -> None:
        if self.player is None:
            return
        if isinstance(event, events.Disconnected):
            self._transport.abort()
            return
        if isinstance(event, events.Placed | events.StepRefused):
            self._expects_first_step = True
        if isinstance(event, events.MenuExtras):  # one packet holds them and the menu
            self._boxes = event.boxes
            return
        if isinstance(event, events.MenuOpened) and self._boxes:
            self._send(menu_packet(event, self._boxes))
            self._boxes = ()
            return
        answers_step = isinstance(event, events.StepTaken | events.StepRefused) and self._sequences
        sequence = self._sequences.popleft() if answers_step else 0
        tooltips = not self._world.game.server.vendors_look_like_players
        self._send(*write_event(events.shifted(event, 0), self.player, sequence, tooltips))
