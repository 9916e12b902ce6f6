"""What a scenario's conditions can read: all that the character can, and how the run has really gone."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from anima_engine.agent.all_features import VOCABULARY as CHARACTERS_VOCABULARY
from anima_engine.agent.core.context import Context
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, Vocabulary
from anima_engine.journal.summary import RESULTS, Tally

VOCABULARY = Vocabulary()
vars(VOCABULARY).update({name: copy.copy(table) for name, table in vars(CHARACTERS_VOCABULARY).items()})


@dataclass(eq=False)
class Observed:
    """Stands in for a character's context."""

    _context: Context
    run: Tally
    doing: Callable[[], str]
    really: Callable[[str, str], int]  # by a character's name, and an item
    crimes: Callable[[], int]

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
    return observed.really(observed.persona.name, item)


@VOCABULARY.function(TEXT, "item", gives=NUMBER, says="the amount of {1} that {0} carries", unit="count")
def carried_by(observed: Observed, name: str, item: str) -> int:
    """How many one of the `others` has in the backpack, as in `carried_by('Tormund', iron_ingot)`."""
    return observed.really(name, item)
