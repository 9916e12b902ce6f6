"""The world's events as the packets that ServUO sends for them."""

import zlib
from struct import pack

from anima_engine.game.work import Label
from anima_engine.protocol import events
from anima_runtime.wire.framing import sized
from anima_simulator.world.core.entities import Player

_NOBODY = 0xFFFFFFFF
_MENU_TYPE = 0x7B28E708
_NAME_WITH_TITLE = 1050045
_SHOP_SERIALS = 0x70000000  # a vendor's container is numbered from here
_POOL_PACKETS = {"hits": 0xA1, "mana": 0xA2, "stamina": 0xA3}
_MOST_OFFERS = 255
_LABEL = 6
_MAP_TILES = 600  # across, at two to a pixel


def _word(number: int) -> int:
    return min(number, 0xFFFF)


def _name(name: str) -> bytes:
    return name.encode("cp1252", "replace")[:29]


def write_event(event: events.Event, player: Player, sequence: int, tooltips: bool = True) -> list[bytes]:
    """`sequence` is the number of the step that is being answered."""
    match event:
        case events.MobileSeen():
            return [pack(">BIHHHb4xB", 0x77, *event)]
        case events.StepTaken():
            return [bytes((0x22, sequence, events.INNOCENT))]
        case events.StepRefused(x, y, z, facing):
            return [pack(">BBHHBb", 0x21, sequence, x, y, facing, z)]
        case events.Placed(body, x, y, z, facing):
            return [pack(">BIH4xHH2xBb", 0x20, player.serial, body, x, y, facing, z)]
        case events.Entered(serial, body, x, y, z, facing):
            entered = pack(">BI4xHHHhBxi14x", 0x1B, serial, body, x, y, z, facing, -1)  # it gives no size for the map
            return [*write_event(events.Placed(body, x, y, z, facing), player, 0), entered, b"\x55"]
        case events.OnFacet(facet):
            return [sized(0xBF, pack(">HB", 0x08, facet))]
        case events.Status():
            form = 6 if event.max_weight else 3
            head = pack(">I30sHHxBx", player.serial, _name(player.name), event.hits, event.max_hits, form)
            figures = pack(">7H6xHH", *event[:3], *event[5:9], _word(event.weight), _word(event.max_weight))
            return [sized(0x11, head + figures + bytes(53))]
        case events.Vital(serial, pool, value, most):
            return [pack(">BIHH", _POOL_PACKETS[pool], serial, most, value)]
        case events.Skills(skills, complete):
            entries = (
                pack(">3HBH", id + complete, tenths, tenths, events.LOCKS.index(lock), 1000)
                for id, tenths, lock in skills
            )
            return [sized(0x3A, b"\x02" + b"".join(entries) + b"\0\0" if complete else b"\xdf" + b"".join(entries))]
        case events.BareName(serial, name):
            return [sized(0x98, pack(">I30s", serial, _name(name)))]
        case events.Named(serial, name) if not tooltips:
            head = pack(">IHBHH30x", serial, 0x190, _LABEL, 0x59, 3)
            return [sized(0x1C, head + name.encode("cp1252", "replace") + b"\0")]
        case events.Named(serial, name):
            return write_event(events.Tooltip(serial, ((_NAME_WITH_TITLE, (" ", name, " ")),)), player, sequence)
        case events.Tooltip(serial, lines):
            encoded = ((number, "\t".join(values).encode("utf-16-le")) for number, values in lines)
            packed = b"".join(pack(">IH", number, len(values)) + values for number, values in encoded)
            return [sized(0xD6, pack(">HI6x", 1, serial) + packed + bytes(4))]
        case events.Prompted():
            return [sized(0xC2, pack(">II10x", *event))]
        case events.Pin(map, x, y, facet):
            west, north = max(x - _MAP_TILES // 2, x % 2), max(y - _MAP_TILES // 2, y % 2)
            bounds = west, north, west + _MAP_TILES, north + _MAP_TILES
            shown = pack(">BI8H", 0xF5, map, 0x139D, *bounds, _MAP_TILES // 2, _MAP_TILES // 2, facet or 0)
            return [shown, pack(">BIBxhh", 0x56, map, 1, (x - west) // 2, (y - north) // 2)]
        case events.Swing():
            return [pack(">BxII", 0x2F, *event)]
        case events.Message(number, speaker, listed):
            head = pack(">IHBHHI30s", speaker or _NOBODY, 0xFFFF, 0, 0x3B2, 3, number, b"System")
            return [sized(0xC1, head + "\t".join(listed).encode("utf-16-le") + b"\0\0")]
        case events.Speech(speaker, name, text):
            head = pack(">IHBHH4s30s", speaker or _NOBODY, 0x190, 0, 0x34, 3, b"ENU", _name(name))
            return [sized(0xAE, head + text.encode("utf-16-be") + b"\0\0")]
    return _about_others(event, player)


def _about_others(event: events.Event, player: Player) -> list[bytes]:
    match event:
        case events.Pet(serial):
            return [sized(0x11, pack(">I30xHHBx", serial, 1, 1, 1))]
        case events.Poisoned(serial, poisoned):
            return [sized(0x17, pack(">IHHB", serial, 1, 1, poisoned))]
        case events.Fighting(opponent):
            return [pack(">BI", 0xAA, opponent)]
        case events.WarMode(on):
            return [bytes((0x72, on, 0, 0x32, 0))]
        case events.Damaged(serial, hits):
            return [pack(">BIH", 0x0B, serial, _word(hits))]
        case events.Died(serial, corpse):
            return [pack(">BII4x", 0xAF, serial, corpse)]
        case events.Animated(serial, action):
            return [pack(">BIH3x", 0xE2, serial, action)]
        case events.Buff(serial, icon, active, seconds, title):
            details = pack(">4xHH4xH3xI14x", icon, 1, _word(seconds), title) if active else bytes(4)
            return [sized(0xDF, pack(">IHH", serial, icon, active) + details)]
        case events.Invited(leader):
            return [sized(0xBF, pack(">HBI", 6, 7, leader))]
        case events.Party(()):
            return [sized(0xBF, pack(">HBBI", 6, 2, 0, player.serial))]
        case events.Party(members):
            return [sized(0xBF, pack(f">HBB{len(members)}I", 6, 1, len(members), *members))]
        case events.TradeOffered():
            return [sized(0x6F, pack(">xIIIB30x", *event, 1))]
        case events.TradeCancelled(window):
            return [sized(0x6F, pack(">BI", 1, window))]
    return _about_goods(event)


def _about_goods(event: events.Event) -> list[bytes]:
    match event:
        case events.OnGround(serial, graphic, hue, amount, x, y, z):
            return [pack(">BHxIHx4HbxH3x", 0xF3, 1, serial, graphic, amount, amount, x, y, z, hue)]
        case events.InContainer():
            return [b"\x25" + _contained(event, 50)]
        case events.Contents(_, items):
            return [sized(0x3C, pack(">H", len(items)) + b"".join(_contained(item, 50) for item in items))]
        case events.Worn(serial, graphic, hue, layer, wearer):
            return [pack(">BIHxBIH", 0x2E, serial, graphic, layer, wearer, hue)]
        case events.ContainerOpened(serial):
            return [pack(">BIHH", 0x24, serial, 0x3C, 0x7D)]
        case events.Gone(serial):
            return [pack(">BI", 0x1D, serial)]
        case events.LiftRefused(reason):
            return [bytes((0x27, reason))]
        case events.CursorOpened(id):
            return [pack(">BBI13x", 0x6C, 1, id)]
        case events.MenuOpened(serial, buttons, texts, _, pictures) if pictures:
            rows = (pack(">H2x", look) + _counted(label) for (label, _), look in zip(buttons, pictures, strict=True))
            return [sized(0x7C, pack(">I2x", serial) + _counted(texts[0]) + bytes((len(buttons),)) + b"".join(rows))]
        case events.MenuOpened():
            return [menu_packet(event)]
        case events.ContextMenu(serial, entries):
            listed = b"".join(pack(">IH2x", *entry) for entry in entries)
            return [sized(0xBF, pack(">HHIB", 0x14, 2, serial, len(entries)) + listed)]
        case events.BuyList(vendor, offers):
            return _buy_list(vendor, offers[:_MOST_OFFERS])
        case events.SellList(vendor, offers):
            listed = b"".join(pack(">I4H2x", *offer[:4], _word(offer.price)) for offer in offers)
            return [sized(0x9E, pack(">IH", vendor, len(offers)) + listed)]
        case events.TradeClosed(vendor):
            return [sized(0x3B, pack(">Ix", vendor))]
    raise TypeError(f"no packet for {event!r}")


def _counted(label: Label) -> bytes:
    text = str(label).encode("cp1252", "replace")[:255]
    return bytes((len(text),)) + text


def _contained(item: events.InContainer, x: int) -> bytes:
    return pack(">IHxHHHxIH", item.serial, item.graphic, item.amount, x, 50, item.container, item.hue)


def _buy_list(vendor: int, offers: tuple[events.Offer, ...]) -> list[bytes]:
    shop = _SHOP_SERIALS + vendor
    stock = [_contained(events.InContainer(*offer[:4], shop), place) for place, offer in enumerate(offers, 1)]
    prices = b"".join(pack(">IBx", offer.price, 1) for offer in offers)
    return [
        *_about_goods(events.Worn(shop, 0xE75, 0, 0x1A, vendor)),
        sized(0x3C, pack(">H", len(offers)) + b"".join(reversed(stock))),
        sized(0x74, pack(">IB", shop, len(offers)) + prices),
        pack(">BIH2x", 0x24, vendor, 0x30),
    ]


def menu_packet(menu: events.MenuOpened, boxes: tuple[tuple[int, str], ...] = ()) -> bytes:
    lines: list[str] = []

    def text(label: Label, y: int) -> str:
        if isinstance(label, int):
            return f"{{ xmfhtmlgumpcolor 50 {y} 300 18 {label} 0 0 32767 }}"
        lines.append(label)
        return f"{{ text 50 {y} 0 {len(lines) - 1} }}"

    layout = "{ page 0 }" + "".join(text(label, 20 * row) for row, label in enumerate(menu.texts))
    for row, (label, button) in enumerate(menu.buttons, len(menu.texts)):
        layout += f"{{ button 15 {20 * row} 4005 4007 1 0 {button} }}" + text(label, 20 * row + 3)
    for row, (label, option) in enumerate(menu.options, len(menu.texts) + len(menu.buttons)):
        layout += f"{{ radio 15 {20 * row} 210 211 0 {option} }}" + text(label, 20 * row)
    for box, held in boxes:
        layout += f"{{ textentry 50 {400 + 20 * box} 200 18 0 {box} {len(lines)} }}"
        lines.append(held)
    encoded = (line.encode("utf-16-be") for line in lines)
    words = b"".join(pack(">H", len(line) // 2) + line for line in encoded)
    head = pack(">4I", menu.serial, _MENU_TYPE, 40, 40)
    return sized(0xDD, head + _packed(layout.encode()) + pack(">I", len(lines)) + _packed(words))


def _packed(plain: bytes) -> bytes:
    packed = zlib.compress(plain)
    return pack(">II", len(packed) + 4, len(plain)) + packed if plain else bytes(4)
