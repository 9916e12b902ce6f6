"""The numbers that identify mobiles, items, cursors and menus."""

_FIRST_ITEM = 0x40000000  # the protocol tells items from mobiles by this


class Serials:
    def __init__(self) -> None:
        self._last = 0

    def new(self) -> int:
        self._last += 1
        return self._last

    def new_for_item(self) -> int:
        return _FIRST_ITEM + self.new()
