"""Puts names, amounts and phrases in the words of one language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce

from anima_engine.base.words import in_words, words_of
from anima_engine.game.languages.language import SEAM
from anima_engine.game.languages.phrasebook import Phrasebook
from anima_engine.game.languages.tables import ENGLISH

BLANK = re.compile(r"\{([^{}]*)\}")


def town_id(town: str) -> str:
    return "_".join(words_of(town.replace("'", "")))


class Voice:
    def __init__(self, book: Phrasebook, languages: Sequence[str]) -> None:
        """What the first of the `languages` lacks is said in the next."""
        self._book, self._languages = book, languages
        self.language = book.languages[languages[0]]

    def _lines(self, phrase: str) -> list[str]:
        by_language = self._book.phrases[phrase]
        return next((by_language[id] for id in (*self._languages, ENGLISH, *by_language) if id in by_language), [""])

    def _filled(self, line: str, blank: Callable[[str], object]) -> str:
        return self.language.joined(str(blank(it)) if at % 2 else it for at, it in enumerate(BLANK.split(line)))

    def says(self, phrase: str, **blanks: object) -> str:
        return self._filled(self._lines(phrase)[0], lambda name: blanks.get(name, ""))

    def translations(self, text: str, blank: Callable[[str], object]) -> list[str]:
        """The ways to say a text. One that is in no phrase stays as it is."""
        phrase = self._book.phrase_behind(text)
        if not phrase or text in self._lines(phrase):
            return [self.language.joined([text])]
        return [self._filled(line, blank) for line in self._lines(phrase)]

    def _entry(self, id: str) -> list[str]:
        return [each.replace(SEAM, "") for each in self._book.names.get(id, {}).get(self.language.id, ())]

    def _pieces(self, words: Sequence[str]) -> Iterator[list[str]]:
        """The entries for the longest stretches of an id that have one. A word that has none stands for itself."""
        start = 0
        while start < len(words):
            entries = ((end, self._entry("_".join(words[start:end]))) for end in range(len(words), start, -1))
            start, entry = next((each for each in entries if each[1]), (start + 1, [words[start]]))
            yield entry

    def _forms(self, id: str) -> list[str]:
        """As in `spoken_names`. A name that is not there is put together from those of its words that are."""
        if entry := self._entry(id):
            return entry
        words = in_words(id).split()
        if (pieces := list(self._pieces(words))) == [[word] for word in words]:
            return [in_words(id)]
        *firsts, last = pieces
        front = "".join(each[0] + (self.language.grammar.joins_names_with or " ") for each in firsts)
        return [front + last[0], *last[1:]] if self.language.grammar.counters else [front + each for each in last]

    def name(self, id: str) -> str:
        return self._forms(id)[0]

    def place(self, id: str, towns: Iterable[str]) -> str:
        """A place in or near a town has an id that starts with the town's."""
        town = max((each for each in towns if id.startswith(f"{town_id(each)}_")), default="")
        rest = id.removeprefix(f"{town_id(town)}_")
        if not town or self._entry(id) or self.name(rest) == in_words(rest):
            return self.name(id)
        return self.says("place_in_town", place=self.name(rest), town=(self._entry(town_id(town)) or [town])[0])

    def amount(self, item: str, amount: int) -> str:
        one, *others = self._forms(item)
        if counters := self.language.grammar.counters:
            return self.says("amount_of", amount=amount, item=one, counter=(others or counters)[0])
        return self.says("amount_of", amount=amount, item=others[0] if others and amount != 1 else one)

    def goods(self, goods: Mapping[str, int]) -> str:
        amounts = [self.amount(item, amount) for item, amount in goods.items()] or [""]
        return reduce(lambda first, second: self.says("one_and_another", first=first, second=second), amounts)
