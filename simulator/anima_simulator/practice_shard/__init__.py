"""The practice shard: the simulated world behind the real protocol, on loopback."""

from anima_simulator.practice_shard.server import Shard

__all__ = ["Shard"]
