"""The law, attacks and grudges."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.self_defence.state import Aggression
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, ConditionError

_AGES_S = 10**9


@function(THING, gives=FLAG)
def lawful(context: Context, thing: Thing) -> bool:
    """Whether the character may attack someone without committing a crime. It may attack wild creatures, criminals,
    murderers, and anyone who has just attacked it.
    """
    return context.beliefs.knows(thing) and context[Aggression].lawful(thing)


@function(THING, gives=FLAG)
def attacked_me(context: Context, thing: Thing) -> bool:
    """Whether someone attacked the character so recently that fighting back counts as self-defence."""
    return context[Aggression].attacked_me(thing.serial)


@function(THING, gives=FLAG)
def grudge(context: Context, thing: Thing) -> bool:
    """Whether a person has attacked the character in the last hour (the param `grudge_lasts`)."""
    return context[Aggression].has_grudge(thing)


@fact("assault.ago", NUMBER)
def assault_ago(context: Context) -> int:
    """How long ago a person last attacked the character. If nobody has, it is a very long time."""
    assault = context[Aggression].last_assault
    return context.now_s() - assault[0] if assault else _AGES_S


@fact("assault.spot", THING)
def assault_spot(context: Context) -> Thing:
    """Where a person last attacked the character."""
    if (assault := context[Aggression].last_assault) is None:
        raise ConditionError("nobody has attacked")
    return assault[1]
