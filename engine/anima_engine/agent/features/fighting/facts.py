"""The corpses that a fight leaves."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context, nearest_first
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.self_defence.state import Aggression
from anima_engine.conditions.vocabulary import FLAG, THING, list_of


@fact("nearby.kills", list_of(THING))
def kills(context: Context) -> list[Thing]:
    """The corpses in sight that the character killed and has not looted yet, nearest first."""
    on_ground = context.beliefs.on_ground
    return nearest_first(context, (on_ground[corpse] for corpse in context[Aggression].kills if corpse in on_ground))


@function(THING, gives=FLAG)
def can_carve(context: Context, corpse: Thing) -> bool:
    """Whether carving a corpse would give something, and the character has a blade to do it with."""
    game = context.game
    creature = game.creatures.get(game.creature_by_body.get(corpse.amount, ""))  # a corpse's amount is its body
    blade = game.fighting.blade if game.fighting else ""
    return bool(blade and creature and creature.carves and (context.pack[blade] or context.worn[blade]))
