"""A condition that cannot be false."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import Constant, operation
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for condition in project.conditions:
        if not isinstance(condition.tree, Constant) and project.impossible(operation("!", condition.tree)):
            advice = "Remove it, or check its numbers. Perhaps a `||` should be `&&`, or a `>=` should be `>`."
            yield finding(condition, "This is always true.", advice)
