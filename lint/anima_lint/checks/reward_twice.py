"""A reward that a player can have again: nothing marks it as given, or a restart can part it from its mark."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from anima_engine.agent.all_features import VERBS
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import FactRef, Operation, Tree
from anima_engine.plan.behaviour import Procedure, Rule, Step
from anima_lint.analysis.trees import fixed_value, names_in, with_arguments
from anima_lint.project import Project, finding

_PLAYERS = {"event.source", "nearby.players"}
_RATIONING = {"since", "has_met", "last_met"}
_RATIONED_MS = 3_600_000
_ENDINGS = ("succeed", "miss", "fail")


class _Way(NamedTuple):
    """How a step is reached, and what follows it."""

    guards: tuple[tuple[Tree, bool | None], ...] = ()  # each with what it must come to, if that is known
    before: tuple[Step, ...] = ()  # the latest first
    after: tuple[Step, ...] = ()

    def asking(self, condition: Tree, answer: bool | None) -> "_Way":
        match condition:
            case Operation("&&" | "||" as kind, operands) if answer is (kind == "&&"):
                parts = (guard for each in operands for guard in _Way().asking(each, answer).guards)
                return self._replace(guards=(*self.guards, *parts))
        return self._replace(guards=(*self.guards, (condition, answer)))


class _Walk:
    def __init__(self, procedures: Mapping[str, Procedure]) -> None:
        self._procedures = procedures
        self._entered = set[int]()  # each call once, or the ways could multiply without end

    def rewards(self, id: str, values: Mapping[str, Tree], way: _Way) -> Iterator[tuple[Step, _Way]]:
        procedure = self._procedures[id]
        way = way.asking(with_arguments(procedure.needs.tree, values), True) if procedure.needs else way
        return self._among(procedure.steps, values, way)

    def _among(self, steps: Sequence[Step], values: Mapping[str, Tree], way: _Way) -> Iterator[tuple[Step, _Way]]:
        for at, step in enumerate(steps):
            here = way._replace(after=(*steps[at + 1 :], *way.after))
            if step.verb == "give" and _PLAYERS & names_in(with_arguments(step.expressions["person"].tree, values)):
                yield step, here
            inside = here._replace(before=(Step(step.verb, step.slots, step.source), *way.before))
            if step.verb == "do" and id(step) not in self._entered:
                self._entered.add(id(step))
                given = {name: with_arguments(each.tree, values) for name, each in (step.arguments or {}).items()}
                yield from self.rewards(step.words["procedure"], given, inside)
            if step.verb == "if":
                asked = with_arguments(step.expressions["condition"].tree, values)
                yield from self._among(step.steps or (), values, inside.asking(asked, True))
                yield from self._among(step.otherwise or (), values, inside.asking(asked, False))
                way = way.asking(asked, False if step.steps and step.steps[-1].verb in _ENDINGS else None)
            else:
                for body in step.bodies:
                    yield from self._among(body, values, inside)
            way = way._replace(before=(step, *way.before))

    def within(self, steps: Iterable[Step]) -> Iterator[Step]:
        """With those under them, and those of the procedures that they do."""
        waiting, done = list(steps), set[str]()
        for step in waiting:  # which grows
            yield step
            waiting += (each for body in step.bodies for each in body)
            if step.verb == "do" and (id := step.words["procedure"]) not in done:
                done.add(id)
                waiting += self._procedures[id].steps


def _marks(steps: Iterable[Step], asked: set[str]) -> list[Step]:
    return [each for each in steps if f"memory.{each.words.get('memory')}" in asked]


def _lets_through(mark: Step, way: _Way) -> bool:
    """Whether every condition on that memory is sure to be met again, once it has its new value."""
    name = f"memory.{mark.words['memory']}"
    value = fixed_value(mark.expressions["value"].tree, lambda tree: None) if "value" in mark.expressions else None

    def known(tree: Tree) -> object:
        read = tree.operands[0] if isinstance(tree, Operation) and tree.operator == "of" else tree
        return value if isinstance(read, FactRef) and read.name == name else None

    guards = [(tree, answer) for tree, answer in way.guards if name in names_in(tree)]
    return all(answer is not None and fixed_value(tree, known) is answer for tree, answer in guards)


def _fault(rule: Rule, give: Step, way: _Way, walk: _Walk) -> tuple[str, str] | None:
    if give.expressions["what"].type == "thing":
        return None  # there is only one of it
    asked = {name for tree, _ in way.guards for name in names_in(tree)}
    beside = (each for side in (way.before, way.after) for each in takewhile(lambda it: VERBS[it.verb].continues, side))
    close, marks = _marks(walk.within(beside), asked), _marks(walk.within((*way.before, *way.after)), asked)
    if marks and not close:
        message = f"A restart can come between this reward and `{marks[0].source.text}`, and so repeat it or lose it."
        return message, "Put the two steps right next to each other."
    is_paid_for = any(each.verb in ("take_from", "take_any") for each in walk.within(way.before))
    if is_paid_for or rule.cooldown_ms >= _RATIONED_MS or asked & _RATIONING:
        return None
    if not marks:
        advice = "Test a memory with `per: person` before it, and set that memory in the step next to it."
        return "A player can have this again and again, since nothing marks it as given.", advice
    if all(_lets_through(each, way) for each in marks):
        message = f"A player can have this again, since its condition is still true after `{marks[0].source.text}`."
        return message, "Remember a value that makes the condition false."
    return None


def check(project: Project) -> Iterator[Diagnostic]:
    procedures = project.plan.procedures
    for rule in project.rules:
        start = _Way().asking(rule.when.tree, True) if rule.when else _Way()
        for action in rule.actions:
            walk, values = _Walk(procedures), {name: each.tree for name, each in action.arguments.items()}
            for give, way in walk.rewards(action.do, values, start):
                if fault := _fault(rule, give, way, walk):
                    yield finding(give, *fault)
