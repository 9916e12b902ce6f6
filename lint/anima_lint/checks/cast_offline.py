"""A scene at hours when a population never has all of its cast online."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.compiler import assembly
from anima_engine.game.calendar import DAY_MINUTES, is_within, minute_of
from anima_engine.plan.behaviour import Scene
from anima_engine.plan.people import PopulationSheet
from anima_lint.project import Project, finding


def _minutes(hours: list[str]) -> set[int]:
    first, last = map(minute_of, hours)
    return {each for each in range(DAY_MINUTES) if is_within(each, first, last)}


def _faults(scene: Scene, population: PopulationSheet) -> Iterator[tuple[str, str]]:
    groups, possible = population.first_groups(), _minutes(scene.hours)
    for persona in scene.cast:
        if (hours := groups[persona].hours) and not (possible := possible & _minutes(hours)):
            yield f"`{persona}` is online only from {hours[0]} to {hours[1]}", "Change those `hours`, or the scene's."
            return
    size = sum(group.count for group in population.members)
    most = max(round(population.presence[each // 60] * size) for each in possible)
    if population.clock != "game" and most < len(scene.cast):
        yield f"`presence` lets at most {most} be online then", "Raise it for those hours, or move the scene."


def check(project: Project) -> Iterator[Diagnostic]:
    for id, scene in assembly.scenes(project.work).items():
        document = project.document("scene", id)
        for name, population in project.populations.items():
            has_one_clock = population.clock or project.personas[scene.cast[0]].clock != "game"
            if has_one_clock and population.first_groups().keys() >= {*scene.cast}:
                for fault, advice in _faults(scene, population):
                    span = document.key("hours" if "hours" in document else "cast").span
                    yield finding(
                        span, f"In `{name}`, the cast of `{id}` are never all online for it: {fault}.", advice
                    )
