"""How a part of the world tells those above it that something happened, without knowing who they are."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Signal(Generic[P]):
    """Listeners run at once and in the order that they were connected, so a seed always gives the same run."""

    def __init__(self, *listeners: Callable[P, None]) -> None:
        self._listeners = listeners

    def connect(self, *listeners: Callable[P, None]) -> None:
        self._listeners += listeners

    def emit(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            listener(*args, **kwargs)
