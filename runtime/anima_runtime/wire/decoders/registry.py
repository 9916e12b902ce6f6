"""The table of decoders, and what they share."""

from collections.abc import Callable

from anima_engine.protocol.events import Event
from anima_runtime.wire.state import WireState

Events = list[Event]
Decoder = Callable[[WireState, bytes], Events]
DECODERS: dict[int, Decoder] = {}
_EXTENDED: dict[int, Decoder] = {}


def _into(table: dict[int, Decoder], ids: tuple[int, ...]) -> Callable[[Decoder], Decoder]:
    def register(decode: Decoder) -> Decoder:
        table.update(dict.fromkeys(ids, decode))
        return decode

    return register


def packet(*ids: int) -> Callable[[Decoder], Decoder]:
    return _into(DECODERS, ids)


def extended(*commands: int) -> Callable[[Decoder], Decoder]:
    """For a sub-command of 0xBF."""
    return _into(_EXTENDED, commands)


@packet(0xBF)
def _extended(state: WireState, data: bytes) -> Events:
    decode = _EXTENDED.get(data[3] << 8 | data[4])
    return decode(state, data) if decode else []


def narrow(data: bytes) -> str:
    text = data.partition(b"\0")[0]
    return text.decode() if text.isascii() else text.decode("cp1252", "replace")


def wide(data: bytes, encoding: str) -> str:
    return data.decode(encoding, "replace").partition("\0")[0]
