"""What a scenario's conditions can read: all that the character can, and how the run has really gone."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from anima_engine.agent.all_features import VOCABULARY as CHARACTERS_VOCABULARY
from anima_engine.agent.core.context import Context
from anima_engine.base.geometry import around, distance_to
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, Vocabulary, list_of
from anima_engine.journal.summary import RESULTS, Tally

VOCABULARY = Vocabulary()
vars(VOCABULARY).update({name: copy.copy(table) for name, table in vars(CHARACTERS_VOCABULARY).items()})

# By function: how many of its first arguments name someone in the scenario.
PEOPLE_NAMED = {
    **dict.fromkeys(
        ("carried_by", "worn_by", "property_of", "health_of", "distance_of", "said_by", "said_to", "heard_by"), 1
    ),
    "distance_between": 2,
}


class Someone(NamedTuple):
    """A character or a scripted player, as the server has them."""

    serial: int
    x: int
    y: int
    health: float
    carries: Callable[[str], int]
    wears: list[str]
    property_of: Callable[[str, str], int]  # by an item and the property


class Line(NamedTuple):
    """Something that was said aloud. People are given by their serials."""

    speaker: int
    name: str  # that the scenario has for the speaker
    text: str
    to: int  # whom a character was answering, if anyone
    hearers: frozenset[int]

    def has(self, words: str) -> bool:
        return words.casefold() in self.text.casefold()


@dataclass(eq=False)
class Observed:
    """Stands in for a character's context."""

    _context: Context
    run: Tally
    doing: Callable[[], str]
    someone: Callable[[str], Someone]  # by name
    crimes: Callable[[], int]
    talk: Sequence[Line] = ()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def __getitem__(self, state: Any) -> Any:
        return self._context[state]


VOCABULARY.stored(
    "run.gold_earned", NUMBER, "Gold from sales and loot so far.", says="the money earned so far", unit="gold"
)
VOCABULARY.stored("run.gold_spent", NUMBER, "Gold paid so far.", says="the money spent so far", unit="gold")
VOCABULARY.stored(
    "run.deaths", NUMBER, "Deaths so far.", says="the number of deaths", if_any="it [has|has never] died", unit="count"
)
VOCABULARY.stored(
    "run.told_to_wait",
    NUMBER,
    "How often the server has refused an action for coming too soon.",
    says="the number of times that it was told to wait",
    unit="count",
)
VOCABULARY.stored(
    "run.trades", NUMBER, "Trades with other characters and players so far.", says="the number of trades", unit="count"
)


@VOCABULARY.fact("run.gold_an_hour", NUMBER, says="the hourly profit of the run", unit="gold")
def gold_an_hour(observed: Observed) -> float:
    """Gold earned less gold spent, for each hour so far."""
    return (observed.run.gold_earned - observed.run.gold_spent) * 3_600_000 / max(int(observed.now_ms), 1)


@VOCABULARY.fact("run.stuck", NUMBER, says="the time spent stuck", unit="seconds")
def stuck(observed: Observed) -> float:
    """Time stuck so far. Compare it with a duration."""
    return observed.run.stuck_ms / 1000


@VOCABULARY.fact(
    "run.crimes", NUMBER, says="the number of its crimes", if_any="it [has|has never] broken the law", unit="count"
)
def crimes(observed: Observed) -> int:
    """How often the character has broken the law, as the server counts it."""
    return observed.crimes()


@VOCABULARY.fact(
    "run.problems", NUMBER, says="the number of problems", if_any="there has been [a|no] problem", unit="count"
)
def problems(observed: Observed) -> int:
    """Problems so far, from the watchdogs and otherwise."""
    return len(observed.run.problems)


@VOCABULARY.function("rule", gives=FLAG, says="it [is|is not] following the rule {0}")
def doing(observed: Observed, rule: str) -> bool:
    """Whether a rule is being followed now."""
    return observed.doing() == rule


@VOCABULARY.function(
    "rule",
    gives=NUMBER,
    says="the number of times that {0} was chosen",
    unit="count",
    if_any="{0} [has|has never] been chosen",
)
def ran(observed: Observed, rule: str) -> int:
    """How often a rule has been chosen."""
    return observed.run.chosen[rule]


@VOCABULARY.function("rule", gives=NUMBER, says="the number of questions that {0} has put", unit="count")
def asked(observed: Observed, rule: str) -> int:
    """How often a rule has put a question to a model, or would have."""
    return observed.run.asked[rule]


@VOCABULARY.function(TEXT, gives=FLAG, says="it [has|has not] said {0}")
def said(observed: Observed, words: str) -> bool:
    """Whether these words are in one of the last fifty lines that the character has said or emoted."""
    return any(words in line for line in observed.run.lines)


@VOCABULARY.function(
    "rule",
    gives=NUMBER,
    says="the number of times that {0} has failed",
    unit="count",
    if_any="{0} [has|has never] failed",
)
def failed(observed: Observed, rule: str) -> int:
    """How often a rule's procedure has failed."""
    return observed.run.failed[rule]


@VOCABULARY.function(
    "procedure",
    TEXT,
    gives=NUMBER,
    words=RESULTS,
    says="the number of times that {0} ended as {1}",
    if_any="{0} [has|has never] ended as {1}",
    unit="count",
)
def ended(observed: Observed, procedure: str, how: str) -> int:
    """How often a procedure has 'succeeded', 'missed' or 'failed', or has failed for one reason, as in
    `ended('mine_ore', 'no_room')`."""
    return observed.run.endings(procedure, how)


@VOCABULARY.function(
    "item",
    gives=NUMBER,
    says="the amount of {0} really in its backpack",
    if_any="it really has [some|no] {0} in its backpack",
    unit="count",
)
def really(observed: Observed, item: str) -> int:
    """How many the backpack holds on the server, whatever the character believes."""
    return observed.someone(observed.persona.name).carries(item)


@VOCABULARY.function(TEXT, "item", gives=NUMBER, says="the amount of {1} that {0} carries", unit="count")
def carried_by(observed: Observed, name: str, item: str) -> int:
    """How many a player or one of the `others` has in the backpack, as in `carried_by('Ann', gold)`."""
    return observed.someone(name).carries(item)


@VOCABULARY.function(TEXT, "item", gives=FLAG, says="{0} [is|is not] wearing {1}")
def worn_by(observed: Observed, name: str, item: str) -> bool:
    """Whether someone in the scenario is wearing or holding an item, as in `worn_by('Ann', katana)`."""
    return any(each in observed.game.members[item] for each in observed.someone(name).wears)


@VOCABULARY.function(TEXT, "item", TEXT, gives=NUMBER, says="the {2} of the {1} that {0} has", unit="count")
def property_of(observed: Observed, name: str, item: str, property: str) -> int:
    """A property of an item that someone in the scenario carries or wears, as in
    `property_of('Ann', katana, 'durability')`. Of several such items, the lowest counts. With none, it is 0.
    """
    return observed.someone(name).property_of(item, property)


@VOCABULARY.function(TEXT, gives=NUMBER, says="the health of {0}", unit="share")
def health_of(observed: Observed, name: str) -> float:
    """How healthy someone in the scenario is, from 0% to 100%."""
    return observed.someone(name).health


@VOCABULARY.function(TEXT, "place", gives=NUMBER, says="the distance from {0} to {1}", unit="tiles")
def distance_of(observed: Observed, name: str, place: str) -> int:
    """How far someone in the scenario is from a place, as in `distance_of('Ann', minoc_bank) < 10`."""
    someone, there = observed.someone(name), observed.places.all[place]
    return distance_to(there.area or around(there.x, there.y, 0), someone.x, someone.y)


@VOCABULARY.function(TEXT, TEXT, gives=NUMBER, says="the distance between {0} and {1}", unit="tiles")
def distance_between(observed: Observed, first: str, second: str) -> int:
    """How far apart two people in the scenario are."""
    one, other = observed.someone(first), observed.someone(second)
    return max(abs(one.x - other.x), abs(one.y - other.y))


@VOCABULARY.function(
    TEXT,
    TEXT,
    gives=NUMBER,
    says="the number of times that {0} has said {1}",
    if_any="{0} [has|has never] said {1}",
    unit="count",
)
def said_by(observed: Observed, name: str, words: str) -> int:
    """In how many lines someone has said these words, in capitals or not, as in `said_by('Aldo', 'thank you') == 1`.
    With `''` for the words, every line counts.
    """
    serial = observed.someone(name).serial
    return sum(line.speaker == serial and line.has(words) for line in observed.talk)


@VOCABULARY.function(
    TEXT,
    TEXT,
    gives=NUMBER,
    says="the number of times that {0} was told {1}",
    if_any="{0} [has|has never] been told {1}",
    unit="count",
)
def said_to(observed: Observed, name: str, words: str) -> int:
    """In how many lines a character has said these words in answer to someone, who heard them."""
    serial = observed.someone(name).serial
    return sum(line.to == serial and serial in line.hearers and line.has(words) for line in observed.talk)


@VOCABULARY.function(
    TEXT,
    TEXT,
    gives=NUMBER,
    says="the number of times that {0} has heard {1}",
    if_any="{0} [has|has never] heard {1}",
    unit="count",
)
def heard_by(observed: Observed, name: str, words: str) -> int:
    """In how many lines of other people someone has heard these words, whoever they were meant for."""
    serial = observed.someone(name).serial
    return sum(serial in line.hearers and line.has(words) for line in observed.talk)


@VOCABULARY.function(list_of(TEXT), gives=FLAG, says="{0} [have|have not] been said in that order")
def said_in_order(observed: Observed, wanted: list[str]) -> bool:
    """Whether lines with these words were said one after another, whatever came between. A name and a colon say by
    whom, as in `said_in_order(['Will you help', 'Ann: yes', 'Thank you'])`.
    """

    def fits(line: Line, words: str) -> bool:
        name, _, rest = words.partition(":")
        return line.has(words) or (name.casefold() == line.name.casefold() and line.has(rest.strip()))

    lines = iter(observed.talk)
    return all(any(fits(line, words) for line in lines) for words in wanted)
