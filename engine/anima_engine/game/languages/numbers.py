"""Reads numbers, in digits and in the words of one language."""

import re
from collections.abc import Iterator, Sequence

from anima_engine.game.languages.language import Language

_WHOLE = re.compile(r"\d{1,6}|\d{1,3}(,\d{3})")
_MULTIPLIERS = (10, 100, 1_000)
_LONGEST_WORD = 60


def _added_up(values: Sequence[int]) -> int:
    """0 if they make no one number, as with "two-three"."""
    total = pending = 0
    limit = 10_000  # each multiplier is smaller than the one before
    for earlier, value in zip([None, *values], values, strict=False):
        if not value or value >= limit or (earlier and max(earlier, value) < 10):
            return 0
        if value in _MULTIPLIERS:
            total += (pending or 1) * value
            pending, limit = 0, value
        else:
            pending += value
    return total + pending


class Numbers:
    """Wherever it gives a number, 0 stands for one that is no count, such as 1.5 or 2-3."""

    def __init__(self, language: Language) -> None:
        grammar, plain = language.grammar, language.plain
        self._language = language
        self._words = {plain(word): value for word, value in (grammar.numbers or {}).items()}
        parts = {plain(word): value for word, value in (grammar.number_parts or {}).items()}
        self._parts = parts and parts | self._words
        self._counters = [plain(each) for each in grammar.counters or ()]
        joins = (plain(each) for each in grammar.orders.joins) if grammar.orders else ()
        self._part = re.compile("|".join(map(re.escape, sorted([*self._parts, *joins], key=len, reverse=True))))

    def of(self, token: str, is_counted: bool = False) -> int | None:
        if token[-1:].isdecimal():
            return int(token.replace(",", "")) if _WHOLE.fullmatch(token) else 0
        if token in self._words or not self._parts or len(token) > _LONGEST_WORD:
            return self._words.get(token)
        parts = self._part.findall(token)
        if not parts or "".join(parts) != token or parts[-1] not in (self._parts if is_counted else self._words):
            return None
        return _added_up([self._parts[each] for each in parts if each in self._parts])

    def _is_a_counter(self, token: str) -> bool:
        return any(self._language.is_with_endings(token, each) for each in self._counters)

    def _within(self, token: str) -> int | None:
        """A number that has a counter or endings joined on, or that is a word by itself."""
        for seam in range(min(len(token), _LONGEST_WORD), 0, -1):
            front, is_counted = token[:seam], self._is_a_counter(token[seam:])
            is_whole = is_counted or self._language.is_with_endings(token, front)
            if is_whole and not front[-1].isdecimal() and (number := self.of(front, is_counted)) is not None:
                return number
        return None

    def set_apart(self, tokens: Sequence[str]) -> Iterator[str]:
        """In a language with counters, a number and its counter become digits that stand by themselves."""
        rest = list(tokens)
        while rest:
            token = rest.pop(0)
            if rest and self._is_a_counter(rest[0]) and (number := self.of(token, is_counted=True)) is not None:
                rest.pop(0)
            else:
                number = self._within(token) if self._counters else None
            yield from [token] if number is None else [",", str(number), ","]
