"""Writes out the rules of a rule file that `takes` values, with the values of one use in place of each `$name`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from anima_engine.base import limits
from anima_engine.base.diagnostics import AlreadyReported, Mistake, Span, did_you_mean
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import typed_value
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.compiler.source.nodes import Map, Seq, Text, section, texts_at
from anima_engine.conditions.vocabulary import NUMBER, describe, element_of

BLANK = re.compile(r"\$(\$|[A-Za-z_]\w*)")
Values = Mapping[str, str | list[str]]


def checked_values(file: Text, takes: Mapping[str, str], given: Map, catalogue: Catalogue) -> Values:
    """`file` is the rule file's name, where it is used. A list that is left out is empty."""
    if given.faulty:
        raise AlreadyReported
    for name in (each for each in given if each not in takes):
        advice = did_you_mean(name, takes, "" if takes else "That rule file takes no values, so remove this.")
        raise Mistake(name.span, "wrong-arguments", f"`{file}` takes no `{name}`.", advice)
    values: dict[str, str | list[str]] = {}
    for name, type in takes.items():
        element, written = element_of(type), texts_at(given, name)
        if not element and name not in given:
            advice = f"Give it {describe(type)}, as in {{file: {file}, with: {{{name}: ...}}}}."
            raise Mistake(file.span, "wrong-arguments", f"`{file}` must be given `{name}`.", advice)
        if not element and isinstance(given[name], Seq):
            advice = f"Give one, and use `{file}` again for each of the others."
            raise Mistake(given.spans[name], "wrong-type", f"`{name}` is {describe(type)}, not a list.", advice)
        for text in written:
            is_a_plain_number = (element or type) == NUMBER and re.fullmatch(r"-?[0-9.]+", text.raw)
            if not is_a_plain_number:
                typed_value(text, text.span, element or type, catalogue)
        values[name] = [*map(str, written)] if element else str(written[0])
    return values


class Filled(Text):
    """A text with its blanks filled, whose mistakes are still found where they were typed."""

    template: Text
    origins: list[int]  # where in the template each character comes from

    def locate(self, offset: int) -> Span:
        return self.template.locate(self.origins[min(offset, len(self))])

    def width(self, start: int, end: int) -> int:
        """0 if a blank is in it, so that no fix writes over one."""
        is_as_typed = self.template[self.origins[start] : self.origins[min(end, len(self))]] == self[start:end]
        return super().width(start, end) if is_as_typed else 0


class Filler:
    """For one use of a rule file."""

    def __init__(self, at: Span, values: Values) -> None:
        self._at, self._values = at, values
        self._characters = 0

    def rules(self, name: Text, rule: Map) -> Iterator[tuple[Text, Map]]:
        """One, or one for each entry of a list. Each stands where the file is used, which tells it from its twins."""
        if "for_each" in rule.faulty or section(rule, "for_each").faulty:
            raise AlreadyReported
        for values in self._rounds(section(rule, "for_each")):
            filled = self._text(name, values)
            if "[" in filled:
                advice = "Add `for_each: {entry: LIST}` to the rule, and write `$entry` in its name."
                raise Mistake(name.span, "wrong-type", "A whole list cannot be part of a rule's name.", advice)
            for entry in section(rule, "for_each"):
                if entry not in BLANK.findall(name):
                    message = "All the rules that this makes would have the same name."
                    raise Mistake(name.span, "repeated-name", message, f"Put `${entry}` in the name.")
            yield Text.at(re.sub(r"\W", "_", filled), self._at, ""), self._filled(rule, values)

    def _rounds(self, for_each: Map) -> list[Values]:
        for entry, name in for_each.items():  # there is one at most
            if not isinstance(listed := self._values.get(name), list):
                lists = (each for each, value in self._values.items() if isinstance(value, list))
                advice = did_you_mean(name, lists, f"Add it under `takes`, as in `{name.lstrip('$')}: list of item`.")
                raise Mistake(name.span, "unknown-name", f"This file takes no list called `{name}`.", advice)
            return [{**self._values, entry: each} for each in listed]
        return [self._values]

    def _filled(self, written: Any, values: Values) -> Any:
        self._count(1)
        if isinstance(written, Map):
            kept = written.changed({}, without=("for_each", "about"))
            return kept.changed({key: self._filled(each, values) for key, each in kept.items()})
        if isinstance(written, Seq):
            return Seq(written.span, [self._filled(each, values) for each in written], written.spans)
        return self._text(written, values) if isinstance(written, Text) else written

    def _text(self, template: Text, values: Values) -> Text:
        self._count(len(template))
        origins: list[int] = []
        copied = 0

        def fill(blank: re.Match[str]) -> str:
            nonlocal copied
            if (value := "$" if blank[1] == "$" else values.get(blank[1])) is None:
                advice = did_you_mean(blank[0], (f"${each}" for each in values), "Or add it under `takes`.")
                at = template.locate(blank.start())
                raise Mistake(at, "unknown-name", f"This file takes no `{blank[1]}`.", advice)
            words = value if isinstance(value, str) else f"[{', '.join(value)}]"
            self._count(len(words))
            origins.extend([*range(copied, blank.start()), *(blank.start() for _ in words)])
            copied = blank.end()
            return words

        filled = Filled(BLANK.sub(fill, template))
        if not copied:
            return template
        if template.span.file.startswith(BUNDLED_PREFIX):  # then only the values can be at fault
            return Text.at(filled, self._at, "")
        filled.span, filled.raw = template.span, template.raw
        filled.template, filled.origins = template, [*origins, *range(copied, len(template) + 1)]
        return filled

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > limits.FILLED_CHARACTERS:
            message = f"With these values, the rules pass the limit of {limits.FILLED_CHARACTERS:,} characters."
            raise Mistake(self._at, "past-limit", message, "Use shorter lists, or fewer rules in that file.")
