"""Words with blanks in them, such as "amount to make: {count}", for picking values out of what a server shows."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_BLANK = re.compile(r"\{([^{}]*)\}")
_GAP = r"[^\w\n]{0,8}?\n?[^\w\n]{0,8}?"  # a menu shows a figure apart from the words that go with it
_NUMBER = r"(?<![\d,.])-?\d{1,12}(?:,\d{3}){0,3}(?:\.\d{1,6})?(?!\d)"
_TO_THE_END = r"[^\n]{1,200}"
MOST_BLANKS, MOST_WORDY_BLANKS = 8, 2  # each of the second sort multiplies the ways in which a line could fit


class Blank(NamedTuple):
    name: str
    kind: str  # as written after `as`


def blanks_in(pattern: str) -> list[Blank]:
    parts = (each.strip().partition(" as ") for each in _BLANK.findall(pattern))
    return [Blank(name.strip(), kind.strip() or "number") for name, _, kind in parts]


def bare(words: str) -> str:
    """Without blanks, capitals or punctuation, which is how two wordings are compared."""
    return " ".join(re.findall(r"\w+", _BLANK.sub(" ", words).lower()))


@lru_cache(256)
def _compiled(pattern: str) -> re.Pattern[str]:
    kinds, parts = (each.kind for each in blanks_in(pattern)), []
    tokens = re.findall(r"\{[^{}]*\}|\w+", pattern)
    for place, token in enumerate(tokens, 1):
        if not token.startswith("{"):
            parts.append(rf"(?<![^\W\d]){re.escape(token)}(?![^\W\d])")
        elif next(kinds) == "number":
            parts.append(f"({_NUMBER})")
        else:
            start = "^" if place == 1 else ""
            parts.append(rf"{start}(?=\w)({_TO_THE_END}{'' if place == len(tokens) else '?'})")
    return re.compile(_GAP.join(parts), re.IGNORECASE | re.MULTILINE)


def fits(pattern: str, text: str) -> Iterator[tuple[str, ...]]:
    """What stands in the blanks, for each line from which the pattern fits."""
    compiled, start = _compiled(pattern), 0
    while found := compiled.search(text, start):
        yield found.groups()
        if not (start := text.find("\n", found.start()) + 1):
            return


def filled(words: str, values: tuple[str, ...]) -> str:
    """A blank takes the value whose place it gives, as in {2}, or else the next one."""
    places = iter(range(len(words)))

    def value(blank: re.Match[str]) -> str:
        place = int(blank[1]) - 1 if blank[1].isdecimal() else next(places)
        return values[place] if 0 <= place < len(values) else ""

    return _BLANK.sub(value, words)
