"""What runs a batch: given a function and the arguments of each job, it yields the results in order."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

Runner = Callable[[Callable[..., Any], Sequence[tuple[Any, ...]]], Iterator[Any]]
