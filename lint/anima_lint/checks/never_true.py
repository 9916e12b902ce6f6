"""A condition that cannot be true."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import Constant
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for condition in project.conditions:
        if not isinstance(condition.tree, Constant) and project.impossible(condition.tree):
            advice = "Check its numbers and the direction of `<` and `>`. Perhaps an `&&` should be `||`."
            yield finding(condition, "This can never be true.", advice)
