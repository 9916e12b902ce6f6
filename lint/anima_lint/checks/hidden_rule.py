"""A rule that an earlier one always goes before."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import Call, Constant, FactRef, Id, Tree, operation, subtrees, with_children
from anima_engine.plan.behaviour import Rule
from anima_lint.analysis.precedence import by_priority, can_repeat, is_last_resort
from anima_lint.analysis.shortlist import Shortlist
from anima_lint.analysis.trees import number_in, when_and_needs
from anima_lint.project import Project, finding, is_own, span_of

_MOST_SHAPES = 8  # that are tried for each word, beside a rule's own


class _Readiness(NamedTuple):
    rule: Rule
    tree: Tree
    words: frozenset[str]  # the facts, functions, ids and texts in it
    shape: Tree  # what is left without its numbers
    numbers: list[float]

    @classmethod
    def of(cls, rule: Rule, tree: Tree) -> "_Readiness":
        parts = list(subtrees(tree))
        words = {part.name for part in parts if isinstance(part, FactRef | Call)}
        words |= {part.value for part in parts if isinstance(part, Id | Constant) and isinstance(part.value, str)}
        numbers = [number for part in parts if (number := number_in(part)) is not None]
        return cls(rule, tree, frozenset(words), _shape(tree), numbers)


def _shape(tree: Tree) -> Tree:
    return with_children(tree, _shape) if number_in(tree) is None else Constant("number", 0)


class _Earlier:
    """A rule can hide only one that has all of its words, so it is filed under the rarest of them."""

    def __init__(self, uses: Counter[str]) -> None:
        self._uses = uses
        self._filed: dict[tuple[str, str], dict[Tree, list[Shortlist[_Readiness]]]] = {}

    def add(self, ready: _Readiness, activity: str) -> None:
        """With an activity, it goes before only the rules of that activity."""
        rarest = min(sorted(ready.words), key=self._uses.__getitem__, default="")
        numbers, shapes = ready.numbers or [0], self._filed.setdefault((activity, rarest), {})
        by_number = shapes.setdefault(ready.shape, [Shortlist() for _ in numbers])
        for number, shortlist in zip(numbers, by_number, strict=True):
            shortlist.add(number, ready)

    def suspects(self, later: _Readiness) -> Iterator[_Readiness]:
        for activity in {"", later.rule.activity}:
            for word in {"", *later.words}:
                shapes = self._filed.get((activity, word), {})
                for shape in {later.shape, *islice(shapes, _MOST_SHAPES)}:
                    for place, shortlist in enumerate(shapes.get(shape, ())):
                        numbers = later.numbers[place : place + 1] if shape == later.shape else later.numbers
                        yield from (each for each in shortlist.likeliest(numbers) if each.words <= later.words)


def _hidden(project: Project, later: _Readiness, suspects: list[_Readiness]) -> Iterator[Diagnostic]:
    rule = later.rule
    for each in suspects:
        own = next((one for one in (rule, each.rule) if is_own(span_of(one))), None)
        ready_alone = operation("&&", later.tree, operation("!", each.tree))
        if own and project.impossible(ready_alone) and not project.impossible(later.tree):
            message = (
                f"`{rule.name}` is hidden by `{each.rule.name}`, which is always ready at the same time and goes first."
            )
            advice = f"Give `{rule.name}` the lower priority number, or make the other rule's `when` stricter."
            yield finding(own, message, advice, (span_of(rule), span_of(each.rule)))
            return


def check(project: Project) -> Iterator[Diagnostic]:
    procedures = project.plan.procedures
    for profession in project.plan.professions.values():
        levels = [
            [_Readiness.of(rule, operation("&&", *when_and_needs(rule, procedures))) for rule in level]
            for level in by_priority(profession.rules)
        ]
        order = {each.rule.name: place for place, each in enumerate(each for level in levels for each in level)}
        uses = Counter(word for level in levels for each in level for word in each.words)
        ahead = _Earlier(uses)
        for level in levels:
            beside = _Earlier(uses)
            for later in level:
                if not is_last_resort(later.rule, procedures):
                    found = {order[each.rule.name]: each for each in (*ahead.suspects(later), *beside.suspects(later))}
                    yield from _hidden(project, later, [found[place] for place in sorted(found)])
                if can_repeat(later.rule):
                    beside.add(later, later.rule.activity)
            for each in level:
                if can_repeat(each.rule):
                    ahead.add(each, "")
