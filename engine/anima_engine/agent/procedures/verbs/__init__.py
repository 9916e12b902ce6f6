"""Every sentence that a step can be. One declaration gives its syntax, checks, manual entry and behaviour."""

from anima_engine.agent.procedures.verb_spec import VERBS
from anima_engine.agent.procedures.verbs import (
    animals,
    banking,
    containers,
    control,
    dealing,
    fighting,
    interacting,
    items,
    magic,
    menus,
    moving,
    parties,
    riding,
    runes,
    selecting,
    talking,
    trading,
)

__all__ = [
    "VERBS",
    "animals",
    "banking",
    "containers",
    "control",
    "dealing",
    "fighting",
    "interacting",
    "items",
    "magic",
    "menus",
    "moving",
    "parties",
    "riding",
    "runes",
    "selecting",
    "talking",
    "trading",
]
