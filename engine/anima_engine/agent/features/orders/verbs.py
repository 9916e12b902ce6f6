"""Alerting the operator, and logging out."""

from typing import Any

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import SPEAKS, Traits, verb
from anima_engine.agent.core.outcomes import Ended
from anima_engine.agent.features.talk.verbs import worded
from anima_engine.journal import records


@verb("alert the operator with {line:speech}", SPEAKS)
def alert(run: Run, variants: list[list[Any]]) -> None:
    """Sends a message to the person who runs Anima. Nobody in the game sees it. It is shown at once, and again in the
    summary.
    """
    run.context.record(records.Alerted, text=worded(run, variants[0]))


@verb("log out", Traits(speaks=True))
def log_out(run: Run) -> None:
    """Logs the character out for the rest of this run. Its body stays in the world for a while, so go somewhere safe
    first.
    """
    run.context.is_done = True
    raise Ended("succeeded")
