"""The packets of logging in and of making a character."""

from collections.abc import Iterable
from ipaddress import IPv4Address
from struct import pack, unpack_from
from typing import NamedTuple

from anima_engine.game.eras import ERAS
from anima_runtime.wire import FIELD_BYTES
from anima_runtime.wire.decoders.registry import narrow
from anima_runtime.wire.framing import sized
from anima_runtime.wire.packet_tables import CLIENT_VERSION

DENIED = 0x82
SERVER_LIST = 0xA8
REDIRECT = 0x8C
CHARACTER_LIST = 0xA9
WARNING = 0x53
ASK_VERSION = 0xBD
PRACTICE_SHARD = "Anima practice shard"  # in the list of servers, by which Anima knows it from a real one
FEATURES, _SEED = 0xB9, 0xEF
_ENTERED, _STATUS = 0x1B, 0x11
_PATTERN = 0xEDEDEDED
_ALL_FACETS = 0x3F
_LOOPBACK = 0x7F000001
_TOOLTIPS = 0x20
_CITY_BYTES = 89
_ERA_BITS = dict(zip(ERAS, (0, 1, 2, 3, 4, 6, 7, 16, 17, 22, 23), strict=True))
_SKIN = 0x3EA
_HAIR = 0x203B
_HAIR_HUE = 0x44E
_CLOTHES_HUE = 0x64


class NewCharacter(NamedTuple):
    name: str
    female: bool
    stats: tuple[int, ...]
    skills: tuple[tuple[int, int], ...]  # four, as number and value
    city: int


class Redirect(NamedTuple):
    address: IPv4Address
    port: int
    key: int


class City(NamedTuple):
    number: int
    name: str
    x: int
    y: int
    facet: int


class CharacterList(NamedTuple):
    names: list[str]  # by slot; empty where it is free
    cities: int
    tooltips: bool
    starts: tuple[City, ...] = ()
    features: int = 0  # from the packet before


def seed(value: int = _LOOPBACK) -> bytes:
    """Opens the first connection."""
    return pack(">B5I", _SEED, value, *CLIENT_VERSION)


def bare_key(key: int) -> bytes | None:
    """Opens the second, where ModernUO takes no `seed`. None for a key that would be read as one."""
    return None if key >> 24 == _SEED else pack(">I", key)


def era_of(features: int) -> str | None:
    return next((era for era in reversed(ERAS) if features >> _ERA_BITS[era] & 1), None)


def features_of(era: str) -> int:
    return sum(1 << _ERA_BITS[each] for each in ERAS[: ERAS.index(era) + 1])


def account_login(account: str, password: str) -> bytes:
    return pack(">B30s30sB", 0x80, account.encode("ascii"), password.encode("ascii"), 0xFF)


def game_login(key: int, account: str, password: str) -> bytes:
    return pack(">BI30s30s", 0x91, key, account.encode("ascii"), password.encode("ascii"))


def select_server(index: int) -> bytes:
    return pack(">BH", 0xA0, index)


def version() -> bytes:
    return sized(ASK_VERSION, ".".join(map(str, CLIENT_VERSION)).encode() + b"\0")


def play(name: str, slot: int) -> bytes:
    return pack(">BI30s2xI24xII", 0x5D, _PATTERN, name.encode("cp1252", "replace"), _ALL_FACETS, slot, _LOOPBACK)


def create(character: NewCharacter, slot: int) -> bytes:
    head = pack(">BIiB30s2xI24x", 0xF8, _PATTERN, -1, 0, character.name.encode("cp1252", "replace"), _ALL_FACETS)
    body = bytes((2 + character.female, *character.stats, *(part for skill in character.skills for part in skill)))
    looks = pack(">3H4x", _SKIN, _HAIR, _HAIR_HUE)
    return head + body + looks + pack(">HIIHH", character.city, slot, _LOOPBACK, _CLOTHES_HUE, _CLOTHES_HUE)


def read_servers(packet: bytes) -> dict[str, int]:
    entries = (unpack_from(">H32s", packet, 6 + 40 * number) for number in range(unpack_from(">4xH", packet)[0]))
    return {narrow(name): index for index, name in entries}


def read_redirect(packet: bytes) -> Redirect:
    address, port, key = unpack_from(">xIHI", packet)
    return Redirect(IPv4Address(address), port, key)


def read_characters(packet: bytes) -> CharacterList:
    cities_at = 4 + 60 * packet[3]
    names = [narrow(packet[start : start + FIELD_BYTES]) for start in range(4, cities_at, 60)]
    flags_at = cities_at + 1 + _CITY_BYTES * packet[cities_at]
    flags = int.from_bytes(packet[flags_at : flags_at + 4])
    listed = (unpack_from(">B32s32xII4xI", packet, start) for start in range(cities_at + 1, flags_at, _CITY_BYTES))
    cities = tuple(City(number, narrow(name), x, y, facet) for number, name, x, y, facet in listed)
    return CharacterList(names, len(cities), bool(flags & _TOOLTIPS), cities)


def own_name_in(packets: Iterable[bytes]) -> str:
    """From the first packets in the world. Empty until they have told it."""
    serial, names = b"", {}
    for packet in packets:
        if packet[0] == _ENTERED:
            serial = packet[1:5]
        elif packet[0] == _STATUS:
            names[packet[3:7]] = narrow(packet[7 : 7 + FIELD_BYTES]).strip()
    return names.get(serial, "")


def map_size_in(packets: Iterable[bytes]) -> tuple[int, int] | None:
    """The width and height of the map that the character has entered, if the server gives them."""
    for packet in packets:
        if packet[0] == _ENTERED:
            width, height = unpack_from(">27xHH", packet)
            return (width, height) if height else None
    return None
