"""Procedures that always suggest one another, with nothing to stop them."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.compiler.source.workspace import Workspace, summary
from anima_engine.plan.behaviour import Step
from anima_lint.project import Project, finding, is_own, span_of


@summary
def _always_suggests(work: Workspace, id: str) -> Step | None:
    """The step that makes the suggestion, unless `needs` or a branch can get in the way."""
    procedure = Project(work).procedures[id]
    steps = procedure.steps
    if procedure.needs or any(step.bodies for step in steps):
        return None
    suggesting = [step for step in steps if "procedure" in step.words and step.arguments is None]
    return suggesting[-1] if suggesting else None


def check(project: Project) -> Iterator[Diagnostic]:
    steps = {id: step for id in project.procedures if (step := _always_suggests(project.work, id))}
    seen: set[str] = set()
    for id in sorted(steps):
        chain = []
        while id in steps and id not in seen:
            seen.add(id)
            chain.append(id)
            id = steps[id].words["procedure"]
        if id in chain:
            circle = chain[chain.index(id) :]
            message = f"These procedures would suggest each other for ever: {' -> '.join([*circle, id])}."
            step = next((steps[each] for each in circle if is_own(span_of(steps[each]))), steps[id])
            yield finding(step, message, "Give one of them a `needs` condition, or put the `suggest` inside an `if`.")
