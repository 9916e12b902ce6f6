"""Tells when two words of one language are the same word."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from anima_engine.base import hangul
from anima_engine.base.words import folded, words_of
from anima_engine.game.languages.tables import Grammar

SEAM = "|"  # between the parts of a compound, in a name
_MOST_ENDINGS = 3  # on one word
_SHORTEST_STEM = 3
# A short word turns up inside others by chance, so the rest of the compound must then be a known word.
_LONG_WORD, _LONG_FRONT = 5, 4


@lru_cache(maxsize=8192)
def _stem(stemmer: str, word: str) -> str:
    import snowballstemmer  # only once someone speaks such a language

    stem: str = snowballstemmer.stemmer(stemmer).stemWord(word)
    return stem


class Language:
    def __init__(self, id: str, grammar: Grammar, names: Callable[[], Iterable[str]]) -> None:
        self.id, self.grammar = id, grammar
        self._names = names
        self._typed = [(folded(letter), folded(typed)) for letter, typed in (grammar.typed_as or {}).items()]
        self._fixed = {self.plain(word) for word in grammar.fixed_words or ()}
        # Each after a consonant, and after a vowel.
        self._endings = [(each.split("/")[0], each.split("/")[-1]) for each in map(self.plain, grammar.endings or ())]

    def plain(self, text: str) -> str:
        """The one spelling in which texts are compared."""
        text = folded(text)
        for letter, typed in self._typed:
            text = text.replace(letter, typed)
        return text

    def words(self, text: str) -> tuple[str, ...]:
        return words_of(self.plain(text))

    def is_written_in(self, word: str) -> bool:
        """Whether its letters give the language away."""
        script = self.grammar.script
        is_its_script = script is not None and unicodedata.name(word[0], "").startswith(script.upper())
        return is_its_script or any(letter in word for letter, _ in self._typed if not letter.isascii())

    def _stem(self, word: str) -> str:
        stemmer = self.grammar.stemmer
        return _stem(stemmer, word) if stemmer and len(word) >= _SHORTEST_STEM and word not in self._fixed else word

    def is_with_endings(self, said: str, word: str, most: int = _MOST_ENDINGS) -> bool:
        """Whether what was said is the word, with nothing but endings joined on."""
        if said == word or not most or not said.startswith(word) or word in self._fixed:
            return said == word
        longer = (word + hangul.fitting(word, *pair) for pair in self._endings)
        return any(self.is_with_endings(said, each, most - 1) for each in longer)

    def is_form_of(self, said: str, word: str) -> bool:
        if word in self._fixed:
            return said == word
        return self.is_with_endings(said, word) or (said[0] == word[0] and self._stem(said) == self._stem(word))

    @cached_property
    def _known_stems(self) -> frozenset[str]:
        return frozenset(self._stem(word) for name in self._names() for word in self.words(name))

    def _is_known(self, part: str) -> bool:
        return any(self._stem(each) in self._known_stems for each in (part, part.removesuffix("s")))

    def front_of(self, said: str, word: str) -> str:
        """If what was said is a compound that ends in the word: what comes before it."""
        if word in self._fixed or not (self.grammar.compounds or self._endings):
            return ""
        is_long = self.grammar.compounds and len(word) >= _LONG_WORD
        for seam in range(1, len(said)):
            front, back = said[:seam], said[seam:]
            if self.is_form_of(back, word) and ((is_long and seam >= _LONG_FRONT) or self._is_known(front)):
                return front
        return ""

    def _holds(self, said: str, word: str) -> bool:
        if self.is_form_of(said, word) or self.front_of(said, word):
            return True
        is_in_front = self.grammar.compounds and word not in self._fixed and said.startswith(word)
        back = said.removeprefix(word)
        return bool(is_in_front) and (self._is_known(back) or self._is_known(back.removeprefix("s")))

    def find(self, said: Sequence[str], phrase: Sequence[str], is_open: bool) -> tuple[int, int] | None:
        """From which word, and up to which. `is_open` means that anything may be joined on to the phrase's end."""
        ends_with = str.startswith if is_open else self._holds
        is_spacing_free = self.grammar.compounds or self._endings
        *firsts, last = phrase
        for start in range(len(said)):
            *before, end = said[start : start + len(phrase)]
            if len(before) == len(firsts) and all(map(self.is_form_of, before, firsts)) and ends_with(end, last):
                return start, start + len(phrase)
            if firsts and is_spacing_free and ends_with(said[start], "".join(phrase)):
                return start, start + 1
        return None

    def joined(self, parts: Iterable[str]) -> str:
        """A line, in which a pair of endings such as 이/가 after a blank becomes the one that fits."""
        line = ""
        pairs = sorted((each for each in self.grammar.endings or () if "/" in each), key=len, reverse=True)
        for part in (unicodedata.normalize("NFC", each) for each in parts):  # a client cannot draw loose accents
            if pair := next((each for each in pairs if part.startswith(each)), None):
                part = hangul.fitting(line, *pair.split("/", 1)) + part.removeprefix(pair)
            line += part
        return line
