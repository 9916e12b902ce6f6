"""The name of a persona or a member that a server would replace."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    personas = [project.document("persona", id) for id in project.plan.personas]
    members = [each for id in project.plan.populations for each in project.document("population", id)["members"]]
    for named in (each for each in (*personas, *members) if "name" in each):
        if why := project.game.why_name_is_refused(named["name"]):
            message = f"A server would not let a new character be called {named['name']}."
            yield finding(named.key("name").span, message, f"{why} Choose another name.")
