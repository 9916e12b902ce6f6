"""What is known of a value before it is worked out: its type, how large it can be, and the same of its parts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce

from anima_engine.base import limits
from anima_engine.conditions.vocabulary import ID_TYPES, LIST, MAP, MIXED, NOTHING, TEXT, element_of, list_of

# Stands for each position or key that is not written out.
ANYWHERE = ""
# What a text fact is taken to hold: about the longest line of speech.
_TEXT_LENGTH = 256


@dataclass(frozen=True, eq=False)
class Shape:
    kind: str  # list, map, or the type of a single value
    length: int = 0  # at most: the entries of a list or a map, the characters of text
    parts: Mapping[str, "Shape"] = field(default_factory=dict)  # by the `repr` of a position or a key
    keys: "Shape | None" = None

    @cached_property
    def element(self) -> "Shape":
        """What any entry of a list, or any value of a map, may be."""
        return either(self.parts.values())

    @property
    def key(self) -> "Shape":
        return self.keys or UNKNOWN

    @cached_property
    def type(self) -> str:
        return list_of(self.element.type) if self.kind == LIST else self.kind

    @cached_property
    def depth(self) -> int:
        return max((part.depth for part in self.parts.values()), default=0) + (self.kind in (LIST, MAP))

    @cached_property
    def weight(self) -> int:
        """The operations that it takes to go through all of it."""
        if self.kind == MIXED:
            return self.length
        if self.kind == TEXT:
            return 1 + self.length // (2 * _TEXT_LENGTH)
        return 1 + sum(part.weight * (max(self.length, 1) if at == ANYWHERE else 1) for at, part in self.parts.items())

    @property
    def is_mixed(self) -> bool:
        """Whether values of several types meet anywhere in it."""
        return MIXED in (self.kind, self.key.kind) or (bool(self.parts) and self.element.is_mixed)

    def at(self, place: str) -> "Shape":
        if place == ANYWHERE or place not in self.parts:
            return self.element
        return either((self.parts[place], self.parts.get(ANYWHERE, UNKNOWN)))


UNKNOWN = Shape(NOTHING)


def shape_of(type: str) -> Shape:
    """Of a fact, or of anything else that declares only its type."""
    if element := element_of(type):
        return list_shape(shape_of(element), limits.LIST_LENGTH)
    return Shape(type, _TEXT_LENGTH if _is_text(type) else 0)


def list_shape(element: Shape, length: int) -> Shape:
    return Shape(LIST, length, {ANYWHERE: element})


def either(shapes: Iterable[Shape]) -> Shape:
    """A shape that holds whatever any of these can."""
    return reduce(_either, shapes, UNKNOWN)


def _either(first: Shape, second: Shape) -> Shape:
    if first is second or NOTHING in (first.kind, second.kind):
        return second if first.kind == NOTHING else first
    length = max(first.length, second.length)
    if first.kind != second.kind:
        return Shape(TEXT, length) if _id_and_text(first, second) else Shape(MIXED, max(first.weight, second.weight))
    parts = {**first.parts, **{at: _either(first.parts.get(at, UNKNOWN), part) for at, part in second.parts.items()}}
    return Shape(first.kind, length, parts, _either(first.key, second.key))


def comparable(first: Shape, second: Shape) -> bool:
    if {first.kind, second.kind} & {NOTHING, MIXED} or _id_and_text(first, second):
        return True
    return first.kind == second.kind and comparable(first.key, second.key) and comparable(first.element, second.element)


def _is_text(type: str) -> bool:
    return type == TEXT or type in ID_TYPES


def _id_and_text(first: Shape, second: Shape) -> bool:
    return TEXT in (first.kind, second.kind) and _is_text(first.kind) and _is_text(second.kind)
