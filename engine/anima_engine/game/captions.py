"""The words behind the numbers that a server sends for labels and for the lines of an item's properties."""

from collections.abc import Iterable

from anima_engine.base.patterns import bare, filled
from anima_engine.game.index import Game
from anima_engine.game.work import Label

PLAIN_LINE = 1042971  # it has no words but its value
# The client's list names each picture of an item, in two runs.
_NAMES, _LATER_NAMES = 1_020_000, 1_078_872
_LATER_FROM = 0x4000


def name_number(graphic: int) -> int:
    return graphic + (_NAMES if graphic < _LATER_FROM else _LATER_NAMES)


def _item_named(game: Game, number: int) -> str:
    graphics = (each for each in (number - _NAMES, number - _LATER_NAMES) if name_number(each) == number)
    return next(filter(None, (game.identify(each, 0) for each in graphics)), "")


def as_numbered(label: Label, values: Iterable[str] = ()) -> str:
    return " ".join((str(label), *(each.lstrip("#") for each in values)))


def in_words(game: Game, label: Label, values: tuple[str, ...] = ()) -> str:
    """An item goes by its name in the content. A number that has no words stays a number."""
    if isinstance(label, str):
        return label
    spelt = tuple(in_words(game, int(each[1:])) if _is_a_number(each) else each for each in values)
    if label == PLAIN_LINE:
        return " ".join(spelt)
    if not values and (item := _item_named(game, label)):
        return item.replace("_", " ")
    caption = game.captions.get(label)
    return filled(caption.words, spelt) if caption else as_numbered(label, spelt)


def _is_a_number(value: str) -> bool:
    return value.startswith("#") and value[1:].isdecimal() and len(value) < 12


def label_meant(game: Game, written: Label, shown: Iterable[Label]) -> Label | None:
    """The one that an author means by a name from `labels`, a number, its words, or words that only it has."""
    wanted = bare(str(game.labels.get(str(written), written))) or str(written)
    words = {each: bare(in_words(game, each)) for each in shown}
    same = [each for each, its in words.items() if wanted in (its, str(each))]
    alike = [each for each, its in words.items() if wanted in its and (isinstance(each, str) or its != str(each))]
    return same[0] if same else alike[0] if len(alike) == 1 else None
