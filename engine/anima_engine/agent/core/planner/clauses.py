"""Takes a condition apart, to say which clause is false and what it read."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Protocol
from weakref import WeakKeyDictionary

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.base.json_type import Json
from anima_engine.conditions import tree as nodes
from anima_engine.conditions.lowering import Lowered, lower
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.conditions.tree import Tree
from anima_engine.conditions.vocabulary import FAULTS, Vocabulary
from anima_engine.plan.behaviour import Source

_Clause = tuple[str, Lowered, dict[str, Lowered]]  # as written, its value, and the values that it reads


class FalseClause(NamedTuple):
    file: str
    line: int
    text: str
    values: Json


class Condition(Protocol):
    @property
    def tree(self) -> Tree: ...

    @property
    def source(self) -> Source: ...


_KNOWN = WeakKeyDictionary[Condition, list[_Clause]]()  # a population shares its conditions
_lowered = lru_cache(8192)(lower)  # and its professions share most of their clauses


class Clauses:
    def __init__(self, context: object, vocabulary: Vocabulary) -> None:
        self._context, self._vocabulary = context, vocabulary

    def first_false(self, condition: Condition, variables: Mapping[str, Any]) -> FalseClause | None:
        for text, clause, readings in self._of(condition):
            if self._read(clause, variables) is not True:
                values = {name: self._read(reading, variables) for name, reading in readings.items()}
                return FalseClause(condition.source.file, condition.source.line, text, values)
        return None

    def values(self, condition: Condition, variables: Mapping[str, Any]) -> Json:
        return {
            name: self._read(each, variables) for _, _, parts in self._of(condition) for name, each in parts.items()
        }

    def _of(self, condition: Condition) -> list[_Clause]:
        if condition not in _KNOWN:
            _KNOWN[condition] = list(_split(condition, self._vocabulary))
        return _KNOWN[condition]

    def _read(self, reading: Lowered, variables: Mapping[str, Any]) -> Any:
        try:
            return plain(reading(self._context, variables))
        except FAULTS:
            return None


def _clauses(condition: Condition) -> Iterator[tuple[str, Tree]]:
    whole = condition.tree
    trees = whole.operands if isinstance(whole, nodes.Operation) and whole.operator == "&&" else (whole,)
    return zip(condition.source.clauses or [condition.source.text or ""] * len(trees), trees, strict=False)


def _split(condition: Condition, vocabulary: Vocabulary) -> Iterator[_Clause]:
    for text, tree in _clauses(condition):
        readings = {_label(part): _lowered(part, vocabulary) for part in _readings(tree)}
        yield text, _lowered(tree, vocabulary), readings


def trees_by_text(condition: Condition) -> dict[str, Tree]:
    """For every text that an explanation of it can hold."""
    labels = {_label(part): part for part in _readings(condition.tree)}
    return {**labels, **dict(_clauses(condition)), condition.source.text or "": condition.tree}


def _readings(tree: Tree) -> Iterator[Tree]:
    if isinstance(tree, nodes.FactRef | nodes.Call | nodes.Variable):
        yield tree
    for operand in (tree.items,) if isinstance(tree, nodes.Macro) else nodes.children(tree):
        yield from _readings(operand)


def _label(tree: Tree) -> str:
    def as_written(part: Tree) -> Tree:
        part = nodes.bare(part)
        return nodes.Variable(part.value) if isinstance(part, nodes.Id) else nodes.with_children(part, as_written)

    return to_cel(as_written(tree))


def plain(value: Any) -> Any:
    if isinstance(value, list):
        return [plain(each) for each in value]
    if isinstance(value, float):
        return round(value, 6) if abs(value) < 1e300 else None
    return (value.name or value.kind) if isinstance(value, Thing) else value
