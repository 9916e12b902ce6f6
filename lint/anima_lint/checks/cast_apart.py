"""A scene whose cast no population holds together."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.compiler import assembly
from anima_engine.journal.wording import listed
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for id, scene in assembly.scenes(project.work).items():
        lacking = {
            name: [each for each in scene.cast if each not in population.first_groups()]
            for name, population in project.populations.items()
        }
        if len(scene.cast) == 1 or not all(lacking.values()):
            continue
        advice = "Make a population with all of them under `members`, and run that."
        nearest = min(lacking, key=lambda name: len(lacking[name]), default="")
        if nearest in project.own("population") and lacking[nearest] != scene.cast:
            advice = f"Add {listed(lacking[nearest])} to the `members` of `{nearest}`."
        yield finding(scene.source.span, f"No population has the whole cast of `{id}`, so it will never play.", advice)
