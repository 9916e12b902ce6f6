"""How a fact or a function is said in a sentence, and how a number is said in its unit."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

# `plain` is a bare number, and `count` one that cannot be below zero. `as given` is the unit of the arguments.
Unit = Literal["", "plain", "count", "share", "seconds", "tiles", "steps", "gold", "stones", "hit points", "as given"]

_EITHER = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")
_OPTIONAL = re.compile(r"<([^>]*\{(\d)\}[^>]*)>")
_BLANK = re.compile(r"(\ba )?\{(a )?(\d)\}")
_DETERMINED = ("the ", "its ", "that ", "some ", "every ", "no ", "what ", "“", "…")
_VOWEL = re.compile(r"(?!uni|use|eu|ewe|one)[aeiou]")


class Phrase(NamedTuple):
    """`{0}` stands for the first argument, and `{a 0}` for it with an article if it is a bare name. What is in `<>`
    goes with an argument that may be left out. `[is|is not]` gives both forms of something that is true or false,
    and `[enemy|enemies]` both forms of a list's entries.
    """

    says: str
    unit: Unit = ""
    if_any: str = ""  # in place of "is more than 0" or "is known", with both forms
    compared: str = ""  # in place of "is less than 5", which is then one more argument
    named: str = ""  # in place of `says`, where it stands for an item, a place or the like
    found: str = ""  # in place of "is “some words”", which are then one more argument

    def check(self, name: str, type: str, arguments: int) -> "Phrase":
        needs_both_forms = type == "flag" or type.startswith("list")
        if not self.says or needs_both_forms != bool(_EITHER.search(self.says)):
            raise ValueError(f"`{name}` needs a phrase, with [both|forms] only if it gives a flag or a list.")
        if {int(each[3]) for each in _BLANK.finditer(self.says)} != set(range(arguments)):
            raise ValueError(f"The phrase of `{name}` must have a blank for each argument.")
        if (type == "number") != bool(self.unit):
            raise ValueError(f"`{name}` needs a unit if it gives a number, and none otherwise.")
        return self


def with_article(noun: str) -> str:
    if noun.startswith(_DETERMINED):
        return noun
    return f"an {noun}" if _VOWEL.match(noun) else f"a {noun}"


def filled(template: str, arguments: Sequence[str], first_form: bool = True) -> str:
    def blank(match: re.Match[str]) -> str:
        words = arguments[int(match[3])]
        return with_article(words) if match[1] or match[2] else words

    template = _EITHER.sub(lambda match: match[1 if first_form else 2], template)
    template = _OPTIONAL.sub(lambda match: match[1] if int(match[2]) < len(arguments) else "", template)
    return _BLANK.sub(blank, template)


def head_of(template: str) -> str:
    """A list's phrase without what follows the noun."""
    found = _EITHER.search(template)
    return found[1] if found else template


def _digits(value: float, decimals: int) -> str:
    written = f"{value:,.{decimals}f}"
    return written.rstrip("0").rstrip(".") if decimals else written


def _counted(number: str, plural: str) -> str:
    return f"{number} {plural.removesuffix('s') if number == '1' else plural}"


def amount(value: float, unit: Unit, decimals: int = 9) -> str:
    if unit == "share":
        return f"{_digits(value * 100, decimals)}%"
    if unit == "seconds" and value >= 0:
        minutes, seconds = divmod(round(value, decimals), 60)
        parts = zip((*divmod(minutes, 60), seconds), ("hours", "minutes", "seconds"), strict=True)
        return " ".join(_counted(_digits(each, decimals), name) for each, name in parts if each) or "0 seconds"
    number = _digits(value, decimals)
    return number if unit in ("", "plain", "count", "as given") else _counted(number, unit)


def unit_as_written(written: object, about: str = "") -> Unit:
    """Of a literal, a param or a memory: by how its value is written, or else by what its `about` says."""
    if re.fullmatch(r"-?[0-9.]+%", str(written)):
        return "share"
    if re.fullmatch(r"-?([0-9.]+(ms|s|m|h))+", str(written)) or about.lower().startswith("how long"):
        return "seconds"
    named: tuple[Unit, ...] = ("tiles", "stones", "hit points", "gold")
    return next((unit for unit in named if re.search(rf"\b(many|much|more|less|in) {unit}\b", about.lower())), "")
