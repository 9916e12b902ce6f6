"""Every sentence that a step can be. One declaration gives its syntax, checks, manual entry and behaviour."""

from anima_engine.agent.procedures.verb_spec import VERBS
from anima_engine.agent.procedures.verbs import (
    banking,
    control,
    fighting,
    items,
    magic,
    menus,
    moving,
    parties,
    selecting,
    talking,
    trading,
)

__all__ = [
    "VERBS",
    "banking",
    "control",
    "fighting",
    "items",
    "magic",
    "menus",
    "moving",
    "parties",
    "selecting",
    "talking",
    "trading",
]
