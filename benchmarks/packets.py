"""Reading real ServUO traffic, from the tests' recordings."""

import gzip
import json
from pathlib import Path

from anima_runtime.wire.decoders import menus
from anima_runtime.wire.framing import GameFramer
from anima_runtime.wire.huffman import Decompressor, compress
from anima_runtime.wire.packet_tables import HUFFMAN_CODES
from anima_runtime.wire.perception import Perceiver
from anima_runtime.wire.state import WireState
from measuring import cpu_seconds, side_by_side, verdict

RECORDINGS = sorted((Path(__file__).parents[1] / "tests/runtime/recordings").glob("*.gz"))
PASSES = 10


def reads(path: Path) -> list[bytes]:
    """Compressed again, in the bursts in which they arrived."""
    lines = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    return [
        b"".join(compress(bytes.fromhex(each)) for each in line["received"]) for line in lines if "received" in line
    ]


class BitByBit:
    """The usual decoder: one step down a tree for each bit."""

    def __init__(self) -> None:
        self.root: list = [None, None]
        for symbol, code in enumerate(HUFFMAN_CODES):
            node = self.root
            for bit in map(int, code[:-1]):
                node[bit] = node[bit] or [None, None]
                node = node[bit]
            node[int(code[-1])] = symbol
        self.node, self.block = self.root, bytearray()

    def feed(self, data: bytes) -> list[bytes]:
        blocks, node, root, block = [], self.node, self.root, self.block
        for byte in data:
            for shift in (7, 6, 5, 4, 3, 2, 1, 0):
                node = node[byte >> shift & 1]
                if type(node) is int:
                    symbol, node = node, root
                    if symbol == 256:
                        blocks.append(bytes(block))
                        block.clear()
                        break
                    block.append(symbol)
        self.node = node
        return blocks


def main() -> bool:
    sessions, by_table, by_bit = [reads(path) for path in RECORDINGS], Decompressor(), BitByBit()
    chunks = [chunk for session in sessions for chunk in session]
    packets = [packet for chunk in chunks for packet in by_table.feed(chunk)]
    assert packets == [packet for chunk in chunks for packet in by_bit.feed(chunk)]

    def whole_way() -> None:
        menus._read_again.cache_clear()  # or later passes would have seen every menu before
        for session in sessions:
            framer, perceiver = GameFramer(), Perceiver(WireState())
            for chunk in session:
                for packet in framer.feed(chunk):
                    perceiver.perceive(packet)

    def decompress(decoder) -> None:
        for chunk in chunks:
            decoder.feed(chunk)  # keeping the blocks would time the garbage collector too

    def timer(work):
        return lambda: cpu_seconds(lambda: [work() for _ in range(PASSES)]) / PASSES / len(packets) * 1e6

    micros = side_by_side(
        {
            "decompress, frame and perceive": timer(whole_way),
            "decompress by table": timer(lambda: decompress(by_table)),
            "decompress bit by bit": timer(lambda: decompress(by_bit)),
        }
    )
    print(f"One packet, of {len(packets):,} real ones that average {sum(map(len, packets)) / len(packets):.0f} bytes")
    for name, cost in micros.items():
        print(f"  {name:32}{cost:8.1f} us")
    whole, table, bits = micros.values()
    return all([verdict("under 15 us", whole < 15), verdict(f"5 times faster ({bits / table:.1f})", bits >= 5 * table)])
