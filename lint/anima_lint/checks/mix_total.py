"""A mix that does not add up to the whole."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import Project, finding

_ROUNDING = 0.011  # three thirds may be written as 33% each


def check(project: Project) -> Iterator[Diagnostic]:
    for id, persona in project.plan.personas.items():
        total = sum((persona.activities or {}).values())
        if persona.activities and abs(total - 1) > _ROUNDING:
            message = f"These shares add up to {total:.0%}, so Anima will adjust each of them to make 100%."
            yield finding(project.key_of(id, "activities"), message, "Make them add up to 100%.")
