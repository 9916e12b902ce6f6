"""An activity in a persona's mix that none of its rules belongs to."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic, did_you_mean
from anima_engine.compiler.source.nodes import section
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for id, persona in project.plan.personas.items():
        rules = project.plan.profession_of(id).rules
        activities = {rule.activity for rule in rules} - {""}
        for name in section(project.document("persona", id), "activities"):
            if name not in activities and (persona.activities or {})[name]:
                advice = did_you_mean(name, activities, f"Or add `activity: {name}` to a rule.")
                yield finding(name.span, f"No rule in `{persona.profession}` has the activity `{name}`.", advice)
