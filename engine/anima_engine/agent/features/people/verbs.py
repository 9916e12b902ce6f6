"""Making an acquaintance."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import QUIET, verb
from anima_engine.agent.features.people.state import People


@verb("note meeting {someone:thing}", QUIET, continues=True)
def note_meeting(run: Run, someone: Thing) -> None:
    """Remembers having met someone, for `last_met` and `has_met`. Answering someone or trading with them does this
    too.
    """
    run.context[People].meet(someone.name)
