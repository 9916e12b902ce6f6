"""Finds whole words and phrases in what people say, in any script and letter case, and puts ids and lists in words."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

# These put no spaces between words, so a word may begin at any letter.
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


@lru_cache(maxsize=1024)
def _spaced(text: str) -> str:
    """Its words, with one space before and after each."""
    # Turkish İ folds to an i with a second dot.
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).replace("i\u0307", "i")
    words: list[str] = []
    is_open = is_unspaced = False
    for character in folded:
        category = unicodedata.category(character)[0]
        if category in "LN":
            was_unspaced, is_unspaced = is_unspaced, unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS)
            words.append(character if is_open and not (was_unspaced or is_unspaced) else f" {character}")
            is_open = True
        elif category == "M" and is_open:  # an accent or a vowel sign
            words.append(character)
        else:
            is_open = False
    return "".join(words) + " "


@lru_cache(maxsize=4096)
def has_phrase(text: str, phrase: str) -> bool:
    return _spaced(phrase) != " " and _spaced(phrase) in _spaced(text)


@lru_cache(maxsize=4096)
def starts_with_phrase(text: str, phrase: str) -> bool:
    return _spaced(phrase) != " " and _spaced(text).startswith(_spaced(phrase))


def in_words(id: str) -> str:
    """An id as one would say it. A found place's id ends in its position, which nobody would."""
    return re.sub(r"(_at)?(_[0-9]+)+$", "", id).removeprefix("found_").replace("_", " ")


def goods_in_words(goods: Mapping[str, int]) -> str:
    return " and ".join(f"{amount} {in_words(item)}" for item, amount in goods.items())


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def first_few(names: list[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
