"""The parts of CEL that Python's own operators do differently."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from anima_engine.conditions.standard_cel import WHOLE_LIMIT
from anima_engine.conditions.vocabulary import FAULTS, ConditionError

_WHOLE = re.compile(r"[+-]?[0-9]+")
_DECIMAL = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
_TRUE, _FALSE = ("1", "t", "true", "True", "TRUE"), ("0", "f", "false", "False", "FALSE")


def settle(deciding: bool, test: Callable[[Any], bool], operands: Iterable[Any]) -> bool:
    """`||` (deciding: true) and `&&` (false). A deciding operand outweighs a failing one on either side."""
    fault = None
    for operand in operands:
        try:
            if test(operand) == deciding:
                return deciding
        except FAULTS as error:
            fault = error
    if fault is not None:
        raise fault
    return not deciding


def whole(number: float) -> int:
    if not -WHOLE_LIMIT < number < WHOLE_LIMIT:
        raise ConditionError("the number is too large")
    return int(number)


def remainder(left: float, right: float) -> float:
    return left - right * float(whole(left / right))


def element(items: Sequence[Any], position: float) -> Any:
    if not 0 <= position < len(items):
        raise ConditionError("the list has no entry at that position")
    return items[int(position)]


def same(left: Any, right: Any) -> bool:
    """`==` where types are mixed. To Python, true is 1."""
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(same, left, right))
    if isinstance(left, dict) and isinstance(right, dict):
        return same(_entries(left), _entries(right))
    return isinstance(left, bool) == isinstance(right, bool) and bool(left == right)


def _entries(table: Mapping[Any, Any]) -> list[list[Any]]:
    return [[key, table[key]] for key in sorted(table, key=lambda key: (isinstance(key, str), key))]


def among(value: Any, items: Iterable[Any]) -> bool:
    return any(same(value, item) for item in items)


def map_of(*keys_and_values: Any) -> dict[Any, Any]:
    table = dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))
    if 2 * len(table) < len(keys_and_values):
        raise ConditionError("the map has one key twice")
    return table


def as_key(number: float) -> int:
    if whole(number) != number:
        raise ConditionError("a number with a fraction cannot be a key")
    return int(number)


def value_at(table: Mapping[Any, Any], key: Any) -> Any:
    if not among(key, table):
        raise ConditionError("the map has no such key")
    return table[key]


def has_value(read: Callable[[], Any]) -> bool:
    try:
        return bool(read())
    except FAULTS:
        return False


def number_as_text(number: float) -> str:
    return repr(int(number) if whole(number) == number else number)


def read_int(text: str) -> float:
    if not _WHOLE.fullmatch(text) or not -(2**63) <= float(text) < 2**63:
        raise ConditionError("the text is not a whole number")
    return float(text)


def read_double(text: str) -> float:
    if not _DECIMAL.fullmatch(text) or not math.isfinite(float(text)):
        raise ConditionError("the text is not a number")
    return float(text)


def read_bool(text: str) -> bool:
    if text not in _TRUE + _FALSE:
        raise ConditionError("the text is not true or false")
    return text in _TRUE


def kept(test: Callable[[Any], bool], items: Iterable[Any]) -> list[Any]:
    return [item for item in items if test(item)]


def mapped(change: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
    return [change(item) for item in items]


def exactly_one(test: Callable[[Any], bool], items: Iterable[Any]) -> bool:
    return len(kept(test, items)) == 1


def explain_fault(fault: Exception) -> str:
    if isinstance(fault, ZeroDivisionError):
        return "it divides by zero"
    return str(fault) if isinstance(fault, ConditionError) else "a value that it needs is not set"
