"""The parts of CEL that Python's own operators do differently."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from anima_engine.conditions.standard_cel import WHOLE_LIMIT
from anima_engine.conditions.vocabulary import FAULTS, ConditionError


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


def force(operand: Callable[[], bool]) -> bool:
    return operand()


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
