"""What a C# expression can come to."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any, NamedTuple

_MOST_OPTIONS = 2_000
UNKNOWN: Any = object()


class Name(NamedTuple):
    """Such as a member of an enum."""

    owner: str
    member: str


class TypeOf(NamedTuple):
    name: str


class New(NamedTuple):
    name: str
    arguments: list[Any]


class OneOf(NamedTuple):
    """Left to chance. Each is as likely as the others."""

    options: tuple[Any, ...]


class Call(NamedTuple):
    name: str
    arguments: list[Any]
    chance: float | None  # that it is made; None if that hangs on something unknown
    where: str  # file and line


def options(value: Any) -> tuple[Any, ...]:
    return value.options if isinstance(value, OneOf) else (value,)


def one_of(values: Iterable[Any]) -> Any:
    flat = tuple(each for value in values for each in options(value))
    if not flat or len(flat) > _MOST_OPTIONS or any(each is UNKNOWN for each in flat):
        return UNKNOWN
    return flat[0] if all(each == flat[0] for each in flat) else OneOf(flat)


def combined(function: Callable[..., Any], *values: Any) -> Any:
    if any(each is UNKNOWN for each in values):
        return UNKNOWN
    try:
        return one_of(function(*each) for each in product(*map(options, values)))
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return UNKNOWN


def numbers(value: Any) -> list[Any]:
    """Each that it can be, in order. None at all if it can be anything else."""
    found = options(value)
    return sorted(set(found)) if all(type(each) in (int, float) for each in found) else []


def member_of(value: Any) -> str:
    """Empty if it is no Name."""
    return value.member if isinstance(value, Name) else ""


def chance_of(value: Any) -> float | None:
    found = options(value)
    return sum(found) / len(found) if all(isinstance(each, bool) for each in found) else None
