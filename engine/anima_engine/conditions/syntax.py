"""A condition as it is written. `parser.py` makes this from its text, and `as_written` from what a plan holds."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from anima_engine.base import units
from anima_engine.conditions.tree import Call, Constant, FactRef, Id, Macro, Tree, Variable, bare

_QUANTITY = re.compile(rf"(?<![\w.])(?:({units.PERCENTAGE.pattern})|{units.DURATION.pattern}(?!\w))")
_SIGNS = {"join": "+", "same": "==", "among": "in", "map_of": "map", "at": "index", "of": "index", "entry": "index"}
_CALLS = ("size", "int", "string", "has", "contains", "startsWith", "endsWith", "matches")


@dataclass(eq=False)
class Flaw(Exception):
    """A mistake at an offset in a condition's text."""

    offset: int
    code: str
    message: str
    help: str
    end: int = 0
    fix: str | None = None  # what can safely take the place of the text from `offset` to `end`


class Node(NamedTuple):
    kind: str  # an operator, or number, text, flag, name, field, call, method, list, index
    start: int
    end: int
    value: Any = None
    children: tuple["Node", ...] = ()


def as_written(tree: Tree, text: str) -> Node:
    """Without the parser, which no run may need. Only a number that `text` gives with a unit has its place in it."""
    spans = {
        units.share(each[0]) if each[1] else units.duration_ms(each[0]) / 1000: each.span()
        for each in _QUANTITY.finditer(text)
    }

    def node(kind: str, value: Any, *parts: Tree) -> Node:
        return Node(kind, 0, 0, value, tuple(map(written, parts)))

    def written(part: Tree) -> Node:
        match part := bare(part):
            case Constant("number", value):
                return Node("number", *spans.get(value, (0, 0)), value)
            case Constant(kind, value):
                return node(kind, value)
            case Id(_, name) | Variable(name):
                return node("name", name)
            case FactRef(name):
                root, _, word = name.partition(".")
                return node("field", word, Variable(root))
            case Call(name, operands):
                return node("call", name, *operands)
            case Macro(name, items, variable, body):
                return node("method", name, items, Variable(variable), body)
        if part.operator == "key":
            return written(part.operands[0])
        if part.operator in _CALLS or part.operator.startswith("read_"):
            return node("call", part.operator.removeprefix("read_"), *part.operands)
        return node(_SIGNS.get(part.operator, part.operator), None, *part.operands)

    return written(tree)
