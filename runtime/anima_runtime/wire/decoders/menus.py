"""Cursors and menus."""

import re
import zlib
from collections import deque
from functools import lru_cache
from struct import iter_unpack, unpack_from
from typing import NamedTuple

from anima_engine.game.work import Label
from anima_engine.protocol import events
from anima_runtime.wire.decoders.registry import Events, extended, narrow, packet
from anima_runtime.wire.state import WireState, remember

_LARGEST_BYTES, _CACHED_BYTES = 512 * 1024, 16 * 1024
_ELEMENT = re.compile(r"\{\s*(\w+) ([^{}]{0,400})\}")
_MARKUP = re.compile(r"<[^<>]{0,200}>")
# Which of an element's numbers is its message, or its line of text.
_MESSAGE_AT = {"xmfhtmlgump": 4, "xmfhtmlgumpcolor": 4, "xmfhtmltok": 7}
_LINE_AT = {"text": 3, "croppedtext": 5, "htmlgump": 4}
_SAME_ROW = 14  # pixels
_CANCELLED = 3
_DISABLED = 1
_OLD_LABEL_BASE = 3_000_000
_MOST_PASSED_OVER = 32
_Unlabelled = tuple[int, int, list[tuple[Label, int]]]  # a button or a tick box: its row, its id, and where it belongs
_BOXES = ("textentry", "textentrylimited")


class _Shown(NamedTuple):
    """As in the events."""

    buttons: list[tuple[Label, int]]
    texts: list[Label]
    options: list[tuple[Label, int]]
    boxes: list[tuple[int, str]]
    every_button: list[int]


@packet(0x6C, 0x99)
def cursor(state: WireState, data: bytes) -> Events:
    id, state.cursor_flags = unpack_from(">2xIB", data)
    return [events.CursorClosed(id) if state.cursor_flags == _CANCELLED else events.CursorOpened(id)]


@packet(0xB0)
def plain_menu(state: WireState, data: bytes) -> Events:
    end = 21 + unpack_from(">19xH", data)[0]
    return _menu(state, data, data[21:end], data[end + 2 :])


@packet(0xDD)
def packed_menu(state: WireState, data: bytes) -> Events:
    end = 23 + unpack_from(">19xI", data)[0]
    has_text = len(data) > end + 12 and unpack_from(">I", data, end)[0]
    return _menu(state, data, _inflate(data[27:end]), _inflate(data[end + 12 :]) if has_text else b"")


def _inflate(packed: bytes) -> bytes:
    inflater = zlib.decompressobj()
    plain = inflater.decompress(packed, _LARGEST_BYTES)
    if not inflater.eof:
        raise ValueError("the menu is cut short, or far too large")
    return plain


def _lines(data: bytes) -> tuple[str, ...]:
    lines, offset = [], 0
    while offset + 2 <= len(data):
        end = offset + 2 + 2 * int.from_bytes(data[offset : offset + 2])
        lines.append(data[offset + 2 : end].decode("utf-16-be", "replace"))
        offset = end
    return tuple(lines)


def _menu(state: WireState, data: bytes, layout: bytes, text: bytes) -> Events:
    serial, type = unpack_from(">3xII", data)
    lines = _lines(text)
    # Each craft sends its menu again with a number or two changed, so most parts have been read before.
    read = _read_again if len(layout) + len(text) < _CACHED_BYTES else _read
    buttons, texts, options, boxes, every_button = _Shown([], [], [], [], [])
    for part in layout.replace(b"{ button ", b"\1{ button ").split(b"\1"):
        more = read(part, lines)
        buttons += more.buttons
        texts += more.texts
        options += more.options
        boxes += more.boxes
        every_button += more.every_button
    remember(state.menu_types, serial, type)
    opened = events.MenuOpened(serial, tuple(buttons), tuple(texts), tuple(options))
    bare = set(every_button).difference(button for _, button in buttons)
    return [events.MenuExtras(serial, tuple(boxes), tuple(sorted(bare))), opened] if boxes or bare else [opened]


def _read(layout: bytes, lines: tuple[str, ...]) -> _Shown:
    """A button's label is the text that comes next in the layout, if it stands on the same row."""
    buttons, texts, options, boxes, every_button = shown = _Shown([], [], [], [], [])
    unlabelled: _Unlabelled | None = None
    passed_over: deque[_Unlabelled] = deque(maxlen=_MOST_PASSED_OVER)  # tick boxes may all come before their labels
    for element, arguments in _ELEMENT.findall(layout.decode("latin-1")):
        label: Label
        numbers = arguments.split()
        if element == "button":
            answers = numbers[4] == "1"  # the others only turn a page
            unlabelled = int(numbers[1]), int(numbers[6]) if answers else -1, buttons
            every_button += [int(numbers[6])] if answers else []
            continue
        if element in _BOXES:
            boxes.append((int(numbers[5]) & 0xFFFF, lines[int(numbers[6])]))
            continue
        if element in ("radio", "checkbox"):
            if unlabelled and unlabelled[2] is options:
                passed_over.append(unlabelled)
            unlabelled = int(numbers[1]), int(numbers[5]), options
            continue
        if element in _MESSAGE_AT:
            label = int(numbers[_MESSAGE_AT[element]].lstrip("#"))
        elif element in _LINE_AT:
            label = _MARKUP.sub("", lines[int(numbers[_LINE_AT[element]])][:400]).strip()
        else:
            continue
        if box := next((each for each in passed_over if abs(int(numbers[1]) - each[0]) <= _SAME_ROW), None):
            passed_over.remove(box)
            options.append((label, box[1]))
            continue
        if unlabelled is None or abs(int(numbers[1]) - unlabelled[0]) > _SAME_ROW:
            texts.append(label)
        elif unlabelled[1] >= 0:
            unlabelled[2].append((label, unlabelled[1]))
        unlabelled = None
    return shown


_read_again = lru_cache(maxsize=1024)(_read)


@packet(0x7C)
def item_menu(state: WireState, data: bytes) -> Events:
    serial, id, length = unpack_from(">3xIHB", data)
    question, offset = narrow(data[10 : 10 + length]), 11 + length
    entries = []
    for _ in range(data[offset - 1]):
        graphic, length = unpack_from(">H2xB", data, offset)
        entries.append((narrow(data[offset + 5 : offset + 5 + length]), graphic))
        offset += 5 + length
    remember(state.item_menus, serial, id)
    buttons = tuple((label, number) for number, (label, _) in enumerate(entries, 1))
    pictures = tuple(graphic for _, graphic in entries)
    return [events.MenuOpened(serial, buttons, (question,), (), pictures if any(pictures) else ())]


@extended(0x04)
def menu_closed(state: WireState, data: bytes) -> Events:
    type = unpack_from(">5xI", data)[0]
    return [events.MenuClosed(serial) for serial, each in state.menu_types.items() if each == type]


@extended(0x14)
def context_menu(state: WireState, data: bytes) -> Events:
    form, serial, count = unpack_from(">5xHIB", data)
    if form >= 2:
        entries = list(iter_unpack(">IHH", data[12 : 12 + 8 * count]))
    else:
        entries, offset = [], 12
        for _ in range(count):
            index, label, flags = unpack_from(">HHH", data, offset)
            entries.append((label + _OLD_LABEL_BASE, index, flags))
            offset += 8 if flags & 0x20 else 6  # a colour follows
    enabled = tuple((label, index) for label, index, flags in entries if not flags & _DISABLED)
    return [events.ContextMenu(serial, enabled)]
