"""The client's tile data and its list of messages, for those who need no map."""

from pathlib import Path
from struct import Struct
from typing import Any

from anima_engine.base.diagnostics import AnimaError
from anima_engine.terrain.mapfiles import layout

CLILOC = "cliloc.enu"
_HEADER_BYTES, _ENTRY = 6, Struct("<IxH")


def file_in(folder: Path, name: str) -> Path | None:
    return next((path for path in sorted(folder.glob("*")) if path.name.lower() == name), None)


class TileData:
    def __init__(self, folder: Path) -> None:
        if not (path := file_in(folder, "tiledata.mul")):
            raise AnimaError(f"{folder} has no tiledata.mul. Name the folder of an Ultima Online client.")
        self._data = path.read_bytes()
        is_new = len(self._data) >= layout.NEW_TILEDATA_BYTES
        self._start = layout.items_offset(layout.NEW_LAND if is_new else layout.OLD_LAND)
        self._record = layout.NEW_ITEM if is_new else layout.OLD_ITEM

    def item(self, graphic: int) -> tuple[Any, ...]:
        """Flags, weight, layer, height and name."""
        offset = self._start + layout.record_offset(self._record, graphic)
        return self._record.unpack(self._data[offset : offset + self._record.size].ljust(self._record.size, b"\0"))


def read_cliloc(folder: Path) -> dict[int, str] | None:
    """None if there is none, or it is in the packed form of recent clients."""
    path = file_in(folder, CLILOC)
    data = path.read_bytes() if path else b""
    found = {}
    offset = _HEADER_BYTES
    while offset + _ENTRY.size <= len(data):
        number, length = _ENTRY.unpack_from(data, offset)
        offset += _ENTRY.size + length
        found[number] = data[offset - length : offset].decode("utf-8", "replace")
    return found if offset == len(data) else None
