"""Every verb, fact, function and state. Each file under `features/` is imported, which declares those that it has."""

from importlib import import_module
from pkgutil import walk_packages

from anima_engine.agent import features
from anima_engine.agent.core.facts import VOCABULARY
from anima_engine.agent.core.interpreter.verb_spec import VERBS
from anima_engine.agent.core.state import STATES

__all__ = ["STATES", "VERBS", "VOCABULARY"]

for module in walk_packages(features.__path__, f"{features.__name__}."):
    import_module(module.name)
