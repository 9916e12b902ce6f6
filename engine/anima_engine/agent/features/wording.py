"""Names, directions and phrases for the blanks of a line. Each comes in the language of that line."""

from functools import partial, reduce

from anima_engine.agent.core.facts import VOCABULARY, Context, function
from anima_engine.agent.core.languages import Languages
from anima_engine.conditions.vocabulary import NUMBER, TEXT, ConditionError

_CLOSE_BY = 8
_COMPASS = (("north_west", "north", "north_east"), ("west", "", "east"), ("south_west", "south", "south_east"))


@function("place", gives=TEXT, says="the way to {0}")
def directions(context: Context, place: str) -> str:
    """The way to a place in words, such as 'about 120 paces to the north-east'."""
    if not place:
        raise ConditionError("the place is not known")
    there, me = context.places.all[place], context.me
    voice = context[Languages].speaking
    gap = me.distance(there.x, there.y)
    if gap <= _CLOSE_BY:
        return voice.says("just_here")
    east, south = (round(difference / gap) for difference in (there.x - me.x, there.y - me.y))
    direction = voice.says(f"towards_{_COMPASS[south + 1][east + 1]}")
    return voice.says("paces_away", paces=round(gap, -1), direction=direction)


@function("place|item|recipe", gives=TEXT, says="the spoken name of {0}")
def spoken(context: Context, id: str) -> str:
    """A name as one would say it: 'iron ingot' for `iron_ingot`, or what `spoken_names` has for it."""
    places, voice = context.places.all, context[Languages].speaking
    return voice.place(id, {each.town for each in places.values()}) if id in places else voice.name(id)


@function(NUMBER, "item", gives=TEXT, says="the words for {0} {1}")
def spoken_amount(context: Context, amount: float, item: str) -> str:
    """Some of an item as one would say it, with the plural or the counter that the language needs."""
    return context[Languages].speaking.amount(item, int(amount))


def _fact_called(context: Context, name: str) -> object:
    if name not in VOCABULARY.facts:
        raise ConditionError(f"its phrase has the blank {{{name}}}, but here a blank can only be a plain fact")
    read = VOCABULARY.facts[name].read
    return read(context) if callable(read) else reduce(getattr, read, context)


def translations(context: Context, text: str) -> list[str]:
    return context[Languages].speaking.translations(text, partial(_fact_called, context))


@function(TEXT, gives=TEXT, says="{0} in the listener's language")
def translated(context: Context, text: str) -> str:
    """A text in the language of the line that it is part of. The text must name one of the `phrases`, as '<good_day>'
    does, or be one of their lines word for word. Any other text stays as it is.
    """
    return translations(context, text)[0]
