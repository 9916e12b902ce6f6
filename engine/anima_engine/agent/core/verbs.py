"""What a feature writes its verbs with."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import MOVES, QUIET, SPEAKS, Flow, Traits, verb
from anima_engine.agent.core.outcomes import Coroutine, Ended, Failed

__all__ = ["MOVES", "QUIET", "SPEAKS", "Coroutine", "Ended", "Failed", "Flow", "Run", "Thing", "Traits", "verb"]
