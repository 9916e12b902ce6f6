"""What a text says, in any language."""

from collections.abc import Iterable

from anima_engine.agent.core.facts import Context, Thing, function
from anima_engine.agent.core.languages import Languages
from anima_engine.base.words import words_of
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING
from anima_engine.game.languages.language import SEAM
from anima_engine.game.languages.voice import town_id
from anima_engine.navigation.atlas import Place
from anima_engine.plan.ids import PASSING

_SHORTEST_WORD = 4


@function(TEXT, TEXT, gives=FLAG, says="{0} [mentions|does not mention] {1}")
def has_word(context: Context, text: str, words: str) -> bool:
    """Whether a text contains a whole word or phrase, in capitals or not. For example, `event.text.has_word('ore')` is
    true of "Any ore?" but not of "more". The name of one of the `phrases` stands for all its words, in every language.
    """
    return context[Languages].hears(text, words)


@function(TEXT, TEXT, gives=FLAG, says="{0} [opens|does not open] with {1}")
def starts_with_word(context: Context, text: str, words: str) -> bool:
    """Like `has_word`, but the text must start with it. In Korean, the character's name may come first."""
    found = context[Languages].find(text, words)
    if found is None:
        return False
    endings = context.game.phrasebook.languages[context[Languages].of_text(text)].grammar.endings or ()
    address = {*words_of(context.persona.name), *words_of(" ".join(endings))} if endings else ()
    return all(word in address for word in words_of(text)[: found[0]])


@function(TEXT, gives=NUMBER, says="the number in {0}", unit="count")
def number_in(context: Context, text: str) -> int:
    """The whole number in a text, in digits or in words. It is 0 if there is none, or more than one."""
    return context.game.phrasebook.number_in(text, context[Languages].of_text(text))


@function(TEXT, gives=TEXT, says="the topic of {0}", if_any="{0} touches on [one|none] of its topics")
def topic_of(context: Context, text: str) -> str:
    """The first of the persona's `topics` whose words appear in a text. It is empty if there is none."""
    topics, hears = context.persona.topics, context[Languages].hears
    return next((id for id, topic in topics.items() if any(hears(text, each) for each in topic.words)), "")


@function(THING, gives=TEXT, says="the language that it speaks with {0}")
def language_of(context: Context, someone: Thing) -> str:
    """The language in which the character answers someone, such as 'de'."""
    return context[Languages].for_listener([someone])


def _as_in_ids(context: Context, text: str) -> set[str]:
    """The words of a text, and the English for each name in it."""
    book, language = context.game.phrasebook, context[Languages].of_text(text)
    words = {*words_of(text), *words_of(text.replace("'", ""))}  # an id has no apostrophe
    for id in book.names:
        for name in book.names_for(id, language):
            if book.find(text, name.replace(SEAM, ""), language):
                words.update(id.split("_"))
    return words


def _words_for(town: str) -> set[str]:
    return {*words_of(town_id(town)), *words_of(town)}


def _heart_of(town: str, places: Iterable[Place]) -> Place:
    """The shop with the shortest way to all the others."""
    within = [each for each in places if each.town == town]
    shops = [each for each in within if each.vendors] or within
    named = [each for each in shops if each.id.startswith(town_id(town))] or shops
    return min(named, key=lambda it: (sum(max(abs(it.x - to.x), abs(it.y - to.y)) for to in shops), it.id))


@function(TEXT, gives="place", says="the place named in {0}", if_any="{0} names [a|no] place that it knows")
def place_named_in(context: Context, text: str) -> str:
    """The place that a text is about, as in "Where is the bank?". It goes by names, towns, kinds of place and vendors.
    If several fit equally well, it gives the nearest. The name of a town by itself means a place in its middle.
    """
    words = _as_in_ids(context, text)

    def fitting(place: Place) -> set[str]:
        kinds = {*place.tags, town_id(place.town)}
        parts = {*kinds, *place.id.split("_"), *_words_for(place.town)}
        long_words = (word for word in words if len(word) >= _SHORTEST_WORD and word.isalpha())
        return (words & kinds) | {word for word in long_words if any(part.endswith(word) for part in parts)}

    known = [
        each for each in context.places.all.values() if not each.id.startswith(PASSING) and (each.tags or each.town)
    ]
    best = max(known, key=lambda place: (len(fitting(place)), -context.places.distance(place)), default=None)
    if best is None or not fitting(best):
        return ""
    towns = (town for town in sorted({each.town for each in known}) if fitting(best) <= _words_for(town))
    return next((_heart_of(town, known).id for town in towns), best.id)
