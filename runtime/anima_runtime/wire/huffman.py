"""The compression that a server applies to all it sends in the game. Each packet ends on a byte boundary."""

from functools import cache
from typing import Any

from anima_runtime.wire import ProtocolError
from anima_runtime.wire.packet_tables import HUFFMAN_CODES

_END = chr(256)
_SYMBOLS = {code: chr(symbol) for symbol, code in enumerate(HUFFMAN_CODES)}
_LONGEST_BLOCK = 0x20000


# A state is the bits of an unfinished code. It holds the next state for each byte, or None where a block ends, and
# last what each byte completes. Pairs would read better, but they outgrow the processor's cache.
_State = list[Any]
_COMPLETED = 256


def _after(bits: str, more: str) -> tuple[str, str]:
    output = ""
    for bit in more:
        bits += bit
        if symbol := _SYMBOLS.get(bits):
            bits, output = "", output + symbol
            if symbol == _END:
                break
    return output, bits


@cache
def _first_state() -> _State:
    states: dict[str, _State] = {code[:length]: [] for code in HUFFMAN_CODES for length in range(len(code))}
    nibbles = {bits: [_after(bits, f"{nibble:04b}") for nibble in range(16)] for bits in states}
    shared: dict[str, str] = {}  # one copy of each output keeps the table small
    for bits, state in states.items():
        steps = []
        for high, middle in nibbles[bits]:
            if high.endswith(_END):  # the rest of the byte is padding
                steps += [(high, "")] * 16
            else:
                steps += [(high + low, last) for low, last in nibbles[middle]]
        state += [None if completed.endswith(_END) else states[last] for completed, last in steps]
        outputs = (completed.removesuffix(_END) for completed, _ in steps)
        state.append(tuple(shared.setdefault(output, output) for output in outputs))
    return states[""]


class Decompressor:
    def __init__(self) -> None:
        self._state = self._first = _first_state()
        self._unfinished = ""

    def feed(self, data: bytes) -> list[bytes]:
        """The blocks that this data completes. It may start and end anywhere, even inside a code."""
        state, pieces = self._state, [self._unfinished]
        blocks = []
        for byte in data:
            pieces.append(state[_COMPLETED][byte])
            state = state[byte]
            if state is None:
                blocks.append("".join(pieces).encode("latin-1"))
                state, pieces = self._first, []
        self._state, self._unfinished = state, "".join(pieces)
        if len(self._unfinished) > _LONGEST_BLOCK:
            self._unfinished = ""
            raise ProtocolError("a packet never ends")
        return blocks


def compress(packet: bytes) -> bytes:
    bits = "".join([HUFFMAN_CODES[byte] for byte in packet]) + HUFFMAN_CODES[256]
    size = (len(bits) + 7) // 8
    return int(bits.ljust(size * 8, "0"), 2).to_bytes(size)
