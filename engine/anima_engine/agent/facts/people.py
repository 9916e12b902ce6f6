"""Other players: the law, grudges, parties and manners."""

from anima_engine.agent import events
from anima_engine.agent.facts.surroundings import nearest_first
from anima_engine.agent.facts.table import fact, function
from anima_engine.agent.situation import Situation
from anima_engine.agent.things import Thing
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, ConditionError, list_of

_AGES_S = 10**9
_STILL_WORKING_S = 15
_ELBOW_ROOM = 4


@function(THING, gives=FLAG)
def is_player(situation: Situation, thing: Thing) -> bool:
    """Whether someone is a person and no vendor. The server does not tell players from townsfolk."""
    return situation.quarrels.is_person(thing) and thing.notoriety != events.INVULNERABLE


@fact("nearby.players", list_of(THING))
def players(situation: Situation) -> list[Thing]:
    """People in sight who are not vendors, nearest first."""
    return nearest_first(situation, (each for each in situation.beliefs.mobiles.values() if is_player(situation, each)))


@function(THING, gives=FLAG)
def lawful(situation: Situation, thing: Thing) -> bool:
    """Whether attacking is no crime: a wild creature, a criminal, a murderer, or an attacker within the time that
    self-defence allows."""
    return situation.beliefs.knows(thing) and situation.quarrels.lawful(thing)


@function(THING, gives=FLAG)
def attacked_me(situation: Situation, thing: Thing) -> bool:
    """Whether someone has attacked the character within the time that self-defence allows."""
    return situation.quarrels.attacked_me(thing.serial)


@function(THING, gives=FLAG)
def grudge(situation: Situation, thing: Thing) -> bool:
    """Whether a person has attacked the character in the last hour."""
    return situation.quarrels.has_grudge(thing)


@fact("assault.ago", NUMBER)
def assault_ago(situation: Situation) -> int:
    """Time since a person last attacked the character. If none has, longer than any duration."""
    assault = situation.quarrels.last_assault
    return situation.now_s() - assault[0] if assault else _AGES_S


@fact("assault.spot", THING)
def assault_spot(situation: Situation) -> Thing:
    """Where that was."""
    if situation.quarrels.last_assault is None:
        raise ConditionError("nobody has attacked")
    return situation.quarrels.last_assault[1]


@fact("me.in_party", FLAG)
def in_party(situation: Situation) -> bool:
    """Whether the character is in a party."""
    return bool(situation.company.party)


@fact("nearby.party", list_of(THING))
def party(situation: Situation) -> list[Thing]:
    """The others of the party who are in sight, the leader first."""
    mobiles = situation.beliefs.mobiles
    return [mobiles[member] for member in situation.company.party if member in mobiles]


@fact("party.size", NUMBER)
def party_size(situation: Situation) -> int:
    """How many are in the character's party, itself included."""
    return max(len(situation.company.party), 1)


@fact("party.is_mine", FLAG)
def leads(situation: Situation) -> bool:
    """Whether the character leads a party."""
    return situation.company.party[:1] == (situation.me.serial,)


@fact("party.wanted", NUMBER)
def party_wanted(situation: Situation) -> int:
    """In a population: the size of party that this member gathers. 0 unless it is one of the `leaders`."""
    return situation.persona.party_size


@fact("party.time_is_up", FLAG)
def party_over(situation: Situation) -> bool:
    """In a population: whether a party that this member leads has lasted as long as parties do."""
    persona, company = situation.persona, situation.company
    return persona.party_size > 0 and leads(situation) and situation.now_s() - company.party_since_s >= persona.party_s


@fact("party.welcome", FLAG)
def party_welcome(situation: Situation) -> bool:
    """In a population: whether this member is one of the `joiners`."""
    return situation.persona.joins_members


@function(THING, gives=FLAG)
def is_member(situation: Situation, thing: Thing) -> bool:
    """Whether someone is of the same population."""
    name = thing.name.partition("(")[0].strip()  # ServUO adds "(Young)"
    return situation.commons is not None and name in situation.commons.names


@fact("event.names_me", FLAG)
def names_me(situation: Situation) -> bool:
    """In an `on: heard` rule: whether the character's name was said."""
    return situation.event.names(situation.persona.name)


@function(THING, gives=FLAG)
def talking_with(situation: Situation, thing: Thing) -> bool:
    """Whether a model has answered someone for the character in the last 45 seconds."""
    return situation.talks.is_going_on(thing.serial, situation.now_s())


@fact("me.trading", FLAG)
def trading(situation: Situation) -> bool:
    """Whether a player's trade window is open."""
    return bool(situation.company.windows)


@function(THING, gives=FLAG)
def worked(situation: Situation, spot: Thing) -> bool:
    """Whether another player has lately been seen at work within a few tiles of a spot."""
    for each in situation.beliefs.mobiles.values():
        if (
            each.active_s is not None
            and situation.now_s() - each.active_s < _STILL_WORKING_S
            and max(abs(each.x - spot.x), abs(each.y - spot.y)) <= _ELBOW_ROOM
            and is_player(situation, each)
        ):
            return True
    return False
