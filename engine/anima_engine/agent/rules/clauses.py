"""Takes a condition apart, to say which clause is false and what it read."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol
from weakref import WeakKeyDictionary

from anima_engine.agent.state.entities import Thing
from anima_engine.base.json_type import Json
from anima_engine.conditions.lowering import Lowered, lower
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.conditions.vocabulary import FAULTS, Tree, Vocabulary

_Clause = tuple[str, Lowered, dict[str, Lowered]]  # as written, its value, and the values that it reads


class Condition(Protocol):
    tree: Tree
    source: Json


_KNOWN = WeakKeyDictionary[Condition, list[_Clause]]()  # a population shares its conditions


class Clauses:
    def __init__(self, context: object, vocabulary: Vocabulary) -> None:
        self._context, self._vocabulary = context, vocabulary

    def first_false(self, condition: Condition, variables: Mapping[str, Any]) -> Json:
        for text, clause, readings in self._of(condition):
            if self._read(clause, variables) is not True:
                values = {name: self._read(reading, variables) for name, reading in readings.items()}
                source = condition.source
                return {"file": source["file"], "line": source["line"], "clause": text, "values": values}
        return {}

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


def _split(condition: Condition, vocabulary: Vocabulary) -> Iterator[_Clause]:
    trees = condition.tree[1:] if condition.tree[0] == "&&" else [condition.tree]
    texts = condition.source.get("clauses") or [condition.source.get("text", "")] * len(trees)
    for text, tree in zip(texts, trees, strict=False):
        readings = {_label(part): lower(part, vocabulary) for part in _readings(tree)}
        yield text, lower(tree, vocabulary), readings


def _readings(tree: Tree) -> Iterator[Tree]:
    if tree[0] in ("fact", "call", "variable"):
        yield tree
    operands = tree[1:2] if tree[0] in ("exists", "all", "exists_one", "filter", "map") else tree[1:]
    for operand in operands:
        if isinstance(operand, list):
            yield from _readings(operand)


def _label(tree: Tree) -> str:
    def bare(part: Any) -> Any:
        if not isinstance(part, list):
            return part
        if part[0] == "id":
            return ["variable", part[2]]
        return bare(part[1]) if part[0] == "double" else [bare(each) for each in part]

    return to_cel(bare(tree))


def plain(value: Any) -> Any:
    if isinstance(value, list):
        return [plain(each) for each in value]
    if isinstance(value, float):
        return round(value, 3) if abs(value) < 1e300 else None
    return (value.name or value.kind) if isinstance(value, Thing) else value
