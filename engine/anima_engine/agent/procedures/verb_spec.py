"""How a verb is declared.

A syntax is words and blanks: `sell {goods:item} [keeping {keep:amount}]`. Square brackets mark what may be left
out, and `a/an` a choice of words. The function receives the run, then one value for each blank, in order.

The kind of a blank is a type from the conditions' vocabulary, or one of these:

    amount      a whole number, written as one word or in brackets
    duration    milliseconds
    condition   a function that tests it afresh
    speech      the variants of a line, each a list of parts
    arguments   values for a procedure
    value       a value for the memory named in the same sentence
    new TYPE    a name that the sentence gives to something
    memory, procedure, word    a bare name

A verb with a `body` also receives its step, before the values, to reach the steps under it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from anima_engine.agent.actions.outcomes import Coroutine

Perform = TypeVar("Perform", bound=Callable[..., Coroutine | None])
BLANK = re.compile(r"\{(\w+):([^}]+)\}")


class Slot(NamedTuple):
    name: str
    kind: str
    optional: bool

    @property
    def is_word(self) -> bool:
        return self.kind in ("memory", "procedure", "word") or self.kind.startswith("new ")


class VerbSpec(NamedTuple):
    name: str
    syntax: str
    slots: tuple[Slot, ...]
    about: str
    perform: Callable[..., Coroutine | None]
    body: str  # what goes under it: "steps", "outcomes" or nothing
    moves: bool  # so it cannot be done meanwhile
    continues: bool  # it belongs with the step before, so nothing may cut in between

    @property
    def usage(self) -> str:
        return BLANK.sub(lambda blank: blank[1].upper(), self.syntax) + (":" if self.body else "")


VERBS: dict[str, VerbSpec] = {}


def verb(syntax: str, *, body: str = "", moves: bool = False, continues: bool = False) -> Callable[[Perform], Perform]:
    def declare(perform: Perform) -> Perform:
        slots = tuple(
            Slot(blank[1], blank[2], syntax.count("[", 0, blank.start()) > syntax.count("]", 0, blank.start()))
            for blank in BLANK.finditer(syntax)
        )
        name = perform.__name__.rstrip("_")
        VERBS[name] = VerbSpec(name, syntax, slots, perform.__doc__ or "", perform, body, moves, continues)
        return perform

    return declare
