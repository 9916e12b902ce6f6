"""One of the `wares` that the character will never have to sell."""

from collections.abc import Iterator
from typing import Any

from anima_engine.agent.core.interpreter.verb_spec import CONTAINER
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.compiler.source.nodes import Map
from anima_engine.plan.people import PopulationSheet
from anima_lint.analysis.reachability import Reachability
from anima_lint.project import Project, finding


def _brought(project: Project, crowd: PopulationSheet, names: set[str]) -> set[str]:
    """By other members: under a `supplies` line, or perhaps as a gift. A line may name a member by a made-up name."""
    known = {each.lower() for group in crowd.members for each in (group.persona, group.name or "")}
    lines = (each for each in crowd.supplies or () if each.to.lower() in names or each.to.lower() not in known)
    items = {item for line in lines for item in project.game.members[line.goods]}
    for reach in project.reachabilities:
        if reach.persona.id in known and any(each.step.verb == "look_for" for each in reach.steps):
            items.update(item for _, goods in reach.gaining(CONTAINER) for item in reach.members(goods))
    return items


def _findings(reach: Reachability, wares: Map, brought: set[str]) -> Iterator[Diagnostic]:
    persona = reach.persona
    for ware in wares:
        items, span = reach.members(ware), wares.key(ware).span
        if items and items <= persona.never_sells:
            message = f"{persona.name} will never offer {ware}, because it is under `never_sells`."
            yield finding(span, message, "Take it out of `wares` or out of `never_sells`.")
        elif items and items.isdisjoint({*reach.kit, *reach.obtained, *reach.seasoned_kit, *brought}):
            message = f"{persona.name} starts with no {ware} to sell, and nothing buys, makes, gathers or brings any."
            advice = f"Add a rule with `do: shop` and `with: {{goods: {ware}, count: 10}}`, or one that makes it."
            yield finding(span, message, advice)


def check(project: Project) -> Iterator[Diagnostic]:
    reaches = {reach.persona.id: reach for reach in project.reachabilities}
    brought: dict[str, set[str]] = {id: set() for id in reaches}
    for id, crowd in project.plan.populations.items():
        groups: list[Any] = project.document("population", id)["members"]
        for group, written in zip(crowd.members, groups, strict=True):
            reach = reaches[group.persona]
            if "wares" in written or reach.persona.wares:
                names = {group.persona, (group.name or reach.persona.name).lower()}
                items = _brought(project, crowd, names)
                brought[group.persona] |= items
                yield from _findings(reach, written["wares"], items) if "wares" in written else ()
    for id, reach in reaches.items():
        if reach.persona.wares:
            yield from _findings(reach, project.document("persona", id)["wares"], brought[id])
