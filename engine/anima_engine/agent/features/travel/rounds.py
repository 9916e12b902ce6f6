"""Going round a list of places, and taking the round up again after a break."""

from anima_engine.agent.core.interpreter.model import BoundStep
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.agent.core.verbs import MOVES, Coroutine, Ended, Failed, Run, verb
from anima_engine.agent.features.travel.verbs import go_to


class Rounds(State):
    done: dict[tuple[str, ...], int] = for_the_run({})  # by unfinished round: how many of its places are behind it


@verb("go round {places:list of place} [as {name:new place}]", MOVES, body="steps")
def go_round(run: Run, step: BoundStep, places: list[str], name: str | None) -> Coroutine:
    """Goes to each place in a list, and does the steps under it there. If a more urgent rule cuts in, the next try goes
    on from the place that it was making for. If one place fails, the next try begins with the place after it.
    """
    if not places:
        raise Failed("nowhere_to_go", "a place", "the list is empty")
    done, stops = run.context[Rounds].done, tuple(places)
    for count in range(done.get(stops, 0), len(stops)):
        if name:
            run.variables[name] = stops[count]
        try:
            yield from go_to(run, stops[count])
            yield from run.carry_out(step.steps)
        except Ended:
            done[stops] = (count + 1) % len(stops)
            raise
        done[stops] = count + 1
    del done[stops]
