"""The game's rules as a server applies them, on the numbers in the plan. It takes commands and gives events."""

from anima_simulator.world.world import World

__all__ = ["World"]
