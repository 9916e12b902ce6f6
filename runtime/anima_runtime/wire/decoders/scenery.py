"""Light, weather, sounds and other things that a player notices but does not act on directly."""

from struct import unpack_from

from anima_engine.protocol import events
from anima_runtime.wire.decoders.registry import Events, packet
from anima_runtime.wire.state import WireState

_AMBIENCE = {
    0x4E: ("own_light", ">5xB"),
    0x4F: ("light", ">xB"),
    0x53: ("warning", ">xB"),
    0x5B: ("hour", ">xB"),
    0x65: ("weather", ">xB"),
    0x6D: ("music", ">xH"),
    0xBC: ("season", ">xB"),
    0xC8: ("sight", ">xB"),
}


@packet(*_AMBIENCE)
def ambience(state: WireState, data: bytes) -> Events:
    what, layout = _AMBIENCE[data[0]]
    return [events.Ambience(what, *unpack_from(layout, data))]


@packet(0x54)
def sound(state: WireState, data: bytes) -> Events:
    return [events.Sound(*unpack_from(">2xH2xHH", data))]


@packet(0x70, 0xC0, 0xC7)
def effect(state: WireState, data: bytes) -> Events:
    return [events.Effect(*unpack_from(">2xIIH", data))]
