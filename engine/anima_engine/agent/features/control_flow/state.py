"""What the steps that wait for a message have learnt."""

from collections.abc import Hashable

from anima_engine.agent.core.state import State, for_the_run


class Waits(State):
    # By step: an unknown message that came in place of those awaited, and how many times in a row.
    stand_ins: dict[Hashable, tuple[int | str | None, int]] = for_the_run({})
