"""Looking into checked trees."""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.conditions.vocabulary import FAULTS, Tree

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
TRUE: Tree = ["flag", True]


def subtrees(tree: Tree) -> Iterator[Tree]:
    pending = [tree]
    while pending:
        yield (tree := pending.pop())
        for operand in reversed(tree):
            if isinstance(operand, list):
                pending.append(operand)


def names_in(tree: Tree) -> set[str]:
    """The facts and functions that it uses."""
    names, parts = set(), [tree]
    for part in parts:  # grows as it goes
        if part[0] in ("fact", "call"):
            names.add(part[1])
        for operand in part:
            if type(operand) is list:
                parts.append(operand)
    return names


def bare(tree: Tree) -> Tree:
    return bare(tree[1]) if tree[0] == "double" else tree


def with_arguments(tree: Tree, arguments: Mapping[str, Tree]) -> Tree:
    if tree[0] == "variable":
        return arguments.get(tree[1], tree)
    if tree[0] in ("exists", "all", "exists_one", "filter", "map"):
        inner = {name: value for name, value in arguments.items() if name != tree[2]}
        return [tree[0], with_arguments(tree[1], arguments), tree[2], with_arguments(tree[3], inner)]
    return [with_arguments(each, arguments) if isinstance(each, list) else each for each in tree]


def when_and_needs(rule: Json, procedures: Json) -> tuple[Tree, Tree]:
    needs = procedures[rule["do"]]["needs"] if rule["do"] else None
    arguments = {name: value["tree"] for name, value in rule["with"].items()}
    return rule["when"]["tree"] if rule["when"] else TRUE, with_arguments(needs["tree"], arguments) if needs else TRUE


def fixed_value(tree: Tree, known: Callable[[Tree], Any]) -> Any:
    """None if it depends on something unknown. `known` gives the value of a fact, a variable or a call, or None."""
    kind = tree[0]
    if kind in ("number", "text", "flag", "id"):
        return tree[-1]
    if kind not in OPERATORS and kind not in ("&&", "||", "?"):
        return known(tree)
    values = [fixed_value(operand, known) for operand in tree[1:]]
    if kind == "?":
        return None if values[0] is None else values[1 if values[0] else 2]
    if kind in ("&&", "||"):
        deciding = kind == "||"
        return deciding if deciding in values else None if None in values else not deciding
    try:
        return None if None in values else OPERATORS[kind](*values)
    except FAULTS:
        return None


def bodies_of(step: Json) -> Iterator[list[Json]]:
    """Each list of steps that stands under a step."""
    for key in ("steps", "otherwise", "or_else"):
        if key in step:
            yield step[key]
    for outcome in step.get("outcomes", ()):
        yield outcome["steps"]


def actions_of(rule: Json) -> list[Json]:
    """The rule itself or, if it asks, its answers: whichever have a procedure to do."""
    return [each for each in (rule["ask"]["answers"] if "ask" in rule else [rule]) if each["do"]]
