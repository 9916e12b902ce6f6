"""Packets that hold the fields of one event in their order, so that a layout is all there is to say of each."""

from collections.abc import Callable
from functools import partial
from struct import Struct

from anima_engine.protocol import events
from anima_runtime.wire.decoders.registry import extended, packet


def _plain(event: Callable[..., events.Event], layout: str, *ids: int, is_extended: bool = False) -> None:
    unpack = Struct(layout).unpack_from
    (extended if is_extended else packet)(*ids)(lambda state, data: [event(*unpack(data))])


_plain(events.OnFacet, ">5xB", 0x08, is_extended=True)
_plain(events.WarMode, ">x?", 0x72)
_plain(events.Fighting, ">xI", 0xAA)
_plain(events.MobileSeen, ">xIHHHb4xB", 0x77, 0xD2)
_plain(events.Animated, ">xIH", 0x6E, 0xE2)
_plain(events.Swing, ">2xII", 0x2F)
_plain(events.Damaged, ">xIH", 0x0B)
_plain(events.Damaged, ">6xIB", 0x22, is_extended=True)  # for old clients
_plain(events.Died, ">xII", 0xAF)
_plain(events.Gone, ">xI", 0x1D)
_plain(events.LiftRefused, ">xB", 0x27)
_plain(events.TooltipChanged, ">xI", 0xDC)
_plain(events.Prompted, ">3xII", 0xC2)
_plain(events.TradeClosed, ">3xI", 0x3B)
# What a player notices, but does not act on directly.
_plain(events.Sound, ">2xH2xHH", 0x54)
_plain(events.Effect, ">2xIIH", 0x70, 0xC0, 0xC7)
_plain(partial(events.Ambience, "own_light"), ">5xB", 0x4E)
_plain(partial(events.Ambience, "light"), ">xB", 0x4F)
_plain(partial(events.Ambience, "warning"), ">xB", 0x53)
_plain(partial(events.Ambience, "hour"), ">xB", 0x5B)
_plain(partial(events.Ambience, "weather"), ">xB", 0x65)
_plain(partial(events.Ambience, "music"), ">xH", 0x6D)
_plain(partial(events.Ambience, "map_width"), ">12xH", 0x76)
_plain(partial(events.Ambience, "season"), ">xB", 0xBC)
_plain(partial(events.Ambience, "sight"), ">xB", 0xC8)
