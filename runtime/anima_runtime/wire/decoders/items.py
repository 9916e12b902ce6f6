"""Packets about items and containers."""

from struct import Struct, unpack_from

from anima_engine.protocol import events
from anima_runtime.wire.decoders.registry import Events, extended, packet, wide
from anima_runtime.wire.state import MapShown, WireState, remember

_CONTAINED = Struct(">IHxHH3xIH")
_SHOP_LAYERS = (0x1A, 0x1B)
_SHOP_WINDOW = 0x30
_MULTI = 2  # a house or a boat
_FIRST_ITEM = 0x40000000
_NAME_WITH_TITLE = 1050045
_ADD_PIN = 1
_MAKER, _UNIDENTIFIED = -3, -4  # in place of a line's number
_END = -1


@packet(0xF3)
def on_ground(state: WireState, data: bytes) -> Events:
    kind, serial, graphic, amount, x, y, z, hue = unpack_from(">3xBIHxH2xHHbxH", data)
    return [] if kind == _MULTI else [events.OnGround(serial, graphic, hue, amount, x, y, z)]


@packet(0xF7)
def many_on_ground(state: WireState, data: bytes) -> Events:
    return [event for start in range(5, len(data) - 25, 26) for event in on_ground(state, data[start : start + 26])]


@packet(0x1A)
def on_ground_for_old_clients(state: WireState, data: bytes) -> Events:
    """High bits say which of the optional fields follow."""
    serial, graphic = unpack_from(">3xIH", data)
    offset, amount = 9 + (graphic >> 15), 1
    if serial >> 31:
        amount, offset = unpack_from(">H", data, offset)[0], offset + 2
    x, y = unpack_from(">HH", data, offset)
    offset += 4 + (x >> 15)
    z, hue = unpack_from(">bH", data, offset) if y >> 15 else (*unpack_from(">b", data, offset), 0)
    seen = events.OnGround(serial & 0x7FFFFFFF, graphic & 0x3FFF, hue, amount, x & 0x7FFF, y & 0x3FFF, z)
    return [] if graphic & 0x4000 else [seen]


@packet(0x24)
def opened(state: WireState, data: bytes) -> Events:
    serial, window = unpack_from(">xIH", data)
    if window == _SHOP_WINDOW:
        return []
    state.opened_container = serial
    return [events.ContainerOpened(serial)]


@packet(0x25)
def in_container(state: WireState, data: bytes) -> Events:
    serial, graphic, amount, _, container, hue = _CONTAINED.unpack_from(data, 1)
    return [events.InContainer(serial, graphic, hue, amount, container)]


@packet(0x3C)
def contents(state: WireState, data: bytes) -> Events:
    entries = _CONTAINED.iter_unpack(data[5 : 5 + _CONTAINED.size * unpack_from(">3xH", data)[0]])
    listing = [
        (x, events.InContainer(serial, graphic, hue, amount, holder))
        for serial, graphic, amount, x, holder, hue in entries
    ]
    # An empty listing does not say whose it is; it follows the packet that opens its container.
    container = listing[0][1].container if listing else state.opened_container
    state.opened_container = 0
    if container in state.shop_owners:
        state.listing = listing
        return []
    return [events.Contents(container, tuple(item for _, item in listing))] if container else []


@packet(0x2E)
def worn(state: WireState, data: bytes) -> Events:
    serial, graphic, layer, wearer, hue = unpack_from(">xIHxBIH", data)
    if layer in _SHOP_LAYERS:
        remember(state.shop_owners, serial, wearer)
    return [events.Worn(serial, graphic, hue, layer, wearer)]


@packet(0xD6)
def tooltip(state: WireState, data: bytes) -> Events:
    serial, offset = unpack_from(">5xI", data)[0], 15
    lines = []
    while number := unpack_from(">I", data, offset)[0]:
        end = offset + 6 + unpack_from(">H", data, offset + 4)[0]
        lines.append((number, tuple(wide(data[offset + 6 : end], "utf-16-le").split("\t")) if end > offset + 6 else ()))
        offset = end
    seen: Events = [events.Tooltip(serial, tuple(lines))]
    if serial < _FIRST_ITEM and lines and lines[0][0] == _NAME_WITH_TITLE:
        seen.append(events.Named(serial, " ".join(" ".join(lines[0][1]).split())))
    return seen


@extended(0x10)
def gear_labels(state: WireState, data: bytes) -> Events:
    """What a click on a weapon or on armour shows, where there are no tooltips."""
    serial, name = unpack_from(">5xII", data)
    lines: list[tuple[int, tuple[str, ...]]] = [(name, ())]
    offset = 13
    while (number := unpack_from(">i", data, offset)[0]) != _END:
        offset += 4
        if number == _MAKER:
            offset += 2 + unpack_from(">H", data, offset)[0]
        elif number != _UNIDENTIFIED:
            charges, offset = unpack_from(">h", data, offset)[0], offset + 2
            lines.append((number, (str(charges),) if charges >= 0 else ()))
    return [events.Tooltip(serial, tuple(lines))]


@packet(0x90, 0xF5)
def map_shown(state: WireState, data: bytes) -> Events:
    state.map = MapShown(*unpack_from(">xI2x6H" if data[0] == 0x90 else ">xI2x7H", data))
    return []


@packet(0x56)
def map_pin(state: WireState, data: bytes) -> Events:
    serial, action, across, down = unpack_from(">xIBxhh", data)
    map = state.map
    if action != _ADD_PIN or not (map and map.serial == serial and map.width and map.height):
        return []
    x = map.west + (map.east - map.west) * across // map.width
    y = map.north + (map.south - map.north) * down // map.height
    return [events.Pin(serial, max(x, 0), max(y, 0), map.facet)]
