"""The client's tile data and its list of messages."""

from mmap import mmap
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
    def __init__(self, data: mmap | bytes) -> None:
        is_new = len(data) >= layout.NEW_TILEDATA_BYTES
        self._land, self._item = (layout.NEW_LAND, layout.NEW_ITEM) if is_new else (layout.OLD_LAND, layout.OLD_ITEM)
        self._data, self.items_offset = data, layout.items_offset(self._land)

    @classmethod
    def in_folder(cls, folder: Path) -> "TileData":
        if not (path := file_in(folder, "tiledata.mul")):
            raise AnimaError(f"{folder} has no tiledata.mul. Name the folder of an Ultima Online client.")
        return cls(path.read_bytes())

    def land_blocks(self, graphic: int) -> bool:
        offset = layout.record_offset(self._land, graphic % layout.LAND_RECORDS)
        return bool(self._land.unpack_from(self._data, offset)[0] & layout.IMPASSABLE)

    def item(self, graphic: int) -> tuple[Any, ...]:
        """Flags, weight, layer, height and name."""
        offset = self.items_offset + layout.record_offset(self._item, graphic)
        return self._item.unpack(self._data[offset : offset + self._item.size].ljust(self._item.size, b"\0"))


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
