"""The packets that a character has been sent and has not yet looked at."""

from collections.abc import Container, Iterable

from anima_engine.base.glancing import between_glances_ms

_MOVED = 0x77
_SERIAL_AT = {_MOVED: 1, 0x78: 3, 0x1D: 1, 0x6E: 1, 0xE2: 1}  # moved, appeared, gone, and two kinds of gesture
_OUTDATES_A_MOVE = (0x78, 0x1D)


class Inbox:
    """What `fellows` do is most of what a crowd is sent. It is no reason to wake, and of their steps a character
    takes in only the latest, at a glance: once a second, or less often when many are on the move."""

    def __init__(self, fellows: Container[int]) -> None:
        self._fellows = fellows
        self._packets: list[bytes] = []
        self._moves: dict[int, bytes] = {}  # by serial
        self._next_glance_ms = 0
        self.is_pressing = False

    def add(self, packets: Iterable[bytes]) -> None:
        for packet in packets:
            start = _SERIAL_AT.get(id := packet[0])
            if start is None or (serial := int.from_bytes(packet[start : start + 4])) not in self._fellows:
                self.is_pressing = True
            elif id == _MOVED:
                self._moves[serial] = packet
                continue
            elif id in _OUTDATES_A_MOVE:
                self._moves.pop(serial, None)
            self._packets.append(packet)

    def take(self, now_ms: int) -> list[bytes]:
        taken, self._packets = self._packets, []
        self.is_pressing = False
        if now_ms >= self._next_glance_ms:
            self._next_glance_ms = now_ms - now_ms % 1_000 + between_glances_ms(len(self._moves))
            taken += self._moves.values()
            self._moves.clear()
        return taken
