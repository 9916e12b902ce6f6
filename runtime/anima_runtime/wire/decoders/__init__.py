"""One decoder for each server packet, by its id. It may assume a well-formed packet, and raise if it is not."""

from anima_runtime.wire.decoders import items, menus, mobiles, own_character, plain, talk, trade
from anima_runtime.wire.decoders.registry import DECODERS

__all__ = ["DECODERS", "items", "menus", "mobiles", "own_character", "plain", "talk", "trade"]
