"""Getting one's things back after a death."""

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import MOVES, verb
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.features.death.state import Death
from anima_engine.navigation.pathfinding import Goal


@verb("recover my corpse", MOVES)
def recover_corpse(run: Run) -> Coroutine:
    """Goes to where the character last died, and takes back what is on its corpse."""
    rules, spot = run.game.fighting, run.context[Death].spot
    if rules is None or spot is None:
        raise Failed("not_found")
    yield from run.walk(Goal.near(*spot[:2], 1), running=True)
    here = (each for each in run.beliefs.on_ground.values() if (each.x, each.y) == spot[:2])
    corpse = next((each for each in here if each.kind == rules.corpse and each.amount in rules.human_bodies), None)
    if corpse is None:
        raise Failed("not_found")
    yield from run.client.use(corpse)
    yield from run.client.sleep_until(run.context.now_ms + run.client.pace_ms)
