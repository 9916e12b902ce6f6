"""The types of values, and the tables in which facts and functions are declared."""

from collections.abc import Callable
from typing import Any, NamedTuple, NotRequired, TypedDict, TypeVar, Unpack

from anima_engine.conditions.phrases import Phrase, Unit

F = TypeVar("F", bound=Callable[..., Any])

NUMBER = "number"
FLAG = "flag"
TEXT = "text"
THING = "thing"
LIST, MAP = "list", "map"
# What a memory with `per` holds under one key, as against its bare value. `split_memory` reads that memory's type.
ENTRY = "entry"
PERSON = "person"  # a memory's `type` or `per`. To a condition, it is a thing
# The entries of a list such as [1, 'a'], and those of an empty one.
MIXED, NOTHING = "mixed", "nothing"
# The type of a name whose declaration has a mistake of its own.
BROKEN = "?"
# Values of these types are ids in the content. Two types joined by `|` mean either.
ID_TYPES = (
    "item",
    "recipe",
    "place",
    "tag",
    "resource",
    "vendor",
    "creature",
    "rule",
    "procedure",
    "label",
    "skill",
    "spell",
    "interaction",
)
_WORDS = {
    NUMBER: "a number",
    FLAG: "true or false",
    TEXT: "text",
    THING: "a thing in the world",
    ENTRY: "a memory of one person, as in memory.NAME[guest]",
    MIXED: "a value that can be of several types",
    "item": "an item",
    "interaction": "an interaction",
    "tag": "a kind of place",
    "label": "a menu label",
}


class ConditionError(ValueError):
    """A condition has no value just now."""


# What evaluating a checked condition can raise.
FAULTS = (ArithmeticError, LookupError, ValueError)


class Fact(NamedTuple):
    type: str
    about: str
    # Attributes to follow from the context, or a function of it.
    read: tuple[str, ...] | Callable[[Any], Any]
    phrase: Phrase


class Family(NamedTuple):
    """Facts such as `pack.<item>`, whose second word is a name from the content."""

    names: str  # the kind of name
    type: str  # empty where each name declares its own
    about: str
    read: tuple[str, ...] | Callable[[Any, str], Any]
    phrase: Phrase


class Function(NamedTuple):
    takes: tuple[str, ...]
    gives: str
    about: str
    call: Callable[..., Any]  # receives the context first
    phrase: Phrase
    optional: int  # how many of the last arguments may be left out
    words: tuple[str, ...] = ()  # texts that mean something to it, so that a slip for one is a mistake


class Wording(TypedDict):
    """The parts of a `Phrase`."""

    says: str
    unit: NotRequired[Unit]
    if_any: NotRequired[str]
    compared: NotRequired[str]
    named: NotRequired[str]
    found: NotRequired[str]


class Vocabulary:
    # From the context, a memory's name and a person. What it gives has a `value`.
    read_entry: Callable[[Any, str, Any], Any]

    def __init__(self) -> None:
        self.facts: dict[str, Fact] = {}
        self.families: dict[str, Family] = {}
        self.functions: dict[str, Function] = {}

    def roots(self) -> list[str]:
        """The words that a fact can start with."""
        return list(dict.fromkeys([*(name.partition(".")[0] for name in self.facts), *self.families]))

    def stored(self, name: str, type: str, about: str, **wording: Unpack[Wording]) -> None:
        """A fact that the context holds under the same name."""
        self.facts[name] = Fact(type, about, tuple(name.split(".")), Phrase(**wording).check(name, type, 0))

    def fact(self, name: str, type: str, **wording: Unpack[Wording]) -> Callable[[F], F]:
        def declare(read: F) -> F:
            self.facts[name] = Fact(type, read.__doc__ or "", read, Phrase(**wording).check(name, type, 0))
            return read

        return declare

    def family(
        self,
        name: str,
        names: str,
        type: str,
        about: str,
        read: tuple[str, ...] | Callable[[Any, str], Any],
        **wording: Unpack[Wording],
    ) -> None:
        self.families[name] = Family(names, type, about, read, Phrase(**wording).check(name, type, 1))

    def function(
        self, *takes: str, gives: str, name: str = "", words: tuple[str, ...] = (), **wording: Unpack[Wording]
    ) -> Callable[[F], F]:
        def declare(call: F) -> F:
            called, optional = name or call.__name__, len(call.__defaults__ or ())
            phrase = Phrase(**wording).check(called, gives, len(takes))
            self.functions[called] = Function(takes, gives, call.__doc__ or "", call, phrase, optional, words)
            return call

        return declare


def list_of(element: str) -> str:
    return f"list of {element}"


def element_of(type: str) -> str | None:
    return type.removeprefix("list of ") if type.startswith("list of ") else None


def memory_type_of(type: str, per: str) -> str:
    """From the keys of its declaration."""
    held = THING if type == PERSON else type
    return f"{held} per {per}" if per else held


def split_memory(type: str) -> tuple[str, str]:
    """The types of a memory's values and of its keys. The second is empty if it holds only one value."""
    held, _, per = type.partition(" per ")
    return held, THING if per == PERSON else per


def describe(type: str) -> str:
    if "|" in type:
        return " or ".join(map(describe, type.split("|")))
    if (element := element_of(type)) is not None:
        plural = "lists" if element_of(element) else "mixed values" if element == MIXED else f"{element}s"
        return f"a list of {plural}" if element != NOTHING else "an empty list"
    return _WORDS.get(type, f"a {type}")
