"""The container that newer clients keep their land in: the old file, cut into chunks that are filed by name hash."""

from mmap import mmap
from struct import Struct, unpack

CHUNK_BYTES = 0xC4000
HEADER = Struct("<4s8xq")  # magic, offset of the first table
TABLE = Struct("<iq")  # entries, offset of the next table
ENTRY = Struct("<qiiiQ4xh")  # offset, header length, stored length, full length, name hash, compression
MAGIC = b"MYP\0"
_MASK = 0xFFFFFFFF


def chunk_name(facet: int, number: int) -> str:
    return f"build/map{facet}legacymul/{number:08}.dat"


def chunks(data: mmap | bytes, facet: int) -> list[tuple[int, int]]:
    """The offset and length of each chunk, in order. Raises ValueError or struct.error for a damaged file."""
    magic, table = HEADER.unpack_from(data)
    if magic != MAGIC:
        raise ValueError("not a container")
    found, visited = {}, set()
    while table > 0 and table not in visited:
        visited.add(table)
        count, following = TABLE.unpack_from(data, table)
        for number in range(count):
            offset, header, length, _, name, packed = ENTRY.unpack_from(data, table + TABLE.size + number * ENTRY.size)
            if offset and (packed or not 0 <= offset + header <= len(data) - length):
                raise ValueError("a chunk cannot be mapped")
            found[name if offset else 0] = offset + header, length
        table = following
    ordered: list[tuple[int, int]] = []
    while chunk := found.get(name_hash(chunk_name(facet, len(ordered)))):
        ordered.append(chunk)
    if any(length != CHUNK_BYTES for _, length in ordered[:-1]):
        raise ValueError("a chunk is short")
    return ordered


def name_hash(name: str) -> int:
    """Bob Jenkins's lookup3 with zero seeds: its second result in the high half, its first in the low."""
    data = name.encode()
    words = [(0xDEADBEEF + len(data)) & _MASK] * 3
    for start in range(0, len(data), 12):
        block = unpack("<3I", data[start : start + 12].ljust(12, b"\0"))
        words = [(word + added) & _MASK for word, added in zip(words, block, strict=True)]
        (_mix if start + 12 < len(data) else _finish)(words)
    return words[1] << 32 | words[2]


def _rotated(word: int, bits: int) -> int:
    return (word << bits | word >> (32 - bits)) & _MASK


def _mix(words: list[int]) -> None:
    for turn, bits in enumerate((4, 6, 8, 16, 19, 4)):
        changed = turn % 3
        following = (turn + 1) % 3
        previous = (turn + 2) % 3
        words[changed] = ((words[changed] - words[previous]) & _MASK) ^ _rotated(words[previous], bits)
        words[previous] = (words[previous] + words[following]) & _MASK


def _finish(words: list[int]) -> None:
    for turn, bits in enumerate((14, 11, 25, 16, 4, 14, 24)):
        changed, previous = (turn + 2) % 3, (turn + 1) % 3
        words[changed] = ((words[changed] ^ words[previous]) - _rotated(words[previous], bits)) & _MASK
