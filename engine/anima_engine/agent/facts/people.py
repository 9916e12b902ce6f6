"""Other players: the law, grudges, parties and manners."""

from anima_engine.agent.facts.registry import fact, function
from anima_engine.agent.facts.surroundings import nearest_first
from anima_engine.agent.state.context import Context
from anima_engine.agent.state.entities import Thing
from anima_engine.base.words import has_phrase, starts_with_phrase
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, ConditionError, list_of
from anima_engine.protocol import events

_AGES_S = 10**9
_STILL_WORKING_S = 15
_ELBOW_ROOM = 4


@function(THING, gives=FLAG)
def is_player(context: Context, thing: Thing) -> bool:
    """Whether someone is a person who is not a vendor. The server does not say who is a real player, so the server's
    own townspeople count too.
    """
    is_a_vendor = thing.notoriety == events.INVULNERABLE or thing.kind in context.game.vendors
    return context.aggression.is_person(thing) and not is_a_vendor


@function(THING, gives=FLAG)
def is_staff(context: Context, thing: Thing) -> bool:
    """Whether someone is on the shard's staff. Anima can tell from a body or a title that players cannot have."""
    staff = context.game.server.staff
    if staff is None or thing.kind in context.game.vendors:
        return False
    return thing.graphic in staff.bodies or any(starts_with_phrase(thing.name, title) for title in staff.titles)


@fact("nearby.players", list_of(THING))
def players(context: Context) -> list[Thing]:
    """People in sight who are not vendors, nearest first."""
    return nearest_first(context, (each for each in context.beliefs.mobiles.values() if is_player(context, each)))


@function(THING, gives=NUMBER)
def health(context: Context, thing: Thing) -> float:
    """How healthy someone is, from 0% to 100%. It counts as 100% until the server says otherwise."""
    return context.me.hits / max(context.me.max_hits, 1) if thing is context.me else thing.health


@function(THING, gives=FLAG)
def poisoned(context: Context, thing: Thing) -> bool:
    """Whether someone is poisoned."""
    return thing.poisoned


@function(THING, gives=FLAG)
def lawful(context: Context, thing: Thing) -> bool:
    """Whether the character may attack someone without committing a crime. It may attack wild creatures, criminals,
    murderers, and anyone who has just attacked it.
    """
    return context.beliefs.knows(thing) and context.aggression.lawful(thing)


@function(THING, gives=FLAG)
def attacked_me(context: Context, thing: Thing) -> bool:
    """Whether someone attacked the character so recently that fighting back counts as self-defence."""
    return context.aggression.attacked_me(thing.serial)


@function(THING, gives=FLAG)
def grudge(context: Context, thing: Thing) -> bool:
    """Whether a person has attacked the character in the last hour."""
    return context.aggression.has_grudge(thing)


@fact("assault.ago", NUMBER)
def assault_ago(context: Context) -> int:
    """How long ago a person last attacked the character. If nobody has, it is a very long time."""
    assault = context.aggression.last_assault
    return context.now_s() - assault[0] if assault else _AGES_S


@fact("assault.spot", THING)
def assault_spot(context: Context) -> Thing:
    """Where a person last attacked the character."""
    if context.aggression.last_assault is None:
        raise ConditionError("nobody has attacked")
    return context.aggression.last_assault[1]


@fact("me.in_party", FLAG)
def in_party(context: Context) -> bool:
    """Whether the character is in a party."""
    return bool(context.party.members)


@fact("nearby.party", list_of(THING))
def party(context: Context) -> list[Thing]:
    """The other members of the character's party who are in sight, the leader first."""
    mobiles = context.beliefs.mobiles
    return [mobiles[member] for member in context.party.members if member in mobiles]


@fact("party.size", NUMBER)
def party_size(context: Context) -> int:
    """How many are in the character's party, itself included."""
    return max(len(context.party.members), 1)


@fact("party.is_mine", FLAG)
def leads(context: Context) -> bool:
    """Whether the character leads a party."""
    return context.party.members[:1] == (context.me.serial,)


@fact("party.wanted", NUMBER)
def party_wanted(context: Context) -> int:
    """In a population: how big a party this character tries to gather. It is 0 unless the character is one of the
    `leaders`.
    """
    return context.persona.party_size


@fact("party.time_is_up", FLAG)
def party_over(context: Context) -> bool:
    """In a population: whether the party that this character leads has lasted long enough to be broken up."""
    persona, party = context.persona, context.party
    return persona.party_size > 0 and leads(context) and context.now_s() - party.since_s >= persona.party_s


@fact("party.welcome", FLAG)
def party_welcome(context: Context) -> bool:
    """In a population: whether this character accepts invitations from other members, as one of the `joiners`."""
    return context.persona.joins_members


@function(THING, gives=FLAG)
def is_member(context: Context, thing: Thing) -> bool:
    """Whether someone belongs to the same population as the character."""
    name = thing.name.partition("(")[0].strip()  # ServUO adds "(Young)"
    return context.registry is not None and name in context.registry.names


@fact("event.is_answered", FLAG)
def is_answered(context: Context) -> bool:
    """In a rule with `on: heard`: whether another rule has already dealt with what was said."""
    return context.event.key in context.answered


@fact("event.names_me", FLAG)
def names_me(context: Context) -> bool:
    """In a rule with `on: heard`: whether the speaker said the character's name."""
    return context.event.names(context.persona.name)


@function(THING, gives=FLAG)
def talking_with(context: Context, thing: Thing) -> bool:
    """Whether the character is in a conversation with someone: a language model has replied to them for it in the last
    45 seconds.
    """
    return context.conversations.is_going_on(thing.serial, context.now_s())


@fact("me.trading", FLAG)
def trading(context: Context) -> bool:
    """Whether a trade window with a player is open."""
    return bool(context.windows.open)


@function(THING, gives=FLAG)
def worked(context: Context, spot: Thing) -> bool:
    """Whether another player was recently seen working within a few tiles of a spot."""
    for each in context.beliefs.mobiles.values():
        if (
            each.active_s is not None
            and context.now_s() - each.active_s < _STILL_WORKING_S
            and max(abs(each.x - spot.x), abs(each.y - spot.y)) <= _ELBOW_ROOM
            and is_player(context, each)
        ):
            return True
    return False


@function(TEXT, TEXT, gives=FLAG)
def has_word(context: Context, text: str, words: str) -> bool:
    """Whether a text contains a whole word or phrase, in capitals or not. For example, `event.text.has_word('ore')` is
    true of "Any ore?" but not of "more".
    """
    return has_phrase(text, words)


@function(TEXT, TEXT, gives=FLAG)
def starts_with_word(context: Context, text: str, words: str) -> bool:
    """Whether a text starts with a whole word or phrase, in capitals or not."""
    return starts_with_phrase(text, words)
