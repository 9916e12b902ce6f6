"""Every fact and function that a condition can use. One declaration gives its name, type, manual entry and value."""

from anima_engine.agent.facts import (
    animals,
    containers,
    days,
    fighting,
    goods,
    interactions,
    magic,
    menus,
    own_character,
    people,
    society,
    surroundings,
    time_and_arithmetic,
    wares,
)
from anima_engine.agent.facts.registry import VOCABULARY

__all__ = [
    "VOCABULARY",
    "animals",
    "containers",
    "days",
    "fighting",
    "goods",
    "interactions",
    "magic",
    "menus",
    "own_character",
    "people",
    "society",
    "surroundings",
    "time_and_arithmetic",
    "wares",
]
