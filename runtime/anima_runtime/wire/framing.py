"""Cuts a stream into packets."""

from collections.abc import Mapping

from anima_runtime.wire import ProtocolError
from anima_runtime.wire.huffman import Decompressor
from anima_runtime.wire.packet_tables import FROM_SERVER, VARIABLE


def sized(id: int, body: bytes) -> bytes:
    """A packet of variable length."""
    return bytes((id,)) + (len(body) + 3).to_bytes(2) + body


class PlainFramer:
    """For an uncompressed stream, where nothing shows where an unknown packet ends."""

    def __init__(self, lengths: Mapping[int, int]) -> None:
        self._lengths, self._buffer = lengths, b""

    def feed(self, data: bytes) -> list[bytes]:
        buffer, start = self._buffer + data, 0
        packets = []
        while start < len(buffer):
            length = self._lengths.get(buffer[start])
            if length == VARIABLE:
                if start + 3 > len(buffer):
                    break
                length = int.from_bytes(buffer[start + 1 : start + 3])
                length = length if length >= 3 else None
            if length is None:
                self._buffer = b""
                raise ProtocolError(f"packet 0x{buffer[start]:02X} is unknown or malformed")
            if start + length > len(buffer):
                break
            packets.append(buffer[start : start + length])
            start += length
        self._buffer = buffer[start:]
        return packets


class GameFramer:
    """For the server's compressed stream. Compression marks where each block ends, so an unknown packet costs
    nothing but itself."""

    def __init__(self) -> None:
        self._decompressor = Decompressor()

    def feed(self, data: bytes) -> list[bytes]:
        packets = []
        for block in self._decompressor.feed(data):
            while block:  # some servers put several packets in a block
                length = FROM_SERVER.get(block[0])
                if length == VARIABLE:
                    length = int.from_bytes(block[1:3])
                if not length or length >= len(block):
                    packets.append(block)
                    break
                packets.append(block[:length])
                block = block[length:]
        return packets
