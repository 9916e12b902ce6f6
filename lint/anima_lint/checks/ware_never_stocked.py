"""One of the `wares` that the character will never have to sell."""

from collections.abc import Iterator
from typing import Any

from anima_engine.agent.core.interpreter.verb_spec import CONTAINER
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.compiler.source.nodes import Map
from anima_engine.plan.people import PopulationSheet
from anima_lint.analysis.reachability import Reachability
from anima_lint.project import Project, finding, is_own


def _brought(project: Project, crowd: PopulationSheet, names: set[str]) -> set[str]:
    """By other members: under a `supplies` line, or perhaps as a gift. A line may name a member by a made-up name."""
    known = {each.lower() for group in crowd.members for each in (group.persona, group.name or "")}
    lines = (each for each in crowd.supplies or () if each.to.lower() in names or each.to.lower() not in known)
    items = {item for line in lines for item in project.game.members[line.goods]}
    for reach in (project.reachability(id) for id in project.personas if id in known):
        if any(each.step.verb == "look_for" for each in reach.steps):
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
    own = project.own("persona")
    brought: dict[str, set[str]] = {id: set() for id in own if project.document("persona", id).get("wares")}
    for id in project.populations if brought else project.own("population"):
        crowd, document = project.populations[id], project.document("population", id)
        groups: list[Any] = document["members"]
        for group, written in zip(crowd.members, groups, strict=True):
            has_own_wares = "wares" in written and is_own(document.span)
            if has_own_wares or group.persona in brought:
                reach = project.reachability(group.persona)
                items = _brought(project, crowd, {group.persona, (group.name or reach.persona.name).lower()})
                brought.get(group.persona, set()).update(items)
                yield from _findings(reach, written["wares"], items) if has_own_wares else ()
    for id, items in brought.items():
        yield from _findings(project.reachability(id), project.document("persona", id)["wares"], items)
