"""One TCP connection, as packets."""

import asyncio
import socket
from collections import deque
from collections.abc import Callable
from typing import cast

from anima_runtime.wire import ProtocolError
from anima_runtime.wire.framing import GameFramer, PlainFramer

_CONNECT_SECONDS = 15
_BUFFER_BYTES = 8_192


class Lost(Exception):
    """The connection has ended, or could not be made. Trying again may help."""


class Unreachable(Lost):
    """No server is there."""


class Connection(asyncio.BufferedProtocol):
    """`on_news` is called when packets have been added to the queue, or the connection has ended."""

    _transport: asyncio.Transport

    def __init__(self, framer: PlainFramer | GameFramer) -> None:
        self._framer = framer
        self._buffer = memoryview(bytearray(_BUFFER_BYTES))  # or asyncio would make a large one for every read
        self.packets: deque[bytes] = deque()
        self.ended = ""  # why
        self.shard = ""  # its name, once the login has got that far
        self.closed_by_server = False
        self._news = asyncio.Event()
        self.on_news: Callable[[], None] = self._news.set

    @classmethod
    async def open(cls, host: str, port: int, source: str, framer: PlainFramer | GameFramer) -> "Connection":
        loop, local = asyncio.get_running_loop(), (source, 0) if source else None
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                return (await loop.create_connection(lambda: cls(framer), host, port, local_addr=local))[1]
        except TimeoutError:
            raise Unreachable(f"{host}:{port} does not answer") from None
        except ConnectionRefusedError:
            raise Unreachable(f"nothing is listening at {host}:{port}") from None
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise Unreachable(f"{host}:{port} cannot be reached ({cause})") from None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        # Or Windows holds a step back to send it with the next. Elsewhere asyncio sees to this.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        try:
            self.packets += self._framer.feed(bytes(self._buffer[:nbytes]))
        except ProtocolError as error:
            self.close(f"the server does not speak the expected protocol: {error}")
        self.on_news()

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed_by_server = not self.ended
        self.ended = self.ended or "the server closed the connection"
        self.on_news()

    def send(self, data: bytes) -> None:
        if data and not self._transport.is_closing():
            self._transport.write(data)

    def close(self, why: str = "closed") -> None:
        self.ended = self.ended or why
        self._transport.close()

    async def wait_for_packet(self, seconds: float) -> None:
        try:
            async with asyncio.timeout(seconds):
                while not self.packets:
                    if self.ended:
                        raise Lost(self.ended)
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise Lost("the server did not answer") from None
