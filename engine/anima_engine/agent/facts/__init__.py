"""Every fact and function that a condition can use. One declaration gives its name, type, manual entry and value."""

from anima_engine.agent.facts import fighting, general, goods, magic, own, people, surroundings
from anima_engine.agent.facts.registry import VOCABULARY

__all__ = ["VOCABULARY", "fighting", "general", "goods", "magic", "own", "people", "surroundings"]
