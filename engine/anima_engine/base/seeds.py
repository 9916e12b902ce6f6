"""Named random streams, so that one part's draws never shift another's."""

from random import Random

from anima_engine.base.rng import Rng


def stream(seed: int, name: str) -> Rng:
    return Rng(Random(f"{seed}/{name}").random)
