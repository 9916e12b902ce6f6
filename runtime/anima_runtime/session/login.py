"""Logs in: the account, the redirect, and choosing or making the character."""

import asyncio
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import ip_address

from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_engine.game.model import Logins
from anima_runtime.session import connection_limit
from anima_runtime.session.connection import Connection, Lost, Unreachable
from anima_runtime.settings import Settings
from anima_runtime.wire import login
from anima_runtime.wire.framing import GameFramer, PlainFramer
from anima_runtime.wire.packet_tables import FROM_SERVER
from anima_runtime.wire.perception import ENTERING

# After failed logins from its address, a server makes even a correct one wait.
_ANSWER_SECONDS = 75
_MOST_PACKETS = 5_000
_MOST_DOUBTS, _AGAIN_SECONDS = 4, 0.5
_MOST_KEYS = 3  # one in 256 cannot be sent bare
_DENIALS = {
    0: "it does not know the account. Check the account's name, or ask for one to be made",
    1: "the account is in use. Log it out elsewhere first",
    2: "the account is banned",
    3: "the password is wrong",
    4: (
        "it reports a fault in the connection. Sphere says that to a client that does not encrypt, and Anima does not: "
        "set UseNoCrypt=1 in sphere.ini. Other servers say it of a client version that they do not allow"
    ),
    5: "the account has no playing time left",
    0xFE: "the account has been idle for too long",
    0xFF: "it will not make another account for this address. Ask for one, or have the server's limit raised",
}
_SILENT_DENIAL = (
    "it closed the connection without saying why. Check the password. ServUO does the same for a new account from "
    "an address that has reached its limit, and ModernUO now and then for no reason"
)
_DROPPED = "the server dropped the connection before it looked at the password"
_UNANSWERED = (
    "the server took the connection and never answered. It may be saving its world, or ignoring this address for "
    "a while after too many connections"
)
_SILENT_AT_THE_DOOR = "it took the password and then closed the connection, as it does when this address has too many"
_WARNINGS = {
    1: "the character does not exist",
    2: "a character of that name exists already",
    5: "another character of the account is still in the world. Wait five minutes for it to leave",
}
_IDLE_WARNING = 7


class Refused(AnimaError):
    """The server said no. Asking again would only slow down every login from this address."""

    def __init__(self, why: str, certain: bool = True) -> None:
        super().__init__(f"The server refused the login: {why}.")
        self.certain = certain


@contextmanager
def _closed_on_failure(connection: Connection) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        connection.close()
        if isinstance(error, IndexError | struct.error):
            raise Lost("the server's answer was malformed") from None
        raise


async def _expect(connection: Connection, id: int, passed_over: list[bytes] | None = None) -> bytes:
    for _ in range(_MOST_PACKETS):
        await connection.wait_for_packet(_ANSWER_SECONDS)
        packet = connection.packets.popleft()
        if packet[0] == id:
            return packet
        if packet[0] == login.DENIED:
            raise Refused(_DENIALS.get(packet[1], f"reason {packet[1]}"))
        if packet[0] == login.WARNING and packet[1] != _IDLE_WARNING:
            raise Refused(_WARNINGS.get(packet[1], f"warning {packet[1]}"))
        if packet[0] == login.ASK_VERSION:
            connection.send(login.version())
        elif passed_over is not None:
            passed_over.append(packet)
    raise Lost("the server never got to the point")


async def _ask_for_redirect(settings: Settings, gives_reasons: bool) -> tuple[str, login.Redirect]:
    """With the name of the shard."""
    connection = await Connection.open(settings.host, settings.port, settings.source_address, PlainFramer(FROM_SERVER))
    with _closed_on_failure(connection):
        connection.send(login.seed() + login.account_login(settings.account, settings.password))
        try:
            servers = login.read_servers(await _expect(connection, login.SERVER_LIST))
        except Lost:
            # The packet that gives the reason is usually lost in the close.
            if connection.closed_by_server and not gives_reasons:
                raise Refused(_SILENT_DENIAL, certain=False) from None
            if connection.ended and not connection.closed_by_server:  # it is not a game server
                raise Unreachable(connection.ended) from None
            raise Lost(_DROPPED if connection.closed_by_server else _UNANSWERED) from None
        name = settings.shard or next(iter(servers), "")
        if name not in servers:
            raise AnimaError(f"The server lists no shard called `{name}`. {did_you_mean(name, servers)}")
        connection.send(login.select_server(servers[name]))
        redirect = login.read_redirect(await _expect(connection, login.REDIRECT))
    connection.close()
    return name, redirect


def _game_host(redirect: login.Redirect, host: str) -> str:
    """A server that does not know its public address names one that means nothing from here."""
    try:
        from_outside = ip_address(host).is_global
    except ValueError:
        from_outside = False
    address = redirect.address
    is_meaningless = address.is_unspecified or address.is_loopback or (from_outside and address.is_private)
    return host if is_meaningless else str(address)


async def reach_character_list(
    settings: Settings, logins: Logins | None = None, limit: connection_limit.Limit | None = None
) -> tuple[Connection, login.CharacterList]:
    gives_reasons = bool(logins and logins.gives_reasons)
    address = f"{settings.source_address}>{settings.host}:{settings.port}"
    for _ in range(_MOST_KEYS):
        await connection_limit.take_turn(address, limit)
        shard, redirect = await _ask_for_redirect(settings, gives_reasons)
        if key := login.bare_key(redirect.key):
            break
    await connection_limit.take_turn(address, limit, 0)
    host = _game_host(redirect, settings.host)
    connection = await Connection.open(host, redirect.port, settings.source_address, GameFramer())
    with _closed_on_failure(connection):
        opening = key or login.seed(redirect.key)
        connection.send(opening + login.game_login(redirect.key, settings.account, settings.password))
        before: list[bytes] = []
        try:
            characters = login.read_characters(await _expect(connection, login.CHARACTER_LIST, before))
        except Lost:
            if connection.closed_by_server and not gives_reasons:
                raise Refused(_SILENT_AT_THE_DOOR, certain=False) from None
            raise Lost("the server took the password, and then dropped or ignored the second connection") from None
        connection.shard = shard
        features = [int.from_bytes(each[1:]) for each in before if each[0] == login.FEATURES]
        return connection, characters._replace(features=max(features, default=0))


async def look_at_the_server(settings: Settings) -> tuple[str, login.CharacterList]:
    """Its name and the list of characters, which disturbs nobody. A server that is not yet known may drop a connection
    for no reason, so it is asked again, but only once if the cause could be the password."""
    doubts = 0
    while True:
        try:
            connection, characters = await reach_character_list(settings, None, connection_limit.STRICTEST)
        except (Lost, Refused) as error:
            doubts += 2 if _SILENT_DENIAL in str(error) or str(error) == _UNANSWERED else 1
            if doubts >= _MOST_DOUBTS or isinstance(error, Unreachable) or getattr(error, "certain", False):
                raise
            await asyncio.sleep(_AGAIN_SECONDS)
        else:
            connection.close()
            return connection.shard, characters


def slot_of(name: str, characters: login.CharacterList) -> int | None:
    return next((slot for slot, each in enumerate(characters.names) if each.lower() == name.lower()), None)


async def enter_world(
    connection: Connection, characters: login.CharacterList, name: str, make: Callable[[], login.NewCharacter]
) -> None:
    """Leaves all that the server has said of the world in the connection's queue."""
    with _closed_on_failure(connection):
        slot = slot_of(name, characters)
        if slot is not None:
            connection.send(login.play(characters.names[slot], slot))
        elif "" in characters.names:
            connection.send(login.create(make(), characters.names.index("")))
        else:
            raise AnimaError(f"The account has no character called {name}, and no free slot. Use another account.")
        early: list[bytes] = []
        early.append(await _expect(connection, ENTERING, early))
        connection.packets.extendleft(reversed(early))
