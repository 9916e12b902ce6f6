"""Making an acquaintance."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import QUIET, verb


@verb("note meeting {someone:thing}", QUIET, continues=True)
def note_meeting(run: Run, someone: Thing) -> None:
    """Remembers having met someone, for `last_met` and `has_met`. Answering someone or trading with them does this
    too.
    """
    run.context.society.meet(someone.name, run.context.now_s())
