"""What only the saved world of a ServUO or RunUO knows: which of the spawns in Regions.xml have been switched on."""

import struct
from collections.abc import Iterator
from pathlib import Path

_KEEPER = b"Server.Regions.SpawnPersistence"
_INT, _INDEX_ENTRY = struct.Struct("<i"), struct.Struct("<iiqi")  # type, serial, position, length
_LONGEST_ITEM = 512  # what every item saves comes first, and its length varies


def running_spawns(root: Path) -> set[int]:
    """By id. Raises ValueError if there is a save and it cannot be read."""
    folder = root / "Saves" / "Items"
    if not folder.is_dir():
        return set()
    try:
        record = _keepers_record(folder)
    except (IndexError, OSError, struct.error) as error:
        raise ValueError from error
    if record is None:
        return set()
    for start in range(min(len(record), _LONGEST_ITEM)):
        try:
            return set(_running_in(record, start))
        except (IndexError, ValueError, struct.error):
            continue
    raise ValueError


def _keepers_record(folder: Path) -> bytes | None:
    types = list(_type_names((folder / "Items.tdb").read_bytes()))
    for kind, _, position, length in _INDEX_ENTRY.iter_unpack((folder / "Items.idx").read_bytes()[_INT.size :]):
        if types[kind] == _KEEPER:
            with (folder / "Items.bin").open("rb") as file:
                file.seek(position)
                return file.read(length)
    return None


def _type_names(data: bytes) -> Iterator[bytes]:
    at = _INT.size
    while at < len(data):
        length, at = data[at], at + 1
        if length > 0x7F:
            length, at = length & 0x7F | data[at] << 7, at + 1
        yield data[at : at + length]
        at += length


def _running_in(record: bytes, at: int) -> Iterator[int]:
    """The right start is the one from which the entries end just where the record does."""
    version, count = struct.unpack_from("<BI", record, at)
    at += 5
    for _ in range(count):
        id, spawned = struct.unpack_from("<iI", record, at)
        is_running, has_a_timer = struct.unpack_from("<??", record, at := at + 8 + 4 * spawned)
        at += 10 if has_a_timer else 2
        if is_running:
            yield id
    if version or at != len(record):
        raise ValueError
