"""What a character can do and where, and how the jobs of a trade fit together."""

import math
from collections.abc import Mapping

from anima_engine.agent.core.facts import Context, Thing, function
from anima_engine.agent.features.animals import Pets
from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, list_of
from anima_engine.game.interactions import ANIMAL, ANYONE, ANYTHING, MYSELF, PIN, Interaction
from anima_engine.navigation.atlas import Place
from anima_engine.navigation.place_faults import strays_of


def aim_of(context: Context, interaction: Interaction) -> str:
    """What must be found in the world: the target, or a thing that is used where it stands. Empty if nothing."""
    name = interaction.on or interaction.use
    is_at_hand = name in context.game.members and (context.pack[name] or context.inventory.worn[name])
    is_brought = name in interaction.consumes or (
        not interaction.on and bool(interaction.menu or interaction.uses_a_skill)
    )
    return "" if is_at_hand or is_brought or name in (MYSELF, ANYONE, ANYTHING, PIN) else name


def kinds_for(context: Context, interaction: Interaction) -> frozenset[str]:
    """The creatures that it can be done to."""
    creatures = context.game.creatures
    if interaction.on != ANIMAL:
        return frozenset({interaction.on} & creatures.keys())
    skill = context.beliefs.skill_in_checks(interaction.skill) if interaction.tames else None
    willing = (
        each
        for each in creatures.values()
        if skill is None or (each.tamed_from is not None and each.tamed_from <= skill)
    )
    return frozenset(each.id for each in willing)


def suits(context: Context, interaction: Interaction, aim: str, kinds: frozenset[str], thing: Thing) -> bool:
    is_tame = interaction.tames and thing.serial in context[Pets].owned
    return (thing.kind in kinds and not is_tame) or aim in context.game.names_of.get(thing.kind, ())


def places_for(context: Context, interaction: Interaction, aim: str) -> list[Place]:
    game, places = context.game, context.places
    if kinds := kinds_for(context, interaction):
        found = places.home_to(kinds)
    else:
        tag = game.resources[aim].found_at if aim in game.resources else aim
        found = places.tagged((tag,)) if tag else []
    return [each for each in found if (each.id, interaction.id) not in places.ignored]


@function("interaction", gives=FLAG, says="it [can|cannot] do {0}")
def can_do(context: Context, id: str) -> bool:
    """Whether the character can do an interaction: it has the tool, the skill and the materials, can pay the `costs`,
    and knows where to find anything else that is needed.
    """
    return not lacking(context, id)


@function(
    "interaction",
    gives=TEXT,
    says="what it lacks for {0}",
    if_any="it [lacks something|has all that it needs] for {0}",
    found="it lacks {1}",
)
def lacking(context: Context, id: str) -> str:
    """Says in words what the character is missing for an interaction (the first thing, if there are several). It is
    empty if nothing is missing.
    """
    game, interaction = context.game, context.game.interactions[id]
    places = context.places
    if (me := context.me).dead:
        return "life"
    for item, needed in interaction.consumes.items():
        if context.pack[item] < needed:
            return f"{needed} {item}"
    if interaction.carrying and not context.pack[interaction.carrying]:
        return f"a {interaction.carrying}"
    if interaction.costs and (points := interaction.costs.lacking(me.hits, me.stamina, me.mana)):
        return points
    if interaction.skill and context.beliefs.skill_in_checks(interaction.skill) < interaction.needs_skill:
        return f"more skill in {interaction.skill}"
    if interaction.near and not places.any_tagged(tuple(interaction.near)):
        return f"a place with {' and '.join(interaction.near)}"
    led = (each for each in context[Pets].owned.values() if not each.is_stabled)
    if interaction.tames and game.animals and len([*led]) >= game.animals.most:
        return "room for another animal"
    aim, tool = aim_of(context, interaction), interaction.use
    if not (interaction.uses_a_skill or aim == tool or context.pack[tool] or context.inventory.worn[tool]):
        return f"a {tool}"
    if not aim or places_for(context, interaction, aim) or _is_in_sight(context, interaction, aim):
        return ""
    for place in places.tagged((aim,)) if aim in game.members and aim not in game.resources else ():
        for stray in strays_of(context.atlas, place):
            if stray.item in game.members[aim]:
                spot = f"{stray.at[0] % FACET_STRIDE},{stray.at[1]}"
                return f"a {aim}: the one at {spot} is out of reach from {place.id}"
    return f"a {aim} near home that has anything to give"


def _is_in_sight(context: Context, interaction: Interaction, aim: str) -> bool:
    kinds, beliefs = kinds_for(context, interaction), context.beliefs
    return any(
        suits(context, interaction, aim, kinds, each) and each.key not in context.places.ignored
        for each in (*beliefs.mobiles.values(), *beliefs.on_ground.values())
    )


@function(
    "interaction", list_of("interaction"), gives=FLAG, says="{0} [uses|does not use] what comes before it among {1}"
)
def follows_on(context: Context, id: str, ids: list[str]) -> bool:
    """Whether an interaction uses up what one before it in a list gives, as in `follows_on(weave, [spin, weave])`."""
    game, earlier = context.game, ids[: ids.index(id)] if id in ids else ids
    return any(game.feeds(game.interactions[each], game.interactions[id]) for each in earlier)


@function(list_of("interaction"), "item", gives=NUMBER, says="the most {1} used in one try at {0}", unit="count")
def uses_up(context: Context, ids: list[str], item: str) -> int:
    """The most of an item that one try at any of some interactions takes, as in `uses_up([spin, weave], yarn)`."""
    return max((context.game.interactions[id].consumes.get(item, 0) for id in ids), default=0)


@function("interaction", gives=FLAG, says="{0} [adds|does not add] to its load")
def adds_weight(context: Context, id: str) -> bool:
    """Whether what an interaction gives weighs more than what it uses up."""
    game = context.game

    def stones(goods: Mapping[str, int]) -> float:
        return math.fsum(game.items[game.members[name][0]].weight * amount for name, amount in goods.items())

    return stones(game.interactions[id].gives) > stones(game.interactions[id].consumes)


@function("item", gives=FLAG, says="{0} [wears|does not wear] out")
def wears_out(context: Context, item: str) -> bool:
    """Whether an item has a limited number of `uses`."""
    return any(context.game.items[each].uses for each in context.game.members[item])
