"""The phrase tables, and what can be understood with them. Characters share one, so each text is read only once."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from unicodedata import normalize

from anima_engine.base.words import first_place, words_of
from anima_engine.game.languages.language import SEAM, Language
from anima_engine.game.languages.orders import Name, Order, OrderReader
from anima_engine.game.languages.tables import ENGLISH, Grammar, Table

NAMED = re.compile(r"<([A-Za-z_][A-Za-z0-9_]*)>")  # a line that stands for a phrase
_OPEN = "*"
_SENTENCE = re.compile(r"[{.!?]")


class Phrasebook:
    def __init__(self, languages: dict[str, Grammar], phrases: Table, names: Table) -> None:
        self.phrases, self.names = phrases, names
        self.languages = {id: Language(id, each, partial(self._names_in, id)) for id, each in languages.items()}
        self.language_of = lru_cache(maxsize=1024)(self._language_of)
        self.find = lru_cache(maxsize=8192)(self._find)
        self.order_in = lru_cache(maxsize=1024)(self._order_in)
        self._reader = lru_cache(maxsize=None)(lambda language: OrderReader(self.languages[language]))

    def names_for(self, id: str, language: str) -> list[str]:
        """For one, for several, and any others. A language with counters has the counter in the second place."""
        names = self.names.get(id, {}).get(language, [])
        return names[:1] + names[2:] if self.languages[language].grammar.counters else names

    def _names_in(self, language: str) -> Iterator[str]:
        return (name for id in self.names for name in self.names_for(id, language))

    def _vocabulary(self, language: Language) -> Iterator[str]:
        grammar = language.grammar
        yield from (*(grammar.common_words or ()), *(grammar.numbers or ()))
        for name in self._names_in(language.id):
            yield from (name, name.replace(SEAM, ""))
        # Sentences have too many small words that are another language's too.
        wordings = (each for phrase in self.phrases.values() for each in phrase.get(language.id, ()))
        yield from (each for each in wordings if not _SENTENCE.search(each))
        if language.id == ENGLISH:
            yield from self.names

    @cached_property
    def _vocabularies(self) -> dict[str, frozenset[str]]:
        """A language with a script of its own needs none, unless another shares that script."""
        scripts = Counter(each.grammar.script for each in self.languages.values())
        unmarked = (it for it in self.languages.values() if not it.grammar.script or scripts[it.grammar.script] > 1)
        return {each.id: frozenset(each.words(" ".join(self._vocabulary(each)))) for each in unmarked}

    def _language_of(self, text: str) -> str:
        """Empty if the text does not tell."""
        scores: Counter[str] = Counter()
        for id, language in self.languages.items():
            known = self._vocabularies.get(id, ())
            scores[id] = sum(language.is_written_in(word) + (language.plain(word) in known) for word in words_of(text))
        (best, most), *others = scores.most_common(2)
        return best if most > (others[0][1] if others else 0) else ""

    def script_of(self, text: str) -> str:
        """The language whose own script a text is written in, if any."""
        marked = (each for each in self.languages.values() if each.grammar.script)
        return next((each.id for each in marked if any(map(each.is_written_in, words_of(text)))), "")

    def _places(self, text: str, words: str, language: str) -> Iterator[tuple[int, int] | None]:
        ways = [(language, words.rstrip(_OPEN))]
        ways += [(id, each) for id, listed in self.phrases.get(words, {}).items() for each in listed]
        for id, way in ways:
            if (start := first_place(words_of(text), words_of(way))) is not None:
                yield start, start + len(words_of(way))
            if id == language and (phrase := self.languages[id].words(way)):
                yield self.languages[id].find(self.languages[id].words(text), phrase, way.endswith(_OPEN))

    def _find(self, text: str, words: str, language: str) -> tuple[int, int] | None:
        """`words` are a phrase's name, or the words themselves. `language` is what the text is taken to be in."""
        return min(filter(None, self._places(text, words, language)), key=lambda at: (at[0], -at[1]), default=None)

    def number_in(self, text: str, language: str) -> int:
        return self._reader(language).only_number(text)

    def _order_in(self, text: str, wares: tuple[str, ...], seller: str, language: str) -> Order:
        """Anyone may know an item only by its English name."""
        words = self.languages[language].words
        has_plurals = not self.languages[language].grammar.counters
        names = [
            Name(ware, words(name), has_plurals and index == 1)
            for ware in wares
            for index, name in enumerate(self.names_for(ware, language))
            if words(name)
        ]
        names += [Name(ware, words(ware)) for ware in wares if words(ware)]
        order = self._reader(language).read(text, names, seller)
        if order.names_a_ware or language == ENGLISH:
            return order
        in_english = self._order_in(text, wares, seller, ENGLISH)
        return in_english if in_english.names_a_ware else order

    @cached_property
    def _by_line(self) -> dict[str, str]:
        lines = ((line, id) for id in sorted(self.phrases) for each in self.phrases[id].values() for line in each)
        return {normalize("NFC", line): id for line, id in lines if "{" not in line}

    def phrase_behind(self, text: str) -> str:
        """The phrase that a text names, or of which it is a line word for word. Empty if there is none."""
        named = NAMED.fullmatch(text)
        return named[1] if named and named[1] in self.phrases else self._by_line.get(normalize("NFC", text), "")
