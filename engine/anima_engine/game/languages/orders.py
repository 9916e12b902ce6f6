"""Reads which item a customer asks for, and how many. Whatever could be taken in two ways is left in doubt."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import astuple

from anima_engine.base.hangul import SYLLABLES
from anima_engine.game.languages.language import Language
from anima_engine.game.languages.numbers import Numbers
from anima_engine.game.languages.tables import OrderWords

_LETTERS = rf"[^\W\d_{SYLLABLES}]+"
_TOKEN = re.compile(rf"(?<![\w-])-?\d+(?:[.,/-]\d+)*|\d+|[{SYLLABLES}]+|{_LETTERS}(?:'{_LETTERS})?|[^\w\s]")


class Order(NamedTuple):
    names_a_ware: bool  # or something of the same sort
    item: str  # empty if in doubt, or not among the wares
    amount: int  # 0 if in doubt


class Name(NamedTuple):
    """A customer must say at least its last word."""

    ware: str
    words: Sequence[str]
    is_plural: bool = False


class OrderReader:
    def __init__(self, language: Language) -> None:
        self._language, self._numbers = language, Numbers(language)
        lists = astuple(language.grammar.orders or OrderWords())
        self._words = OrderWords(*([language.plain(word) for word in each] for each in lists))
        self._plurals = [each.rpartition("/")[::2] for each in self._words.plurals]

    def _is_form_of(self, token: str, word: str) -> bool:
        plurals = (word.removesuffix(one) + many for one, many in self._plurals if word.endswith(one))
        return bool(token) and (token in plurals or self._language.is_form_of(token, word))

    def _is_among(self, token: str, words: Sequence[str]) -> bool:
        return any(self._language.is_form_of(token, word) for word in words)

    def _tokens(self, text: str, names: Sequence[Name]) -> Iterator[str]:
        """A compound that ends in a ware is taken apart."""
        language, heads = self._language, dict.fromkeys(name.words[-1] for name in names)
        for token in self._numbers.set_apart(_TOKEN.findall(language.plain(text))):
            fronts = () if self._is_among(token, [*heads]) else (language.front_of(token, head) for head in heads)
            front = next(filter(None, fronts), "")
            yield from filter(None, (front, token.removeprefix(front)))

    def _lone_number(self, tokens: list[str]) -> int | None:
        """As in "shields, 2 please", but not "I have 100 gold"."""
        words = self._words
        numbers = [
            0 if earlier in words.before_a_price else number
            for earlier, token, later in zip(["", *tokens], tokens, [*tokens[1:], "."], strict=False)
            if (number := self._numbers.of(token)) is not None
            and (later in words.after_a_number or not later.isalpha())
        ]
        return None if not numbers else numbers[0] if len(numbers) == 1 else 0

    def _amount(self, before: list[str], after: list[str], is_plural: bool, seller: str) -> int | None:
        """0 if in doubt. None if a word that is not understood describes the item, which may then be another."""
        words, number_of = self._words, self._numbers.of
        lead = ["", "", "", *before]
        while lead[-1] in words.links:
            lead.pop()
        if (number := number_of(lead[-1])) is not None:
            *_, earliest, earlier = [each for each in lead[:-1] if each not in words.one]
            is_part = number_of(earlier) is not None or (earlier in words.joins and number_of(earliest) is not None)
            return 0 if is_part or earlier in words.hedges else number
        is_linked = len(lead) - 3 < len(before)
        harmless = [*words.one, *words.leads, *self._language.plain(seller).split()]
        if lead[-1][:1].isalpha() and not is_linked and not self._is_among(lead[-1], harmless):
            return None
        if lead[-1] in words.one:
            return 0 if is_plural else 1
        if self._language.grammar.counters and any(self._is_among(each, words.hedges) for each in after):
            return 0  # where the number follows the item, so does whatever puts it in doubt
        if (number := self._lone_number([*before, ",", *after])) is not None:
            return number
        return 0 if is_plural else 1

    def only_number(self, text: str) -> int:
        """0 if there is none, or more than one."""
        numbers = [number for token in self._tokens(text, ()) if (number := self._numbers.of(token)) is not None]
        return numbers[0] if len(numbers) == 1 else 0

    def read(self, text: str, names: Sequence[Name], seller: str) -> Order:
        tokens = list(self._tokens(text, names))
        asked: set[tuple[str, int]] = set()
        for end, token in enumerate(tokens):
            sort = [name for name in names if self._is_form_of(token, name.words[-1])]
            following = tokens[end + 1] if end + 1 < len(tokens) else ""
            goes_on = (token in name.words[:-1] and self._is_form_of(following, name.words[-1]) for name in names)
            if not sort or any(goes_on):
                continue
            start = end
            while start and any(self._is_among(tokens[start - 1], name.words[:-1]) for name in sort):
                start -= 1
            said = tokens[start:end]
            fitting = [name for name in sort if all(self._is_among(each, name.words) for each in said)]
            in_full = [name for name in fitting if all(self._is_among(each, said) for each in name.words[:-1])]
            wares = {name.ware for name in in_full or fitting}
            is_one = any(self._language.is_with_endings(token, name.words[-1]) for name in sort if not name.is_plural)
            amount = self._amount(tokens[:start], tokens[end + 1 :], not is_one, seller)
            is_clear = len(wares) == 1 and amount is not None and following not in self._words.after_another_item
            asked.add((wares.pop(), amount or 0) if is_clear else ("", 0))
        if not asked:
            number = self._lone_number(tokens)
            return Order(False, "", 1 if number is None else number)
        return Order(True, *(asked.pop() if len(asked) == 1 else ("", 0)))
