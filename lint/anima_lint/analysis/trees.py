"""Looking into checked trees."""

import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from anima_engine.conditions.tree import (
    TRUE,
    Call,
    Constant,
    FactRef,
    Id,
    Macro,
    Operation,
    Tree,
    Variable,
    subtrees,
    with_children,
)
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.plan.behaviour import Procedure, Rule

OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "!": operator.not_,
    "negate": operator.neg,
    "double": lambda number: number,
}


@lru_cache(maxsize=8192)
def names_in(tree: Tree) -> frozenset[str]:
    """The facts and functions that it uses."""
    return frozenset(part.name for part in subtrees(tree) if isinstance(part, FactRef | Call))


def with_arguments(tree: Tree, arguments: Mapping[str, Tree]) -> Tree:
    match tree:
        case Variable(name):
            return arguments.get(name, tree)
        case Macro(name, items, variable, body):
            inner = {other: value for other, value in arguments.items() if other != variable}
            return Macro(name, with_arguments(items, arguments), variable, with_arguments(body, inner))
    return with_children(tree, lambda child: with_arguments(child, arguments))


def when_and_needs(rule: Rule, procedures: Mapping[str, Procedure]) -> tuple[Tree, Tree]:
    needs = procedures[rule.do].needs if rule.do else None
    arguments = {name: value.tree for name, value in rule.arguments.items()}
    return rule.when.tree if rule.when else TRUE, with_arguments(needs.tree, arguments) if needs else TRUE


def fixed_value(tree: Tree, known: Callable[[Tree], Any]) -> Any:
    """None if it depends on something unknown. `known` gives the value of a fact, a variable or a call, or None."""
    if isinstance(tree, Constant | Id):
        return tree.value
    if not isinstance(tree, Operation) or (tree.operator not in OPERATORS and tree.operator not in ("&&", "||", "?")):
        return known(tree)
    kind, values = tree.operator, [fixed_value(operand, known) for operand in tree.operands]
    if kind == "?":
        return None if values[0] is None else values[1 if values[0] else 2]
    if kind in ("&&", "||"):
        deciding = kind == "||"
        return deciding if deciding in values else None if None in values else not deciding
    try:
        return None if None in values else OPERATORS[kind](*values)
    except FAULTS:
        return None


def number_in(tree: Tree) -> float | None:
    return tree.value if isinstance(tree, Constant) and tree.type == "number" else None
