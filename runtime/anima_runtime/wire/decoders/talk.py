"""Speech and numbered messages."""

from struct import unpack_from

from anima_engine.protocol import events
from anima_runtime.wire.decoders.registry import Events, narrow, packet, wide
from anima_runtime.wire.state import WireState

_NOBODY = (0xFFFFFFFF, 0x01010101)  # the second is POL's
_LABEL = 6  # the name that floats over something clicked


def _speaker(data: bytes) -> int:
    serial: int = unpack_from(">3xI", data)[0]
    return events.SYSTEM if serial in _NOBODY else serial


def _speech(data: bytes, name: str, text: str) -> Events:
    return [events.Named(_speaker(data), text) if data[9] == _LABEL else events.Speech(_speaker(data), name, text)]


@packet(0x1C)
def narrow_speech(state: WireState, data: bytes) -> Events:
    return _speech(data, narrow(data[14:44]), narrow(data[44:]))


@packet(0xAE)
def wide_speech(state: WireState, data: bytes) -> Events:
    return _speech(data, narrow(data[18:48]), wide(data[48:], "utf-16-be"))


@packet(0xC1)
def message(state: WireState, data: bytes) -> Events:
    values = wide(data[48:], "utf-16-le") if len(data) > 50 else ""
    return [events.Message(unpack_from(">14xI", data)[0], _speaker(data), tuple(values.split("\t")) if values else ())]


@packet(0xCC)
def message_with_affix(state: WireState, data: bytes) -> Events:
    affix, _, rest = data[49:].partition(b"\0")
    values = (*wide(rest, "utf-16-be").split("\t"), narrow(affix))
    return [events.Message(unpack_from(">14xI", data)[0], _speaker(data), tuple(filter(None, values)))]
