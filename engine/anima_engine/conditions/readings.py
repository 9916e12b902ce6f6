"""What a condition read at some moment, in words: each value in the unit of what it is compared with."""

import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from anima_engine.conditions.phrases import Unit, amount
from anima_engine.conditions.sentences import COMPARED, Sentence, key_of, spaced
from anima_engine.conditions.syntax import Flaw, Node
from anima_engine.conditions.tree import MACROS
from anima_engine.conditions.vocabulary import Vocabulary

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_ENDLESS = 10**9  # the time since something that never happened, or the price of what nobody sells
_MOST_DECIMALS = 6
_MOST_LISTED, _LONGEST_TEXT = 4, 80
_Values = dict[tuple[Any, ...], Any]


def said_with_values(
    text: str,
    values: Mapping[str, Any],
    parse: Callable[[str], Node],
    vocabulary: Vocabulary,
    units: Mapping[str, Unit],
    is_false: bool,
) -> tuple[str, list[str]]:
    """`values` are by how each is written. It raises `Flaw` for a text that is no condition."""
    variables = [name for name in values if name.isidentifier()]
    sentence = Sentence(text, parse(text), vocabulary, units, variables)
    entries = {each.value for each in _parts(sentence.root) if each.kind in MACROS and each.value}
    named = (name for name in variables if name in entries or name in sentence.stand_ins())
    bound = {name: _shown(values[name], "") for name in named if values[name] and isinstance(values[name], str)}
    sentence.bound = {name: words for name, words in bound.items() if name not in entries}
    read = []
    for name, value in values.items():
        with suppress(Flaw):
            part = Sentence(name, parse(name), vocabulary, units, variables)
            part.bound = bound
            if name not in bound:
                read.append((part, value))
    words = str(sentence)  # which also finds each value's unit
    obvious = sentence.clause(sentence.root, is_true=not is_false)
    return words, [each for each in dict.fromkeys(_readings(sentence, read, entries, is_false)) if each != obvious]


def _readings(sentence: Sentence, read: list[tuple[Sentence, Any]], entries: set[str], is_false: bool) -> Iterator[str]:
    """`entries` are the variables of its list tests."""
    known: _Values = {key_of(part.root): value for part, value in read}
    rivals = {
        key_of(side): _number(other, known)
        for left, right in (each.children for each in _parts(sentence.root) if each.kind in COMPARED)
        for side, other in ((left, right), (right, left))
    }
    for part, value in read:
        key = key_of(part.root)
        if isinstance(value, bool):
            yield part.clause(part.root, value)
        elif words := _in_its_own_words(part, value):
            yield words
        else:
            _, words, unit = sentence.mentions.get(key) or (None, part.value(part.root), part.unit(part.root))
            if _is_of_an_entry(part.root, entries):
                words = part.value(part.root, unit)
            edge = _edge(sentence.root, key, value) if is_false else ""
            yield f"{words} {'are' if isinstance(value, list) else 'is'} {edge}{_shown(value, unit, rivals.get(key))}"
    for key, (node, words, unit) in sentence.mentions.items():
        is_a_sum = key in rivals and node.kind in _OPERATORS and not _is_of_an_entry(node, entries)
        if is_a_sum and (value := _number(node, known)) is not None:
            yield f"{words} is {_shown(value, unit, rivals[key])}"


def _in_its_own_words(part: Sentence, value: Any) -> str:
    if value in ("", []):
        return part.if_any(part.root, is_true=False)
    return part.finding(part.root, value) if isinstance(value, str) else ""


def _parts(node: Node) -> Iterator[Node]:
    yield node
    for each in node.children:
        yield from _parts(each)


def _is_of_an_entry(node: Node, entries: set[str]) -> bool:
    return any(each.kind == "name" and each.value in entries for each in _parts(node))


def _number(node: Node, known: _Values) -> float | None:
    if node.kind in _OPERATORS:
        left, right = (_number(each, known) for each in node.children)
        is_sound = left is not None and right is not None and (right or node.kind != "/")
        return _OPERATORS[node.kind](left, right) if is_sound else None
    value = node.value if node.kind == "number" else known.get(key_of(node))
    return value if isinstance(value, int | float) else None


def _edge(clause: Node, key: tuple[Any, ...], value: Any) -> str:
    """A journal rounds, so a value may seem to pass the test that it failed."""
    if clause.kind in ("<=", ">=") and [*map(key_of, clause.children)] == [key, ("number", value)]:
        return "just over " if clause.kind == "<=" else "just under "
    return ""


def _shown(value: Any, unit: Unit, rival: float | None = None) -> str:
    if value is None or value == "":
        return "unknown" if value is None else "empty"
    if isinstance(value, list):
        more = f" and {len(value) - _MOST_LISTED} more" if len(value) > _MOST_LISTED else ""
        return ", ".join(_shown(each, "") for each in value[:_MOST_LISTED]) + more or "none"
    if not isinstance(value, int | float):
        return f"“{spaced(str(value))[:_LONGEST_TEXT]}”"
    if value == _ENDLESS and unit in ("seconds", "gold"):
        return "endless, as that has never happened" if unit == "seconds" else "beyond reach, as nobody sells it"
    decimals, scale = 0 if unit in ("share", "seconds") else 2, 100 if unit == "share" else 1
    for other in (rival, 0):  # it must not look like what it is compared with, or like nothing
        while other not in (None, value) and decimals < _MOST_DECIMALS:
            if round(value * scale, decimals) != round((other or 0) * scale, decimals):
                break
            decimals += 1
    return amount(value, unit, decimals)
