"""What was said, and words to answer with."""

import re

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.planner.history import History
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.base.words import has_phrase, in_words, starts_with_phrase
from anima_engine.conditions.vocabulary import FLAG, TEXT, ConditionError
from anima_engine.navigation.atlas import Place
from anima_engine.plan.ids import PASSING

_SHORTEST_WORD, _CLOSE_BY = 4, 8
_COMPASS = (("north-west", "north", "north-east"), ("west", "", "east"), ("south-west", "south", "south-east"))


@fact("event.is_answered", FLAG)
def is_answered(context: Context) -> bool:
    """In a rule with `on: heard`: whether another rule has already dealt with what was said."""
    return context.event.key in context[History].answered


@fact("event.names_me", FLAG)
def names_me(context: Context) -> bool:
    """In a rule with `on: heard`: whether the speaker said the character's name."""
    return context.event.names(context.persona.name)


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


@function(TEXT, gives=TEXT)
def topic_of(context: Context, text: str) -> str:
    """The first of the persona's `topics` whose words appear in a text. It is empty if there is none."""
    topics = context.persona.topics
    return next((id for id, topic in topics.items() if any(has_phrase(text, each) for each in topic.words)), "")


@function(TEXT, gives="place")
def place_named_in(context: Context, text: str) -> str:
    """The place that a text is about, as in "Where is the bank?". It goes by names, towns, kinds of place and vendors.
    If several fit equally well, it gives the nearest.
    """
    words = set(re.findall(r"[a-z]+", text.lower()))

    def fit(place: Place) -> int:
        kinds = {*place.tags, place.town.lower()}
        parts = {*kinds, *place.id.split("_")}
        return sum(
            word in kinds or (len(word) >= _SHORTEST_WORD and any(word in (part, part[-len(word) :]) for part in parts))
            for word in words
        )

    known = (
        each for each in context.places.all.values() if not each.id.startswith(PASSING) and (each.tags or each.town)
    )
    best = max(known, key=lambda place: (fit(place), -context.places.distance(place)), default=None)
    return best.id if best and fit(best) else ""


@function("place", gives=TEXT)
def directions(context: Context, place: str) -> str:
    """The way to a place in words, such as 'about 120 paces to the north-east'."""
    if not place:
        raise ConditionError("the place is not known")
    there, me = context.places.all[place], context.me
    gap = me.distance(there.x, there.y)
    if gap <= _CLOSE_BY:
        return "just here"
    east, south = (round(difference / gap) for difference in (there.x - me.x, there.y - me.y))
    return f"about {round(gap, -1)} paces to the {_COMPASS[south + 1][east + 1]}"


@function("place|item|recipe", gives=TEXT)
def spoken(context: Context, id: str) -> str:
    """A name as one would say it: 'iron ingot' for `iron_ingot`."""
    return in_words(id)
