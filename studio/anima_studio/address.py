"""The studio's address, and how a tab that was left open learns the next one.

The token is new at each start. It is worked out from a key, which lasts, and which only this user's files and the open
page hold. So a page can work out the new token from what anyone may be told, while a program that has taken the port in
the meantime can neither learn the key nor pass for the studio.
"""

import hashlib
import hmac
import secrets
import socket
from contextlib import suppress
from pathlib import Path

import msgspec

from anima_engine.base.cache import cache_folder
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import explained, replacing
from anima_engine.base.json_type import Json


def own_folder(content: Path) -> Path:
    """What a studio leaves for the next one on the same content. If it is lost, it is simply made anew."""
    return cache_folder("studios") / hashlib.sha256(bytes(content.resolve())).hexdigest()[:16]


class _Last(msgspec.Struct):
    port: int
    key: str


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        cause = explained(error) if isinstance(error, OSError) else ""
        raise AnimaError(f"Port {port} cannot be used: {cause} Pick another, or leave out --port.") from None


class Address:
    """With no `port`, it is the last one if that is free."""

    def __init__(self, folder: Path, port: int) -> None:
        file, last = folder / "address", _Last(0, secrets.token_hex(32))
        with suppress(OSError, msgspec.DecodeError):
            last = msgspec.json.decode(file.read_bytes(), type=_Last)
        try:
            self.listener = _listen(port or last.port)
        except AnimaError:
            if port:
                raise
            self.listener = _listen(0)
        self.port: int = self.listener.getsockname()[1]
        self.key = last.key
        self._start = secrets.token_hex(16)
        self.token = self._signed("token")[:32]
        with suppress(OSError, AnimaError):  # it only costs an open tab its way back
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with replacing(file, is_private=True) as stream:
                stream.write(msgspec.json.encode(_Last(self.port, self.key)))

    def __str__(self) -> str:
        return f"http://127.0.0.1:{self.port}/?token={self.token}"

    def _signed(self, purpose: str) -> str:
        """As in the page's `calls/connection.ts`."""
        return hmac.new(self.key.encode(), f"{self.port} {self._start} {purpose}".encode(), "sha256").hexdigest()

    def greeting(self, challenge: str) -> Json:
        """It is of no use to anyone who lacks the key."""
        return {"start": self._start, "proof": self._signed(f"proof {challenge}")}
