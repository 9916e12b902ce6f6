"""Anima's public Python API. Everything that is not named here may change between releases."""

from anima.api import Plan, compile_content, lint, load_plan, simulate
from anima_engine import __version__
from anima_engine.base.diagnostics import AnimaError, ContentError

__all__ = [
    "AnimaError",
    "ContentError",
    "Plan",
    "__version__",
    "compile_content",
    "lint",
    "load_plan",
    "simulate",
]
