"""A `works_at` that a character will never work at: its job does nothing there, or it is beyond the radius."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic, Span
from anima_engine.base.words import first_few
from anima_engine.journal.wording import joined
from anima_lint.analysis.reachability import Reachability
from anima_lint.analysis.workplaces import suitable, work_kinds
from anima_lint.project import Project, finding


def _faults(reach: Reachability, id: str, homes: list[str], radius: int | None, span: Span) -> Iterator[Diagnostic]:
    places, fitting = reach.context.places.all, suitable(reach)

    def away(place: str, home: str) -> int:
        return max(abs(places[place].x - places[home].x), abs(places[place].y - places[home].y))

    if id not in places:
        return
    homes = [each for each in homes if each in places]
    if id not in fitting:
        kinds = joined([f"`{' + '.join(each)}`" for each in work_kinds(reach)], "or")
        needs = f"It works at a place of the kind {kinds}." if kinds else "It looks for no kind of place."
        near = sorted(fitting, key=lambda each: away(each, homes[0] if homes else id))
        advice = f"Choose one such as {first_few(near[:3])}." if near else "Remove `works_at`."
        yield finding(span, f"The job `{reach.persona.profession}` has no work at `{id}`. {needs}", advice)
    elif radius is not None and (far := [home for home in homes if away(id, home) > radius]):
        message = f"`{id}` is {away(id, far[0])} tiles from the home `{far[0]}`, and the radius is {radius}."
        yield finding(span, message, "Widen the radius, move the home, or choose a nearer place.")


def check(project: Project) -> Iterator[Diagnostic]:
    for id, sheet in project.plan.personas.items():
        if sheet.works_at:
            span = project.key_of(id, "works_at")
            yield from _faults(project.reachability(id), sheet.works_at, [sheet.home or ""], sheet.radius, span)
    for id, population in project.plan.populations.items():
        for group, written in zip(population.members, project.document("population", id)["members"], strict=True):
            sheet = project.personas[group.persona]
            key = next((key for key in ("works_at", "homes", "radius") if key in written), None)
            if key and (place := group.works_at or sheet.works_at):
                homes, radius = (
                    group.homes or [sheet.home or ""],
                    sheet.radius if group.radius is None else group.radius,
                )
                yield from _faults(project.reachability(group.persona), place, homes, radius, written.key(key).span)
