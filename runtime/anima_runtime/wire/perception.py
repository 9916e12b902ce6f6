"""Turns the server's packets into the engine's events."""

import struct
import zlib

from anima_engine.protocol.events import Event
from anima_runtime.wire.decoders import DECODERS
from anima_runtime.wire.state import WireState

ENTERING = 0x1B
_MOST_EARLY = 2_000


class Perceiver:
    def __init__(self, state: WireState) -> None:
        self._state = state
        self._early: list[bytes] = []
        self.malformed = 0

    def perceive(self, packet: bytes) -> list[Event]:
        """A packet that is unknown or malformed gives no events."""
        decode = DECODERS.get(packet[0])
        if decode is None:
            return []
        if not self._state.me and packet[0] != ENTERING:
            # The world is described before the packet that says who we are in it.
            if len(self._early) < _MOST_EARLY and len(packet) < 1_000:
                self._early.append(packet)
            return []
        try:
            events = decode(self._state, packet)
        except (IndexError, ValueError, struct.error, zlib.error):
            self.malformed += 1
            return []
        if self._early and self._state.me:
            early, self._early = self._early, []
            events += [event for each in early for event in self.perceive(each)]
        return events
