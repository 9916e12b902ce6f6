"""The compression that a server applies to all it sends in the game. Each packet ends on a byte boundary."""

from anima_runtime.wire import ProtocolError
from anima_runtime.wire.tables import HUFFMAN_CODES

_END = chr(256)
_SYMBOLS = {code: chr(symbol) for symbol, code in enumerate(HUFFMAN_CODES)}
_LONGEST_BLOCK = 0x20000


class _State(dict[int, tuple[str, "_State"]]):
    """The bits of an unfinished code. For each next byte: what it completes, and the state that it leaves."""

    def __init__(self, bits: str) -> None:
        super().__init__()
        self._bits = bits

    def __missing__(self, byte: int) -> tuple[str, "_State"]:
        # The table has 65,536 entries, of which real traffic needs few, so each is worked out on first use.
        bits, output = self._bits, ""
        for bit in f"{byte:08b}":
            bits += bit
            if symbol := _SYMBOLS.get(bits):
                bits, output = "", output + symbol
                if symbol == _END:
                    break
        self[byte] = output, _STATES[bits]
        return self[byte]


_STATES = {bits: _State(bits) for bits in {code[:length] for code in HUFFMAN_CODES for length in range(len(code))}}


class Decompressor:
    def __init__(self) -> None:
        self._state = _STATES[""]
        self._unfinished = ""

    def feed(self, data: bytes) -> list[bytes]:
        """The blocks that this data completes. It may start and end anywhere, even inside a code."""
        state, text = self._state, self._unfinished
        pieces = [text]
        for byte in data:
            piece, state = state[byte]
            pieces.append(piece)
        self._state = state
        *blocks, self._unfinished = "".join(pieces).split(_END)
        if len(self._unfinished) > _LONGEST_BLOCK:
            self._unfinished = ""
            raise ProtocolError("a packet never ends")
        return [block.encode("latin-1") for block in blocks]


def compress(packet: bytes) -> bytes:
    bits = "".join([HUFFMAN_CODES[byte] for byte in packet]) + HUFFMAN_CODES[256]
    size = (len(bits) + 7) // 8
    return int(bits.ljust(size * 8, "0"), 2).to_bytes(size)
