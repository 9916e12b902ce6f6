"""How a verb is declared.

A syntax is words and blanks: `sell {goods:item} [keeping {keep:amount}]`. Square brackets mark what may be left
out, and `a/an` a choice of words. The function receives the run, then one value for each blank, in order.

The kind of a blank is a type from the conditions' vocabulary, or one of these:

    amount      a whole number, written as one word or in brackets
    duration    milliseconds
    condition   a function that tests it afresh
    speech      the variants of a line, each a list of parts
    pattern     words to look for, whose blanks give names to values. `base/patterns.py` reads it
    arguments   values for a procedure
    value       a value for the memory named in the same sentence
    new TYPE    a name that the sentence gives to something
    memory, procedure, word    a bare name

A verb with a `body` also receives its step, before the values, to reach the steps under it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from anima_engine.agent.core.outcomes import Coroutine

Perform = TypeVar("Perform", bound=Callable[..., Coroutine | None])
BLANK = re.compile(r"\{(\w+):([^}]+)\}")


class Slot(NamedTuple):
    name: str
    kind: str
    optional: bool

    @property
    def is_word(self) -> bool:
        return self.kind in ("memory", "procedure", "word") or self.kind.startswith("new ")


# Where goods come from, or go to.
VENDOR = "vendor"
BANK = "bank"
GROUND = "ground"
CORPSE = "the dead"
CONTAINER = "container"
PERSON = "person"
# What a blank can say about where to go.
PLACE = "place"
KIND_OF_PLACE = "kind of place"
SELLER = "seller"
STATIONS = "stations"


class Flow(NamedTuple):
    """Goods that pass between the backpack and somewhere else."""

    goods: str  # the blank that names them
    other_end: str
    level: str = ""  # the blank that says how many the backpack then holds


class Heading(NamedTuple):
    blank: str
    towards: str


class Traits(NamedTuple):
    """What the compiler and the linter need to know of a verb. Text is the name of a blank."""

    moves: bool = False  # so it cannot be done meanwhile
    waits: bool = False  # it does nothing but let time pass
    speaks: bool = False
    is_generated: bool = False  # the compiler writes it, so an editor does not offer it
    is_quiet: bool = False  # it neither waits nor asks anything of the server
    is_for_players: bool = False  # only a scenario's scripted player has it
    attends: bool = False  # it may wait on a person, with `Run.attend`
    exerts: bool = False  # it fights, casts or uses a skill
    heads_for: Heading | None = None
    gains: Flow | None = None
    spends: Flow | None = None
    needs: str = ""  # an item that the character must have
    uses: str = ""  # an item that it sets to work, which may wear it out
    aims_at: str = ""  # what it uses that item on
    invokes: str = ""  # a spell or a skill
    makes: str = ""  # a recipe
    performs: str = ""  # an interaction
    finds: str = ""  # a kind of thing nearby
    names_one_of: str = ""  # what the name that it gives stands for
    remembers: str = ""  # a memory that it sets

    @property
    def is_work(self) -> bool:
        return bool(self.exerts or self.gains or self.spends or self.uses or self.makes)


PLAIN = Traits()
MOVES = Traits(moves=True)
QUIET = Traits(is_quiet=True)
SPEAKS = Traits(speaks=True, is_quiet=True)


class VerbSpec(NamedTuple):
    name: str
    syntax: str
    slots: tuple[Slot, ...]
    about: str
    perform: Callable[..., Coroutine | None]
    body: str  # what goes under it: "steps", "outcomes", "answers" or nothing
    traits: Traits
    continues: bool  # it belongs with the step before, so nothing may cut in between

    @property
    def usage(self) -> str:
        return BLANK.sub(lambda blank: blank[1].upper(), self.syntax) + (":" if self.body else "")


VERBS: dict[str, VerbSpec] = {}


def verb(
    syntax: str, traits: Traits = PLAIN, *, body: str = "", continues: bool = False
) -> Callable[[Perform], Perform]:
    def declare(perform: Perform) -> Perform:
        slots = tuple(
            Slot(blank[1], blank[2], syntax.count("[", 0, blank.start()) > syntax.count("]", 0, blank.start()))
            for blank in BLANK.finditer(syntax)
        )
        name = perform.__name__.rstrip("_")
        VERBS[name] = VerbSpec(name, syntax, slots, perform.__doc__ or "", perform, body, traits, continues)
        return perform

    return declare
