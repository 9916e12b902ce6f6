"""A checked condition. The plan holds it as nested lists: `[operator, *operands]`."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

MACROS = ("exists", "all", "exists_one", "filter", "map")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


class Constant(Struct, frozen=True):
    type: str  # number, text or flag
    value: Any


class Id(Struct, frozen=True):
    """Something that the content defines, such as the item `ore`."""

    kind: str
    value: str


class FactRef(Struct, frozen=True):
    name: str


class Variable(Struct, frozen=True):
    name: str


class Call(Struct, frozen=True):
    """Of a function from the vocabulary."""

    name: str
    operands: tuple["Tree", ...]


class Operation(Struct, frozen=True):
    """One of CEL's own operators or functions."""

    operator: str
    operands: tuple["Tree", ...]


class Macro(Struct, frozen=True):
    """As in `items.exists(variable, body)`."""

    name: str
    items: "Tree"
    variable: str
    body: "Tree"


Tree = Constant | Id | FactRef | Variable | Call | Operation | Macro
TRUE = Constant("flag", True)


def operation(operator: str, *operands: Tree) -> Operation:
    return Operation(operator, operands)


def children(tree: Tree) -> tuple[Tree, ...]:
    if isinstance(tree, Call | Operation):
        return tree.operands
    return (tree.items, tree.body) if isinstance(tree, Macro) else ()


def subtrees(tree: Tree) -> Iterator[Tree]:
    pending = [tree]
    while pending:
        yield (tree := pending.pop())
        pending += reversed(children(tree))


def with_children(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    match tree:
        case Call(name, operands) | Operation(name, operands):
            return type(tree)(name, tuple(map(change, operands)))
        case Macro(name, items, variable, body):
            return Macro(name, change(items), variable, change(body))
    return tree


def bare(tree: Tree) -> Tree:
    """Without the `double` that makes a count into CEL's other kind of number."""
    return bare(tree.operands[0]) if isinstance(tree, Operation) and tree.operator == "double" else tree


def from_lists(written: Any) -> Tree:
    match written:
        case ["number", int() | float() as value] | ["text", str() as value] | ["flag", bool() as value]:
            return Constant(written[0], value)
        case ["id", str() as kind, str() as name]:
            return Id(kind, name)
        case ["fact", str() as name]:
            return FactRef(name)
        case ["variable", str() as name]:
            return Variable(name)
        case ["call", str() as name, *operands]:
            return Call(name, tuple(map(from_lists, operands)))
        case [name, items, str() as variable, body] if name in MACROS:
            return Macro(name, from_lists(items), variable, from_lists(body))
        case [str() as operator, *operands]:
            return Operation(operator, tuple(map(from_lists, operands)))
    raise ValueError("not a condition")


def to_lists(tree: Tree) -> list[Any]:
    match tree:
        case Constant(type, value):
            return [type, value]
        case Id(kind, name):
            return ["id", kind, name]
        case FactRef(name):
            return ["fact", name]
        case Variable(name):
            return ["variable", name]
        case Call(name, operands):
            return ["call", name, *map(to_lists, operands)]
        case Operation(operator, operands):
            return [operator, *map(to_lists, operands)]
        case Macro(name, items, variable, body):
            return [name, to_lists(items), variable, to_lists(body)]
