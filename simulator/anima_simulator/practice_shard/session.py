"""One client's connection to the practice shard, from the seed to the logout."""

import asyncio
import socket
import struct
from collections import deque
from functools import lru_cache
from struct import pack, unpack_from
from typing import Protocol, cast

from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.game.eras import ERAS
from anima_engine.game.model import StartCity
from anima_engine.protocol import commands, events
from anima_runtime.wire import ProtocolError
from anima_runtime.wire.decoders.registry import narrow
from anima_runtime.wire.framing import PlainFramer, sized
from anima_runtime.wire.huffman import compress
from anima_runtime.wire.login import features_of
from anima_runtime.wire.packet_tables import FROM_CLIENT
from anima_runtime.wire.practice import PRACTICE_SHARD
from anima_simulator.practice_shard.decode import read_command
from anima_simulator.practice_shard.encode import write_event
from anima_simulator.world import World
from anima_simulator.world.core.entities import Player

SLOTS = 7
_CONTEXT_MENUS, _TOOLTIPS = 0x08, 0x20
_MOST_UNREAD_BYTES = 2 * 1024 * 1024
_MOST_HELD_BACK = 1_000
_compressed = lru_cache(maxsize=256)(compress)  # a crowd is told the same thing


class Host(Protocol):
    """What a session needs of the server that accepted it."""

    world: World
    port: int
    cities: list[StartCity]
    sessions: list["ClientSession"]
    with_news: set["ClientSession"]
    playing: dict[int, "ClientSession"]

    def catch_up(self) -> None: ...

    def takes_a_connection(self) -> bool: ...

    def admits(self, account: str, password: str) -> bool: ...

    def characters(self, account: str) -> list[Player]: ...

    def issue_key(self) -> int: ...

    def redeem_key(self, key: int) -> bool: ...

    def create(self, packet: bytes) -> Player: ...


class ClientSession(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, shard: Host) -> None:
        self._shard, self._world = shard, shard.world
        self._framer = PlainFramer(FROM_CLIENT)
        self._opening: bytes | None = b""
        self._account: str | None = None
        self._in_game = False
        self.player: Player | None = None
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
        answers_step = isinstance(event, events.StepTaken | events.StepRefused) and self._sequences
        sequence = self._sequences.popleft() if answers_step else 0
        tooltips = not self._world.game.server.vendors_look_like_players
        self._send(*write_event(events.shifted(event, 0), self.player, sequence, tooltips))
