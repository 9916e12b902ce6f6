"""Every fact and function that a condition can use. One declaration gives its name, type, manual entry and value."""

from anima_engine.agent.facts import (
    animals,
    containers,
    fighting,
    goods,
    interactions,
    magic,
    menus,
    own_character,
    people,
    surroundings,
    time_and_arithmetic,
)
from anima_engine.agent.facts.registry import VOCABULARY

__all__ = [
    "VOCABULARY",
    "animals",
    "containers",
    "fighting",
    "goods",
    "interactions",
    "magic",
    "menus",
    "own_character",
    "people",
    "surroundings",
    "time_and_arithmetic",
]
