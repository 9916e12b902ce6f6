"""What the page can ask for: each function marked `@call`, in any module of this folder.

It is given the `Studio` first. The rest comes from the page, and must be of the types that it declares.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar

from anima_studio.studio import Studio

_Function = TypeVar("_Function", bound=Callable[..., Any])
_CALLS: dict[str, Callable[..., Any]] = {}


def call(function: _Function) -> _Function:
    if _CALLS.setdefault(function.__name__, function) is not function:
        raise ValueError(f"Two calls are named {function.__name__}.")
    return function


def calls_of(studio: Studio) -> dict[str, Callable[..., Any]]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return {name: partial(function, studio) for name, function in _CALLS.items()}
