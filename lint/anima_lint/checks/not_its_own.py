"""What is only held for one person is given to another."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import Variable
from anima_engine.plan.behaviour import Expression, every_step
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for procedure in project.plan.procedures.values():
        owners: dict[str, Expression] = {}  # by the name of what is held
        for step in every_step(procedure.steps):
            what = step.expressions.get("what")
            name = what.tree.name if what and isinstance(what.tree, Variable) else ""
            if step.verb in ("take_from", "take_any") and "name" in step.words:
                owners[step.words["name"]] = step.expressions["person"]
            elif step.verb == "keep":
                owners.pop(name, None)
            elif step.verb == "give" and name in owners and owners[name].tree != step.expressions["person"].tree:
                message = f"`{name}` is only held for `{owners[name].source.text}`, so it cannot go to anyone else."
                yield finding(step, message, f"Make it the character's own first, with the step `keep {name}`.")
