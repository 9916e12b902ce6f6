"""What the parts of the checker share."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from anima_engine.base.diagnostics import AlreadyReported
from anima_engine.conditions.shapes import UNKNOWN, Shape, shape_of
from anima_engine.conditions.syntax import Flaw, Node
from anima_engine.conditions.tree import Tree, operation
from anima_engine.conditions.vocabulary import BROKEN, FLAG, MIXED, NUMBER, TEXT, THING, describe


class Checked(NamedTuple):
    tree: Tree
    shape: Shape

    @property
    def type(self) -> str:
        return self.shape.type


class Checking(Protocol):
    def expect(self, node: Node, wanted: str) -> Checked: ...

    def check(self, node: Node, like: Shape = UNKNOWN) -> Checked: ...

    def charge(self, node: Node, cost: int) -> None: ...

    def is_vague(self, node: Node) -> bool: ...

    def kind_of_names(self, nodes: Iterable[Node]) -> Shape: ...


def result(type: str, operator: str, *operands: Tree) -> Checked:
    return Checked(operation(operator, *operands), shape_of(type))


def from_outside(tree: Tree, shape: Shape) -> Checked:
    """A value that CEL may hold as an integer. Authors have one kind of number, which is CEL's other one."""
    if shape.kind == BROKEN:
        raise AlreadyReported
    return Checked(operation("double", tree) if shape.kind == NUMBER else tree, shape)


def wrong_type(node: Node, found: str, wanted: str) -> Flaw:
    if found == MIXED:
        advice = (
            "You can only compare it, with `==`, `!=` or `in`. To do more, put only one kind of value in the "
            "list or map that it comes from."
        )
    elif wanted == FLAG and found == NUMBER:
        advice = "Compare it with something, as in `... > 0`."
    elif found == THING and TEXT in wanted.split("|"):
        advice = "For its name, add `.name`."
    else:
        advice = f"Write {describe(wanted)} here."
    return Flaw(node.start, "wrong-type", f"This is {describe(found)}, not {describe(wanted)}.", advice, node.end)
