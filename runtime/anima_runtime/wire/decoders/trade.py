"""Vendors' lists, and players' trade windows."""

from struct import unpack_from

from anima_engine.protocol import events
from anima_runtime.wire.decoders.registry import Events, packet
from anima_runtime.wire.state import WireState


@packet(0x74)
def buy_list(state: WireState, data: bytes) -> Events:
    """The prices have no serials. The nth is for the listed item whose x is n, and the listing runs backwards."""
    container, count = unpack_from(">3xIB", data)
    prices, offset = [], 8
    for _ in range(count):
        price, name_length = unpack_from(">IB", data, offset)
        prices.append(price)
        offset += 5 + name_length
    listing, state.listing = sorted(state.listing), []
    if container not in state.shop_owners:
        return []
    offers = (events.Offer(*item[:4], price) for (_, item), price in zip(listing, prices, strict=False))
    return [events.BuyList(state.shop_owners[container], tuple(offers))]


@packet(0x9E)
def sell_list(state: WireState, data: bytes) -> Events:
    vendor, count = unpack_from(">3xIH", data)
    offers, offset = [], 9
    for _ in range(count):
        *offer, name_length = unpack_from(">I5H", data, offset)
        offers.append(events.Offer(*offer))
        offset += 14 + name_length
    return [events.SellList(vendor, tuple(offers))]


@packet(0x6F)
def trade_window(state: WireState, data: bytes) -> Events:
    if data[3] == 1:
        return [events.TradeCancelled(*unpack_from(">4xI", data))]
    return [events.TradeOffered(*unpack_from(">4xIII", data))] if data[3] == 0 else []
