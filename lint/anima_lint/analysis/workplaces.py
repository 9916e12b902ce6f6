"""The places at which a character could be told to work."""

from collections.abc import Iterator

from anima_engine.agent.core.interpreter.verb_spec import KIND_OF_PLACE, STATIONS
from anima_engine.agent.features.interactions.facts import kinds_for
from anima_engine.conditions.tree import FactRef, subtrees
from anima_engine.game.interactions import Interaction
from anima_lint.analysis.reachability import Reachability


def _interactions(reach: Reachability) -> Iterator[Interaction]:
    for reached in reach.steps:
        if reached.traits.performs and (id := reached.values[reached.traits.performs]) in reach.game.interactions:
            yield reach.game.interactions[id]


def _sought(reach: Reachability) -> Iterator[tuple[str, ...]]:
    """The tags of each kind of place that its rules look for."""
    game = reach.game
    practised = [id for id, each in game.recipes.items() if game.crafts[each.craft].skill in reach.persona.skills]
    trees = [rule.choose.candidates.tree for rule in reach.profession.rules if rule.choose]
    for reached in reach.steps:
        trees += (each.tree for each in reached.step.all_expressions() if each.type != "flag")
        heading = reached.traits.heads_for
        value = reached.values[heading.blank] if heading else None
        if heading and heading.towards == KIND_OF_PLACE and value:
            yield (value,)
        elif heading and heading.towards == STATIONS:
            yield from (tuple(game.stations_for(id)) for id in ([value] if value else practised))
    for each in _interactions(reach):
        aim = each.on or each.use
        yield ((game.resources[aim].found_at if aim in game.resources else aim) or "",)
        yield tuple(each.near or ())
    facts = (each.name for tree in trees for each in subtrees(tree) if isinstance(each, FactRef))
    yield from ((name.removeprefix("places."),) for name in facts if name.startswith("places."))


def work_kinds(reach: Reachability) -> list[tuple[str, ...]]:
    """One who gathers, hunts or crafts does not work at the bank or the healer's, though it goes there."""
    game, places = reach.game, reach.context.places.all.values()
    worked = {*(each.found_at for each in game.resources.values()), game.fighting and game.fighting.prey_found_at}
    sought = (tags for tags in dict.fromkeys(_sought(reach)) if tags)
    kinds = [tags for tags in sought if any(each.tags.issuperset(tags) for each in places)]
    return [tags for tags in kinds if tags[0] in worked or tags[0] in game.members] or kinds


def suitable(reach: Reachability) -> list[str]:
    kinds = work_kinds(reach)
    creatures = {kind for each in _interactions(reach) for kind in kinds_for(reach.context, each)}
    return [
        id
        for id, place in reach.context.places.all.items()
        if any(map(place.tags.issuperset, kinds)) or not creatures.isdisjoint(dict(place.creatures))
    ]
