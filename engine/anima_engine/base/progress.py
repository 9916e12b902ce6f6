"""How long work shows how far it has got. The command line puts a bar here; otherwise nothing is shown."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

track: Callable[[Sequence[Any], str], Iterable[Any]] = lambda parts, doing: parts  # noqa: E731 (it is replaced)
