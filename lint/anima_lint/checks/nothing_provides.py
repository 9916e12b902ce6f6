"""A step that uses something which the character can never have."""

from collections.abc import Iterator

from anima_engine.agent.core.interpreter.verb_spec import PLACE
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import FactRef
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


def _interactions(project: Project, reach: Reachability) -> Iterator[Diagnostic]:
    game = project.game
    name, home = reach.persona.name, reach.context.places.home
    places = project.atlas.places.values()
    at_hand = {*reach.kit, *reach.obtained, *reach.seasoned_kit}
    for reached, each in reach.performed:
        blame = project.blame(reach, reached.rule, reached.step)
        for needed in dict.fromkeys((each.use, each.on, *each.consumes, *each.near)):
            is_brought = needed in each.consumes or (needed == each.use and bool(each.on or each.menu))
            if needed in game.creatures:
                homes = [place for place in (*places, *project.atlas.haunts) if needed in dict(place.creatures)]
            elif needed in game.members and not reach.members(needed) & at_hand:
                homes = [place for place in places if needed in place.tags]
            else:
                continue
            if homes and home and not any(reach.context.places.in_radius(place.x, place.y) for place in homes):
                nearest = min(homes, key=lambda place: max(abs(place.x - home.x), abs(place.y - home.y)))
                message = f"`{each.id}` needs a {needed}, and there is none within {name}'s radius."
                advice = f"Widen the `radius`, or move the `home` nearer to {nearest.x},{nearest.y}."
                yield finding(blame, message, advice)
            elif not homes and is_brought and needed in game.members:
                message = f"`{each.id}` needs {needed}. {name} starts with none, and nothing buys, makes or gathers it."
                yield finding(blame, message, "Add the interaction that gives it, or have a vendor sell it.")
            elif not homes:
                key = "creatures" if needed in game.creatures else "fixtures"
                message = f"`{each.id}` needs a {needed}, and no location has one."
                yield finding(blame, message, f"List one under `{key}:` in a location.")


def _memories(project: Project, reach: Reachability) -> Iterator[Diagnostic]:
    written = {each.step.words[each.traits.remembers] for each in reach.steps if each.traits.remembers}
    written |= {rule.choose.remember for rule in reach.profession.rules if rule.choose}
    memory = reach.profession.memory
    unset = {f"memory.{name}" for name in memory.keys() - written if memory[name].value == ""}
    for reached in reach.steps:
        if not (heading := reached.traits.heads_for) or heading.towards != PLACE:
            continue
        for value in (reached.step.expressions[heading.blank], *reached.rule.arguments.values()):
            if isinstance(value.tree, FactRef) and value.tree.name in unset:
                advice = "Give it a `start`, or set it with `remember` or `choose`."
                message = f"Nothing ever puts a place in `{value.tree.name}`."
                yield finding(project.blame(reach, reached.step, reached.rule), message, advice)


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        for look in (_items, _interactions, _surroundings, _memories):
            yield from look(project, reach)
