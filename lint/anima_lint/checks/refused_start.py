"""Starting skills or stats that a server would replace."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.persona import start_faults
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for id in project.plan.personas:
        persona = project.program.persona(id)
        for key, advice in start_faults(persona, project.game).items():
            what = "no skills" if not getattr(persona, key) else f"these {key}"
            yield finding(project.key_of(id, key), f"A server would not start {persona.name} with {what}.", advice)
