"""Other people, and which of them the character has met."""

from functools import lru_cache

from anima_engine.agent.core.beliefs.entities import bare_name
from anima_engine.agent.core.facts import AGES_S, Context, Thing, fact, function, nearest_first
from anima_engine.agent.core.state import Moment, State, for_good, on
from anima_engine.agent.core.verbs import QUIET, Run, verb
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.base.words import starts_with_phrase
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, ConditionError, list_of
from anima_engine.protocol import events

_PEOPLE_KEPT = 200
_STILL_WORKING_S = 15
_ELBOW_ROOM = 4


class People(State):
    met_s: dict[str, Moment] = for_good({}, "met")  # by name: when they last spoke or traded

    def meet(self, name: str) -> None:
        if name := bare_name(name):
            self.met_s.pop(name, None)
            self.met_s = dict([*self.met_s.items(), (name, Moment(self.context.now_s()))][-_PEOPLE_KEPT:])

    @on(events.Animated)
    def _animated(self, animated: events.Animated) -> None:
        if mobile := self.context.beliefs.mobiles.get(animated.serial):
            mobile.active_s = self.context.now_s()


@function(THING, gives=FLAG, says="{0} [is|is not] a player")
def is_player(context: Context, thing: Thing) -> bool:
    """Whether someone is a person who is not a vendor. The server does not say who is a real player, so the server's
    own townspeople count too.
    """
    is_a_vendor = thing.notoriety == events.INVULNERABLE or thing.kind in context.game.vendors
    return not is_a_vendor and context[Aggression].is_person(thing)


@function(THING, gives=FLAG, says="{0} [is|is not] on the shard's staff")
def is_staff(context: Context, thing: Thing) -> bool:
    """Whether someone is on the shard's staff. Anima can tell from a body or a title that players cannot have."""
    staff = context.game.server.staff
    if staff is None or thing.kind in context.game.vendors:
        return False
    return thing.graphic in staff.bodies or _has_a_title(thing.name, *staff.titles)


@lru_cache(4_096)
def _has_a_title(name: str, *titles: str) -> bool:
    return any(starts_with_phrase(name, title) for title in titles)


@fact("nearby.players", list_of(THING), says="[player|players] in sight")
def players(context: Context) -> list[Thing]:
    """People in sight who are not vendors, nearest first."""
    found = [each for each in context.beliefs.mobiles.values() if is_player(context, each)]
    return found and nearest_first(context, found)


@function(THING, gives=NUMBER, says="the health of {0}", unit="share")
def health(context: Context, thing: Thing) -> float:
    """How healthy someone is, from 0% to 100%. It counts as 100% until the server says otherwise."""
    return context.me.hits / max(context.me.max_hits, 1) if thing is context.me else thing.health


@function(THING, gives=FLAG, says="{0} [is|is not] poisoned")
def poisoned(context: Context, thing: Thing) -> bool:
    """Whether someone is poisoned."""
    return thing.poisoned


@function(THING, gives=FLAG, says="{0} [is|is not] a murderer")
def is_murderer(context: Context, thing: Thing) -> bool:
    """Whether someone's name is red."""
    return thing.notoriety == events.MURDERER


@function(THING, gives=FLAG, says="{0} [is|is not] a criminal")
def is_criminal(context: Context, thing: Thing) -> bool:
    """Whether someone's name is grey for a recent crime, such as striking an innocent. A murderer's stays red."""
    return thing.notoriety == events.CRIMINAL


@function(THING, gives=FLAG, says="{0} [is|is not] a young player")
def is_young(context: Context, thing: Thing) -> bool:
    """Whether the server shows “(Young)” after someone's name, as ServUO does for a new account."""
    return "(Young)" in thing.name


@function(THING, gives=FLAG, says="{0} [is|is not] a member of its population")
def is_member(context: Context, thing: Thing) -> bool:
    """Whether someone belongs to the same population as the character."""
    return context.registry is not None and context.registry.is_member(thing.serial, bare_name(thing.name))


@function(THING, gives=FLAG, says="[someone|nobody] else is working at {0}")
def worked(context: Context, spot: Thing) -> bool:
    """Whether another player was recently seen working within a few tiles of a spot."""
    since_s, mobiles = context.now_s() - _STILL_WORKING_S, context.beliefs.mobiles.values()
    active = (each for each in mobiles if each.active_s is not None and each.active_s > since_s)
    return any(spot.distance(each.x, each.y) <= _ELBOW_ROOM and is_player(context, each) for each in active)


def _in_sight(context: Context, name: str) -> Thing | None:
    return next((each for each in context.beliefs.mobiles.values() if each.is_called(name)), None)


@function(TEXT, gives=FLAG, says="it [can|cannot] see {0}")
def sees(context: Context, name: str) -> bool:
    """Whether someone of that name is in sight, as in `sees('Ash')`."""
    return _in_sight(context, name) is not None


@function(TEXT, gives=THING, says="the person called {0}")
def person(context: Context, name: str) -> Thing:
    """The person in sight who has that name. Check with `sees` first, as in `sees('Ash') && health(person('Ash')) <
    50%`.
    """
    if found := _in_sight(context, name):
        return found
    raise ConditionError(f"{name[:30]} is not in sight. Put `sees(...) &&` first")


@function(THING, gives=NUMBER, says="the time since it last met {0}", unit="seconds")
def last_met(context: Context, someone: Thing) -> int:
    """How long ago the character last spoke or traded with someone. If it never has, it is a very long time."""
    met_s = context[People].met_s.get(bare_name(someone.name))
    return AGES_S if met_s is None else context.now_s() - met_s


@function(THING, gives=FLAG, says="it [has|has never] met {0}")
def has_met(context: Context, someone: Thing) -> bool:
    """Whether the character has ever spoken or traded with someone."""
    return last_met(context, someone) < AGES_S


@verb("note meeting {someone:thing}", QUIET, continues=True)
def note_meeting(run: Run, someone: Thing) -> None:
    """Remembers having met someone, for `last_met` and `has_met`. Answering someone or trading with them does this
    too.
    """
    run.context[People].meet(someone.name)
