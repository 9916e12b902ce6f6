"""What becomes of a message from the editor that breaks the protocol."""

from typing import Any, BinaryIO

from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams
from pygls.protocol import LanguageServerProtocol

from anima_engine.base import limits
from anima_engine.base.diagnostics import AnimaError

_LONGEST_HEADER, _LONGEST_MESSAGE = 1_000, 16 * limits.FILE_BYTES


class AnsweringProtocol(LanguageServerProtocol):
    """pygls gives no response to a request that it cannot read, so the editor would wait for ever."""

    def structure_message(self, data: dict[str, Any]) -> Any:
        try:
            return super().structure_message(data)
        except JsonRpcException:
            if "method" in data and isinstance(data.get("id"), int | str):
                self._send_response(data["id"], error=JsonRpcInvalidParams().to_response_error())
            raise


class BoundedInput:
    """pygls sets aside as much memory as a message's header asks for."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def readline(self) -> bytes:
        return self._stream.readline(_LONGEST_HEADER)

    def read(self, size: int) -> bytes:
        if size > _LONGEST_MESSAGE:
            raise AnimaError(
                f"The editor announced a message of over {_LONGEST_MESSAGE >> 20} MiB. Restart its language client."
            )
        return self._stream.read(size)
