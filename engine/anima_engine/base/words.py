"""Finds whole words and phrases in what people say, in any script and letter case, and puts ids and lists in words."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from anima_engine.base.hangul import is_syllable

# These put no spaces between words, so a word may begin at any letter.
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


def folded(text: str) -> str:
    """Without capitals, and the same however its accents and syllables are encoded."""
    # Turkish İ folds to an i with a second dot.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).replace("i\u0307", "i")


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Korean joins its particles to foreign names and to digits too, so a word ends where the script changes."""
    if text.isascii():
        return tuple(re.findall("[a-z0-9]+", text.lower()))
    words: list[str] = []
    is_open = is_unspaced = False
    for character in folded(text):
        category = unicodedata.category(character)[0]
        if category in "LN":
            was_unspaced, is_unspaced = is_unspaced, unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS)
            goes_on = is_open and not (was_unspaced or is_unspaced) and is_syllable(character) == is_syllable(words[-1])
            words.append(words.pop() + character if goes_on else character)
            is_open = True
        elif category == "M" and is_open:  # an accent or a vowel sign
            words[-1] += character
        else:
            is_open = False
    return tuple(words)


def first_place(said: Sequence[str], phrase: Sequence[str]) -> int | None:
    """How many words come before the phrase."""
    starts = range(len(said)) if phrase else ()
    return next((start for start in starts if said[start : start + len(phrase)] == phrase), None)


@lru_cache(maxsize=4096)
def has_phrase(text: str, phrase: str) -> bool:
    return first_place(words_of(text), words_of(phrase)) is not None


@lru_cache(maxsize=4096)
def starts_with_phrase(text: str, phrase: str) -> bool:
    return first_place(words_of(text), words_of(phrase)) == 0


def in_words(id: str) -> str:
    """An id as one would say it. A found place's id ends in its position, which nobody would."""
    return re.sub(r"(_at)?(_[0-9]+)+$", "", id).removeprefix("found_").replace("_", " ")


def goods_in_words(goods: Mapping[str, int]) -> str:
    return " and ".join(f"{amount} {in_words(item)}" for item, amount in goods.items())


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def first_few(names: list[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
