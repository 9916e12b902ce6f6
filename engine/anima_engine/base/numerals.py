"""Numbers with their thousands set apart, which mean different things in different countries."""

import re
from decimal import Decimal
from typing import NamedTuple

_START, _END = r"(?<![\w.])[1-9][0-9]{0,2}", r"(?![0-9]|\.[0-9]|\s*%(?!\s*[\w(]))"
_GAP = "[ '_\u2019\u00a0\u2009\u202f]"
# In a list, `1,500` is two numbers. Only a leading zero gives a thousand away.
GROUPED = re.compile(rf"{_START}(?:(?:{_GAP}[0-9]{{3}})+|(?:\.[0-9]{{3}})+|,0[0-9]{{2}}(?:,[0-9]{{3}})*){_END}")
_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_AFTER_A_SPACED_COMMA = r"(?<=, )[1-9][0-9]{0,2},[0-9]{3}(?![0-9.])"
_OUTSIDE_QUOTES = re.compile(rf"(?P<number>{GROUPED.pattern}|{_AFTER_A_SPACED_COMMA})|{_STRING}")


class Unclear(NamedTuple):
    start: int
    end: int
    message: str
    advice: str
    cure: str | None  # where it can mean only one thing


def unclear_number(text: str) -> Unclear | None:
    """The first in a condition, a step or a value, outside any quotes."""
    found = next((each for each in _OUTSIDE_QUOTES.finditer(text) if each["number"]), None)
    if found is None:
        return None
    typed, whole = found[0], re.sub("[^0-9]", "", found[0])
    if typed.count(".") + typed.count(",") != 1:
        return Unclear(*found.span(), f"`{typed}` has a sign or a space among its digits.", f"Write `{whole}`.", whole)
    small = unmistakable(typed.replace(",", ".").rstrip("0").rstrip("."))
    message = f"`{typed}` means {whole} in some countries, and {small} in others."
    return Unclear(*found.span(), message, f"Write `{whole}` or `{small}`, whichever you mean.", None)


def as_typed(number: float) -> str:
    """As an author must write it, which is never as 1e-05."""
    return unmistakable(f"{Decimal(str(number)):f}")


def unmistakable(number: str) -> str:
    """A fourth decimal shows that the point does not mark thousands."""
    return f"{number}0" if GROUPED.fullmatch(number.removeprefix("-")) else number
