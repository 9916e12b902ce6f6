"""Moving house."""

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import verb
from anima_engine.agent.core.outcomes import Failed
from anima_engine.agent.features.ambitions.state import Ambitions


@verb("move home to {where:place}")
def move_home(run: Run, where: str) -> None:
    """Makes a place the character's new home, so that its `radius` is measured from there. If the run has a store (a
    database), the new home is kept for later runs.
    """
    if not where:
        raise Failed("nowhere_to_go")
    run.context[Ambitions].settle_at(where)
