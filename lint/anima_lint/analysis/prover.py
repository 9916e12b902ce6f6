"""Proves that a condition cannot be true. What it cannot prove, it takes to be possible.

Comparisons become linear inequalities, which are tested by eliminating one quantity after another. Anything else
is an unknown of its own, named by its text.
"""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from anima_engine.base.latest import keep_latest
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.conditions.tree import Call, Constant, FactRef, Id, Operation, Tree, bare
from anima_engine.game.index import Game
from anima_lint.analysis.trees import number_in

_MOST_CASES = _MOST_INEQUALITIES = 200
_MOST_PROOFS = 8192
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_COUNTS = ("pack.", "bank.", "worn.", "size(", "count(", "amount(", "distance(", "since(", "time.", "me.")
_FRACTIONAL = ("me.load", "skill.", "craft_chance(", "weight_of(")
_HIGHEST_SKILL = 120
_CONSTANT = ""
Sum = dict[str, Fraction]


class _Inequality(NamedTuple):
    """The sum is above zero, or if not strict, at least zero."""

    terms: Sum
    strict: bool


_Literal = _Inequality | tuple[str, bool]


class _TooHard(Exception):
    pass


def prover(game: Game) -> Callable[[Tree], bool]:
    """`impossible`, remembering its proofs: an editor asks for nearly the same ones after every keystroke."""
    proofs = _proofs(game.character.skill_cap, repr(game.names_of))

    def prove(tree: Tree) -> bool:
        return proofs[tree] if tree in proofs else keep_latest(proofs, tree, impossible(tree, game), _MOST_PROOFS)

    return prove


@lru_cache(maxsize=4)
def _proofs(*all_that_a_proof_takes_from_the_game: object) -> dict[Tree, bool]:
    return {}


def impossible(tree: Tree, game: Game) -> bool:
    try:
        return not any(_consistent(case, game) for case in _cases(tree, True))
    except _TooHard:
        return False


def _cases(tree: Tree, wanted: bool) -> list[list[_Literal]]:
    """The ways in which a tree can have the wanted value."""
    match tree:
        case Constant("flag", value):
            return [[]] if value == wanted else []
        case Operation("!", [operand]):
            return _cases(operand, not wanted)
        case Operation("&&" | "||" as kind, operands):
            each = [_cases(operand, wanted) for operand in operands]
            if (kind == "||") == wanted:
                return [case for cases in each for case in cases]
            if math.prod(map(len, each)) > _MOST_CASES:
                raise _TooHard
            return [[literal for case in picked for literal in case] for picked in product(*each)]
        case Operation(kind, sides) if kind in _OPPOSITE and any(map(_is_numeric, sides)):
            return _comparison(kind if wanted else _OPPOSITE[kind], _sum(Operation("-", sides)))
    return [[(to_cel(tree), wanted)]]


def _is_numeric(tree: Tree) -> bool:
    return number_in(tree) is not None or bare(tree) is not tree


def _comparison(kind: str, difference: Sum) -> list[list[_Literal]]:
    above, below = difference, _scaled(difference, Fraction(-1))
    if kind == "==":
        return [[_Inequality(above, False), _Inequality(below, False)]]
    if kind == "!=":
        return [[_Inequality(above, True)], [_Inequality(below, True)]]
    return [[_Inequality(above if ">" in kind else below, "=" not in kind)]]


def _sum(tree: Tree) -> Sum:
    match tree := bare(tree):
        case Constant("number", value):
            return {_CONSTANT: Fraction(repr(value))}
        case Operation("+" | "-" as kind, [first, second]):
            return _added(_sum(first), _scaled(_sum(second), Fraction(1 if kind == "+" else -1)))
        case Operation("negate", [operand]):
            return _scaled(_sum(operand), Fraction(-1))
        case Operation("*" | "/" as kind, operands):
            left, right = map(_sum, operands)
            if right.keys() == {_CONSTANT} and right[_CONSTANT]:
                return _scaled(left, right[_CONSTANT] if kind == "*" else 1 / right[_CONSTANT])
            if kind == "*" and left.keys() == {_CONSTANT}:
                return _scaled(right, left[_CONSTANT])
        case Call("count", [Id(_, item)]):
            return {f"pack.{item}": Fraction(1)}
        case FactRef() | Call() | Operation("size", _):
            return {to_cel(tree): Fraction(1)}
    return {f"({to_cel(tree)})": Fraction(1)}


def _scaled(terms: Sum, factor: Fraction) -> Sum:
    return {name: value * factor for name, value in terms.items()}


def _added(first: Sum, second: Sum) -> Sum:
    total = {name: first.get(name, 0) + second.get(name, Fraction(0)) for name in (*first, *second)}
    return {name: value for name, value in total.items() if value}


def _truths(names: set[str], game: Game) -> Iterator[_Inequality]:
    """What holds in any world."""

    def at_least(name: str, other: str = _CONSTANT, times: int = 1) -> _Inequality:
        return _Inequality(_added({name: Fraction(1)}, {other: Fraction(-times)}), False)

    for name in sorted(names):
        family, _, word = name.partition(".")
        if name.startswith(_COUNTS + _FRACTIONAL):
            yield at_least(name, times=int(name.startswith("me.max_")))
        if family == "skill" or name.startswith("craft_chance("):
            most = max(_HIGHEST_SKILL, game.character.skill_cap) if family == "skill" else 1
            yield _Inequality({name: Fraction(-1), _CONSTANT: Fraction(most)}, False)
        if name in ("me.hits", "me.stamina", "me.mana"):
            yield at_least(f"me.max_{word}", name)
        if family in ("pack", "bank", "worn"):
            groups = (f"{family}.{group}" for group in game.names_of.get(word, ())[1:])
            yield from (at_least(group, name) for group in groups if group in names)


def _whole(inequality: _Inequality) -> _Inequality:
    """No count lies between two whole numbers."""
    names = [name for name in inequality.terms if name]
    if len(names) != 1 or not names[0].startswith(_COUNTS) or names[0].startswith(_FRACTIONAL):
        return inequality
    terms = _scaled(inequality.terms, 1 / abs(inequality.terms[names[0]]))
    constant = terms.get(_CONSTANT, Fraction(0))
    rounded = math.ceil(constant) - 1 if inequality.strict else math.floor(constant)
    return _Inequality({**terms, _CONSTANT: Fraction(rounded)}, False)


def _consistent(case: list[_Literal], game: Game) -> bool:
    flags = {literal for literal in case if not isinstance(literal, _Inequality)}
    if any((name, not value) in flags for name, value in flags):
        return False
    system = [_whole(literal) for literal in case if isinstance(literal, _Inequality)]
    system += _truths({name for each in system for name in each.terms if name}, game)
    for name in sorted({name for each in system for name in each.terms if name}):
        lower = [each for each in system if each.terms.get(name, 0) > 0]
        upper = [each for each in system if each.terms.get(name, 0) < 0]
        system = [each for each in system if not each.terms.get(name)]
        if len(system) + len(lower) * len(upper) > _MOST_INEQUALITIES:
            raise _TooHard
        for low, high in product(lower, upper):
            terms = _added(_scaled(low.terms, -high.terms[name]), _scaled(high.terms, low.terms[name]))
            system.append(_Inequality(terms, low.strict or high.strict))
    left = ((each.terms.get(_CONSTANT, 0), each.strict) for each in system)
    return all(constant > 0 if strict else constant >= 0 for constant, strict in left)
