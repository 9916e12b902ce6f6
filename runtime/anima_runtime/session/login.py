"""Logs in: the account, the redirect, and choosing or making the character."""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import ip_address

from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_runtime.session.connection import Connection, Lost
from anima_runtime.settings import Settings
from anima_runtime.wire import login
from anima_runtime.wire.framing import GameFramer, PlainFramer
from anima_runtime.wire.packet_tables import FROM_SERVER
from anima_runtime.wire.perception import ENTERING

# After failed logins from its address, a server makes even a correct one wait.
_ANSWER_SECONDS = 75
_MOST_PACKETS = 5_000
_DENIALS = {
    0: "it does not know the account. Check the account's name, or ask for one to be made",
    1: "the account is in use. Log it out elsewhere first",
    2: "the account is banned",
    3: "the password is wrong",
    0xFF: "it will not make another account for this address. Ask for one, or have the server's limit raised",
}
_SILENT_DENIAL = (
    "it closed the connection without saying why. That usually means a wrong password, or a new account from an "
    "address that has reached the server's limit"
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


async def _ask_for_redirect(settings: Settings) -> login.Redirect:
    connection = await Connection.open(settings.host, settings.port, settings.source_address, PlainFramer(FROM_SERVER))
    with _closed_on_failure(connection):
        connection.send(login.seed() + login.account_login(settings.account, settings.password))
        try:
            servers = login.read_servers(await _expect(connection, login.SERVER_LIST))
        except Lost:
            # The packet that gives the reason is usually lost in the close.
            if connection.closed_by_server:
                raise Refused(_SILENT_DENIAL, certain=False) from None
            raise
        name = settings.shard or next(iter(servers), "")
        if name not in servers:
            raise AnimaError(f"The server lists no shard called `{name}`. {did_you_mean(name, servers)}")
        connection.send(login.select_server(servers[name]))
        redirect = login.read_redirect(await _expect(connection, login.REDIRECT))
    connection.close()
    return redirect


def _game_host(redirect: login.Redirect, host: str) -> str:
    """A server that does not know its public address names one that means nothing from here."""
    try:
        from_outside = ip_address(host).is_global
    except ValueError:
        from_outside = False
    address = redirect.address
    return (
        host if address.is_unspecified or address.is_loopback or (from_outside and address.is_private) else str(address)
    )


async def reach_character_list(settings: Settings) -> tuple[Connection, login.CharacterList]:
    redirect = await _ask_for_redirect(settings)
    host = _game_host(redirect, settings.host)
    connection = await Connection.open(host, redirect.port, settings.source_address, GameFramer())
    with _closed_on_failure(connection):
        connection.send(login.seed(redirect.key) + login.game_login(redirect.key, settings.account, settings.password))
        try:
            return connection, login.read_characters(await _expect(connection, login.CHARACTER_LIST))
        except Lost:
            if connection.closed_by_server:
                raise Refused(_SILENT_AT_THE_DOOR, certain=False) from None
            raise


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
