"""A test for a value that a memory of people never gets."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import COMPARISONS, Constant, FactRef, Operation, Tree, bare, subtrees
from anima_engine.plan.behaviour import Expression, Procedure, Rule, Step
from anima_lint.analysis.trees import fixed_value
from anima_lint.project import Project, finding, is_own, span_of

_Guards = tuple[tuple[Expression, bool], ...]  # each condition on the way, and what it must be


class _Setting(NamedTuple):
    value: Any  # None if it is worked out
    guards: _Guards


def check(project: Project) -> Iterator[Diagnostic]:
    owners: list[Rule | Procedure] = [*project.rules, *project.plan.procedures.values()]
    written = [each for owner in owners for each in owner.all_expressions() if is_own(span_of(each))]
    for profession in project.plan.professions.values():
        for name, memory in profession.memory.items():
            if memory.per and (values := _reached(name, memory.value, [*_settings(project, name)])):
                yield from _tests_in_vain(name, values, written)


def _tests_in_vain(name: str, values: set[Any], written: list[Expression]) -> Iterator[Diagnostic]:
    shown = " or ".join(f"{each:g}" if isinstance(each, float) else repr(each).lower() for each in sorted(values))
    for condition in written:
        tests = (part for part in subtrees(condition.tree) if _is_a_test(part, name))
        if not all(_can_be(True, test, name, values) for test in tests):
            message = f"Nobody can get this far: `{name}` is only ever {shown}."
            advice = f"Add the step `remember ... as {name} of ...` that leads here, or check the `if` above it."
            yield finding(condition, message, advice)


def _reads(tree: Tree, name: str) -> bool:
    return isinstance(tree, Operation) and tree.operator == "of" and tree.operands[0] == FactRef(f"memory.{name}")


def _is_a_test(tree: Tree, name: str) -> bool:
    if not isinstance(tree, Operation) or tree.operator not in COMPARISONS:
        return False
    return _reads(bare(tree.operands[0]), name) and isinstance(tree.operands[1], Constant)


def _can_be(wanted: bool, tree: Tree, name: str, values: set[Any]) -> bool:
    def given(value: Any) -> Any:
        return fixed_value(tree, lambda part: value if _reads(part, name) else None)

    is_of_several_people = len({part for part in subtrees(tree) if _reads(part, name)}) > 1
    return is_of_several_people or any(given(each) in (wanted, None) for each in values)


def _reached(name: str, start: Any, settings: list[_Setting]) -> set[Any]:
    """Empty if there is no telling."""
    values = {start}
    while None not in values:
        possible = (each for each in settings if all(_can_be(is_, it.tree, name, values) for it, is_ in each.guards))
        if not (more := {each.value for each in possible} - values):
            return values
        values |= more
    return set()


def _settings(project: Project, name: str) -> Iterator[_Setting]:
    """A procedure that another one calls gets the benefit of the doubt."""
    procedures = project.plan.procedures
    called = {id for each in procedures.values() for id in each.procedures_named()}
    ways = [(action.do, rule.when) for rule in project.rules for action in rule.actions]
    for id, when in [*ways, *((id, None) for id in sorted(called))]:
        guards = tuple((each, True) for each in (when, procedures[id].needs) if each)
        yield from _settings_in(procedures[id].steps, name, guards)


def _settings_in(steps: list[Step], name: str, guards: _Guards) -> Iterator[_Setting]:
    for step in steps:
        if step.words.get("memory") == name and (value := step.expressions.get("value")):
            yield _Setting(fixed_value(value.tree, lambda part: None), guards)
        for body in step.bodies:
            fork = ((step.expressions["condition"], body is step.steps),) if step.verb == "if" else ()
            yield from _settings_in(body, name, guards + fork)
