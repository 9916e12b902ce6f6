"""Every sentence that a step can be. One declaration gives its syntax, checks, manual entry and behaviour."""

from anima_engine.agent.verbs import (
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
from anima_engine.agent.verbs.forms import FORMS

__all__ = [
    "FORMS",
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
