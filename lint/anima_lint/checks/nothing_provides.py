"""A step that uses something which the character can never have."""

from collections.abc import Iterator

from anima_engine.agent.procedures.verb_spec import (
    PLACE,
)
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import (
    FactRef,
)
from anima_lint.analysis.reachability import Reachability
from anima_lint.project import Project, finding


def _items(project: Project, reach: Reachability) -> Iterator[Diagnostic]:
    for reached, name in reach.naming(lambda traits: traits.needs):
        is_item = reached.step.expressions[reached.traits.needs].type == "item"
        if not is_item or name is None or reach.members(name) & (reach.kit | reach.obtained):
            continue
        allowed_for = reached.step.or_else is not None or reached.options & {f"pack.{name}", f"worn.{name}", "count"}
        if reached.certain and not allowed_for:
            message = f"{reach.persona.name} starts with no {name}, and no rule buys, makes or gathers one."
            advice = f"Add a rule with `do: shop` and `with: {{goods: {name}, count: 2}}`."
            yield finding(project.blame(reach, reached.step, reached.rule), message, advice)


def _surroundings(project: Project, reach: Reachability) -> Iterator[Diagnostic]:
    game, tags = project.game, {tag for place in project.atlas.places.values() for tag in place.tags}
    for reached, kind in reach.naming(lambda traits: traits.finds):
        stays_put = kind in game.vendors or (kind in game.items and game.items[kind].blocks)
        if stays_put and kind not in tags and reached.step.or_else is None:
            advice = "List one under `fixtures:` or `vendors:` in a location."
            yield finding(project.blame(reach, reached.step, reached.rule), f"No location has a {kind}.", advice)


def _memories(project: Project, reach: Reachability) -> Iterator[Diagnostic]:
    written = {each.step.words[each.traits.remembers] for each in reach.steps if each.traits.remembers}
    written |= {rule.choose.remember for rule in reach.profession.rules if rule.choose}
    unset = {
        f"memory.{name}" for name, each in reach.profession.memory.items() if each.value == "" and name not in written
    }
    for reached in reach.steps:
        if not (heading := reached.traits.heads_for) or heading.towards != PLACE:
            continue
        for value in (reached.step.expressions[heading.blank], *reached.rule.arguments.values()):
            if isinstance(value.tree, FactRef) and value.tree.name in unset:
                advice = "Give it a `start`, or set it with `remember` or `choose`."
                yield finding(
                    project.blame(reach, reached.step, reached.rule),
                    f"Nothing ever puts a place in `{value.tree.name}`.",
                    advice,
                )


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        for look in (_items, _surroundings, _memories):
            yield from look(project, reach)
