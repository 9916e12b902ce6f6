"""The character's party."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact
from anima_engine.agent.features.party.state import Party
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, list_of


@fact("me.in_party", FLAG)
def in_party(context: Context) -> bool:
    """Whether the character is in a party."""
    return bool(context[Party].members)


@fact("nearby.party", list_of(THING))
def party(context: Context) -> list[Thing]:
    """The other members of the character's party who are in sight, the leader first."""
    mobiles = context.beliefs.mobiles
    return [mobiles[member] for member in context[Party].members if member in mobiles]


@fact("party.size", NUMBER)
def party_size(context: Context) -> int:
    """How many are in the character's party, itself included."""
    return max(len(context[Party].members), 1)


@fact("party.is_mine", FLAG)
def leads(context: Context) -> bool:
    """Whether the character leads a party."""
    return context[Party].members[:1] == (context.me.serial,)


@fact("party.wanted", NUMBER)
def party_wanted(context: Context) -> int:
    """In a population: how big a party this character tries to gather. It is 0 unless the character is one of the
    `leaders`.
    """
    return context.persona.party_size


@fact("party.time_is_up", FLAG)
def party_over(context: Context) -> bool:
    """In a population: whether the party that this character leads has lasted long enough to be broken up."""
    persona, party = context.persona, context[Party]
    return persona.party_size > 0 and leads(context) and context.now_s() - party.since_s >= persona.party_s


@fact("party.welcome", FLAG)
def party_welcome(context: Context) -> bool:
    """In a population: whether this character accepts invitations from other members, as one of the `joiners`."""
    return context.persona.joins_members
