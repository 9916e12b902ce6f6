"""How long work shows how far it has got. The command line puts a bar here; otherwise nothing is shown."""

from collections.abc import Callable, Iterable
from typing import Any

track: Callable[[Iterable[Any], int, str], Iterable[Any]] = lambda parts, *_: parts  # noqa: E731 (it is replaced)
