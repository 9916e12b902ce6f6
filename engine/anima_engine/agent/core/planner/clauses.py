"""Takes a condition apart, to say which clause is false and what it read."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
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

_MOST_TRIED = 20  # entries of a list, in search of the one that settles its test


class _Reader(NamedTuple):
    """The values that a clause reads."""

    readings: dict[str, Lowered]
    tests: list["_ListTest"]


class _ListTest(NamedTuple):
    variable: str
    items: Lowered
    body: Lowered
    settled_by: bool  # an entry for which the body is this
    inside: _Reader


_Clause = tuple[str, Lowered, _Reader]  # as written, its value, and what it reads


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
        for text, clause, reader in self._of(condition):
            if self._read(clause, variables) is not True:
                return FalseClause(
                    condition.source.file, condition.source.line, text, self._values([reader], variables)
                )
        return None

    def values(self, condition: Condition, variables: Mapping[str, Any]) -> Json:
        return self._values([reader for _, _, reader in self._of(condition)], variables)

    def _values(self, readers: list[_Reader], variables: Mapping[str, Any]) -> Json:
        """Inside a list test, those of one entry: the one that settles it, or else the first."""
        values = {name: self._read(each, variables) for reader in readers for name, each in reader.readings.items()}
        for test in (each for reader in readers for each in reader.tests):
            with suppress(*FAULTS):
                entries = [] if test.variable in values else test.items(self._context, variables)
                if tried := [{**variables, test.variable: each} for each in entries[:_MOST_TRIED]]:
                    shown = next((each for each in tried if self._read(test.body, each) is test.settled_by), tried[0])
                    values |= {test.variable: plain(shown[test.variable]), **self._values([test.inside], shown)}
        return values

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
        yield text, _lowered(tree, vocabulary), _reader(tree, vocabulary)


def _reader(tree: Tree, vocabulary: Vocabulary) -> _Reader:
    reader = _Reader({}, [])
    for part in _outer_parts(tree):
        if _is_a_reading(part):
            reader.readings[_label(part)] = _lowered(part, vocabulary)
        elif isinstance(part, nodes.Macro):
            items, body = _lowered(part.items, vocabulary), _lowered(part.body, vocabulary)
            inside = _reader(part.body, vocabulary)
            reader.tests.append(_ListTest(part.variable, items, body, part.name != "all", inside))
    return reader


def trees_by_text(condition: Condition) -> dict[str, Tree]:
    """For every text that an explanation of it can hold."""
    parts = [*nodes.subtrees(condition.tree)]
    parts += [nodes.Variable(each.variable) for each in parts if isinstance(each, nodes.Macro)]
    labels = {_label(part): part for part in parts if _is_a_reading(part)}
    return {**labels, **dict(_clauses(condition)), condition.source.text or "": condition.tree}


def _operator(tree: Tree) -> str:
    return tree.operator if isinstance(tree, nodes.Operation) else ""


def _is_a_reading(tree: Tree) -> bool:
    return isinstance(tree, nodes.FactRef | nodes.Call | nodes.Variable) or _operator(tree) == "of"


def _outer_parts(tree: Tree) -> Iterator[Tree]:
    """Not those in the body of a list test, which have a value for each entry."""
    yield tree
    operands = (tree.items,) if isinstance(tree, nodes.Macro) else nodes.children(tree)
    for operand in operands[1:] if _operator(tree) in ("of", "entry") else operands:  # that memory has no one value
        yield from _outer_parts(operand)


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
