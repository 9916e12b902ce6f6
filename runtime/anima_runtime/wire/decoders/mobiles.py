"""Packets about people and creatures."""

from struct import Struct, iter_unpack, unpack_from

from anima_engine.protocol import events
from anima_runtime.wire.decoders.registry import Events, narrow, packet
from anima_runtime.wire.state import WireState

_MOBILE = Struct(">IHHHb4xB")
_WORN = Struct(">IHBH")
_POISON = 1


@packet(0x78, 0xD3)
def appeared(state: WireState, data: bytes) -> Events:
    mobile = events.MobileSeen(*_MOBILE.unpack_from(data, 3))
    seen: Events = [mobile]
    for offset in range(19 if data[0] == 0x78 else 25, len(data) - _WORN.size + 1, _WORN.size):
        serial, graphic, layer, hue = _WORN.unpack_from(data, offset)
        if not serial:
            break
        seen.append(events.Worn(serial, graphic, hue, layer, mobile.serial))
    return seen


@packet(0x16, 0x17)
def health_bar(state: WireState, data: bytes) -> Events:
    serial, count = unpack_from(">3xIH", data)
    bars = iter_unpack(">HB", data[9 : 9 + 3 * count])
    return [events.Poisoned(serial, bool(level)) for kind, level in bars if kind == _POISON]


@packet(0x88)
def paperdoll(state: WireState, data: bytes) -> Events:
    return [events.Named(unpack_from(">xI", data)[0], narrow(data[5:65]))]


@packet(0x98)
def name(state: WireState, data: bytes) -> Events:
    return [events.BareName(unpack_from(">3xI", data)[0], narrow(data[7:37]))]
