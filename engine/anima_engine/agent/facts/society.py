"""Named people, talk, news and trade between people."""

import re

from anima_engine.agent.facts.registry import fact, function
from anima_engine.agent.state.context import Context
from anima_engine.agent.state.entities import Thing
from anima_engine.agent.state.society import Story
from anima_engine.base.words import has_phrase, in_words
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, ConditionError
from anima_engine.navigation.atlas import Place
from anima_engine.plan.ids import PASSING

_AGES_S, _SHORTEST_WORD, _CLOSE_BY = 10**9, 4, 8
_COMPASS = (("north-west", "north", "north-east"), ("west", "", "east"), ("south-west", "south", "south-east"))
_NO_STORY = Story("", "", "", "", 0, 0, 0, 0)


def _in_sight(context: Context, name: str) -> Thing | None:
    return next((each for each in context.beliefs.mobiles.values() if each.is_called(name)), None)


@function(TEXT, gives=FLAG)
def sees(context: Context, name: str) -> bool:
    """Whether someone of that name is in sight, as in `sees('Ash')`."""
    return _in_sight(context, name) is not None


@function(TEXT, gives=THING)
def person(context: Context, name: str) -> Thing:
    """The person in sight who has that name. Check with `sees` first, as in `sees('Ash') && health(person('Ash')) <
    50%`.
    """
    if found := _in_sight(context, name):
        return found
    raise ConditionError(f"{name[:30]} is not in sight. Put `sees(...) &&` first")


@function(TEXT, gives=FLAG)
def is_online(context: Context, name: str) -> bool:
    """Whether the member of the population with that name is logged in. Only members played by the same `anima run`
    count.
    """
    return name.lower() in context.market.traders


@function(THING, gives=NUMBER)
def last_met(context: Context, someone: Thing) -> int:
    """How long ago the character last spoke or traded with someone. If it never has, it is a very long time."""
    met_s = context.society.met_s.get(someone.name.partition("(")[0].strip())
    return _AGES_S if met_s is None else context.now_s() - met_s


@function(THING, gives=FLAG)
def has_met(context: Context, someone: Thing) -> bool:
    """Whether the character has ever spoken or traded with someone."""
    return last_met(context, someone) < _AGES_S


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


def _story(context: Context) -> Story:
    return context.society.latest(context.me.x, context.me.y, context.now_s()) or _NO_STORY


@fact("news.kind", TEXT)
def news_kind(context: Context) -> str:
    """The kind of the latest local news that the character has not passed on yet: 'death', 'find' or 'sale'. It is
    empty if there is no news.
    """
    return _story(context).kind


@fact("news.who", TEXT)
def news_who(context: Context) -> str:
    """The name of the character that the news is about."""
    return _story(context).who


@fact("news.what", TEXT)
def news_what(context: Context) -> str:
    """What was found or sold, according to the news."""
    return _story(context).what


@fact("news.where", TEXT)
def news_where(context: Context) -> str:
    """The place where the news happened."""
    return _story(context).where


@fact("news.gold", NUMBER)
def news_gold(context: Context) -> int:
    """If the news is of a sale: how much gold it brought."""
    return _story(context).gold


@fact("market.has_a_buyer", FLAG)
def has_a_buyer(context: Context) -> bool:
    """Whether another member of the population, within the character's `radius`, needs something that the character
    can spare.
    """
    return context.registry is not None and context.market.best_deal(context.trader, context.now_s()) is not None


@function(THING, gives=FLAG)
def brings_goods(context: Context, someone: Thing) -> bool:
    """Whether someone has come to deliver goods to the character."""
    deal = context.trader.deal
    return deal is not None and deal.seller.me.serial == someone.serial and deal.is_announced


@function(THING, gives=FLAG)
def ignored(context: Context, someone: Thing) -> bool:
    """Whether the character is ignoring someone or something for a while, as it does after the step `ignore`."""
    return context.places.ignores(someone.key, context.now_ms)
