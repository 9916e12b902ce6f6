"""Reads which item a customer asks for, and how many. Whatever could be taken in two ways is left in doubt."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

_TOKEN = re.compile(r"(?<![\w-])-?\d+(?:[.,/-]\d+)*|\d+|[^\W\d_]+(?:'[^\W\d_]+)?|[^\w\s]")
_WHOLE = re.compile(r"\d{1,6}|\d{1,3}(,\d{3})")
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_NUMBERS = {
    **{word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    "dozen": 12,
    "thousand": 1_000,
}
# Words that may stand just before an item without describing it. The first sort may also follow its number.
_LINKS = {"x", "of", "the", "your", "thy", "those", "these", "more"}
_ONE = {"a", "an", "another"}
_LEADS = {"buy", "sell", "want", "need", "take", "have", "like", "get", "me", "for", "that", "this", "please", "some"}
_JOINS, _HEDGES = {"-", "to", "and"}, {"or", "half", "than", "not"}  # as in "2 to 3", and "more than 2"


class Order(NamedTuple):
    names_a_ware: bool  # or something of the same sort
    item: str  # empty if in doubt, or not among the wares
    amount: int  # 0 if in doubt


def _number(token: str) -> int | None:
    """0 for one that is no count, such as 1.5 or 2-3."""
    if token[-1:].isdecimal():
        return int(token.replace(",", "")) if _WHOLE.fullmatch(token) else 0
    return _NUMBERS.get(token)


def _is_form_of(token: str, word: str) -> bool:
    return token in (word, f"{word}s", f"{word}es", f"{word[:-1]}ies", re.sub("fe?$", "ves", word))


def _lone_number(tokens: list[str]) -> int | None:
    """As in "shields, 2 please", but not "I have 100 gold"."""
    numbers = [
        0 if earlier in ("for", "at", "have", "got") else number  # perhaps a price
        for earlier, token, later in zip(["", *tokens], tokens, [*tokens[1:], "."], strict=False)
        if (number := _number(token)) is not None and (later in ("please", "of", "or", "to") or not later.isalpha())
    ]
    return None if not numbers else numbers[0] if len(numbers) == 1 else 0


def _amount(before: list[str], after: list[str], is_plural: bool, seller: str) -> int | None:
    """0 if in doubt. None if a word that is not understood describes the item, which may then be another."""
    lead = ["", "", "", *before]
    while lead[-1] in _LINKS:
        lead.pop()
    if (number := _number(lead[-1])) is not None:
        *_, earliest, earlier = [each for each in lead[:-1] if each not in _ONE]
        is_part = _number(earlier) is not None or (earlier in _JOINS and _number(earliest) is not None)
        return 0 if is_part or earlier in _HEDGES else number
    is_linked = len(lead) - 3 < len(before)
    if lead[-1][:1].isalpha() and not is_linked and lead[-1] not in {*_ONE, *_LEADS, *seller.casefold().split()}:
        return None
    if lead[-1] in _ONE:
        return 0 if is_plural else 1
    if (number := _lone_number([*before, ",", *after])) is not None:
        return number
    return 0 if is_plural else 1


def read_order(text: str, wares: Collection[str], seller: str) -> Order:
    """`wares` are ids such as heal_potion, of which a customer must say at least the last word."""
    tokens = _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold())
    asked: set[tuple[str, int]] = set()
    names = {ware: ware.split("_") for ware in wares}
    for end, token in enumerate(tokens):
        sort = {ware: words for ware, words in names.items() if _is_form_of(token, words[-1])}
        following = tokens[end + 1] if end + 1 < len(tokens) else ""
        if not sort or any(token in words[:-1] and _is_form_of(following, words[-1]) for words in names.values()):
            continue
        start = end
        while start and any(tokens[start - 1] in words[:-1] for words in sort.values()):
            start -= 1
        said = set(tokens[start:end])
        fitting = [ware for ware, words in sort.items() if said <= set(words)]
        fitting = [ware for ware in fitting if said == set(sort[ware][:-1])] or fitting
        is_plural = all(token != words[-1] for words in sort.values())
        amount = _amount(tokens[:start], tokens[end + 1 :], is_plural, seller)
        is_clear = len(fitting) == 1 and amount is not None and following != "of"
        asked.add((fitting[0], amount or 0) if is_clear else ("", 0))
    if not asked:
        number = _lone_number(tokens)
        return Order(False, "", 1 if number is None else number)
    return Order(True, *(asked.pop() if len(asked) == 1 else ("", 0)))
