"""A line to say that has no words in it."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.behaviour import every_step
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for step in (step for procedure in project.plan.procedures.values() for step in every_step(procedure.steps)):
        if any(all(isinstance(part, str) and not part.strip() for part in line) for line in step.speech):
            if len(step.speech) > 1:
                message = "One of these lines is empty, so the character will sometimes say nothing."
                yield finding(step, message, "Write its words, or remove it.")
            else:
                yield finding(step, "This line is empty, so the character will say nothing.", "Write its words.")
