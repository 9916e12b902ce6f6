"""Named random streams, so that one part's draws never shift another's."""

from random import Random

from anima_engine.dice import Dice


def stream(seed: int, name: str) -> Dice:
    return Dice(Random(f"{seed}/{name}").random)
