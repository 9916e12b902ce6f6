"""What a scenario's conditions can read: all that the character can, and how the run has really gone."""

import copy
from collections.abc import Callable
from typing import Any

from anima_engine.agent.all_features import VOCABULARY as CHARACTERS_VOCABULARY
from anima_engine.agent.core.context import Context
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, Vocabulary
from anima_engine.journal.summary import RESULTS, Tally

VOCABULARY = Vocabulary()
vars(VOCABULARY).update({name: copy.copy(table) for name, table in vars(CHARACTERS_VOCABULARY).items()})


class Observed:
    """Stands in for a character's context."""

    def __init__(
        self,
        context: Context,
        tally: Tally,
        doing: Callable[[], str],
        really: Callable[[str, str], int],  # by a character's name, and an item
        crimes: Callable[[], int],
    ) -> None:
        self._context, self.tally = context, tally
        self.doing, self.really = doing, really
        self.crimes = crimes

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def __getitem__(self, state: Any) -> Any:
        return self._context[state]


@VOCABULARY.fact("run.gold_earned", NUMBER)
def gold_earned(run: Observed) -> int:
    """Gold from sales and loot so far."""
    return run.tally.gold_earned


@VOCABULARY.fact("run.gold_an_hour", NUMBER)
def gold_an_hour(run: Observed) -> float:
    """Gold earned less gold spent, for each hour so far."""
    return (gold_earned(run) - gold_spent(run)) * 3_600_000 / max(int(run.now_ms), 1)


@VOCABULARY.fact("run.gold_spent", NUMBER)
def gold_spent(run: Observed) -> int:
    """Gold paid so far."""
    return run.tally.gold_spent


@VOCABULARY.fact("run.stuck", NUMBER)
def stuck(run: Observed) -> float:
    """Time stuck so far. Compare it with a duration."""
    return run.tally.stuck_ms / 1000


@VOCABULARY.fact("run.deaths", NUMBER)
def deaths(run: Observed) -> int:
    """Deaths so far."""
    return run.tally.happened["died"]


@VOCABULARY.fact("run.crimes", NUMBER)
def crimes(run: Observed) -> int:
    """How often the character has broken the law, as the server counts it."""
    return run.crimes()


@VOCABULARY.fact("run.told_to_wait", NUMBER)
def told_to_wait(run: Observed) -> int:
    """How often the server has refused an action for coming too soon."""
    return run.tally.happened["slowed"]


@VOCABULARY.fact("run.problems", NUMBER)
def problems(run: Observed) -> int:
    """Problems so far, from the watchdogs and otherwise."""
    return len(run.tally.problems)


@VOCABULARY.function("rule", gives=FLAG)
def doing(run: Observed, rule: str) -> bool:
    """Whether a rule is being followed now."""
    return run.doing() == rule


@VOCABULARY.function("rule", gives=NUMBER)
def ran(run: Observed, rule: str) -> int:
    """How often a rule has been chosen."""
    return run.tally.chosen[rule]


@VOCABULARY.function("rule", gives=NUMBER)
def asked(run: Observed, rule: str) -> int:
    """How often a rule has put a question to a model, or would have."""
    return run.tally.asked[rule]


@VOCABULARY.function(TEXT, gives=FLAG)
def said(run: Observed, words: str) -> bool:
    """Whether these words are in one of the last fifty lines that the character has said or emoted."""
    return any(words in line for line in run.tally.lines)


@VOCABULARY.function("rule", gives=NUMBER)
def failed(run: Observed, rule: str) -> int:
    """How often a rule's procedure has failed."""
    return run.tally.failed[rule]


@VOCABULARY.function("procedure", TEXT, gives=NUMBER, words=RESULTS)
def ended(run: Observed, procedure: str, how: str) -> int:
    """How often a procedure has 'succeeded', 'missed' or 'failed', or has failed for one reason, as in
    `ended('mine_ore', 'no_room')`."""
    return run.tally.endings(procedure, how)


@VOCABULARY.function("item", gives=NUMBER)
def really(run: Observed, item: str) -> int:
    """How many the backpack holds on the server, whatever the character believes."""
    return run.really(run.persona.name, item)


@VOCABULARY.function(TEXT, "item", gives=NUMBER)
def carried_by(run: Observed, name: str, item: str) -> int:
    """How many one of the `others` has in the backpack, as in `carried_by('Tormund', iron_ingot)`."""
    return run.really(name, item)


@VOCABULARY.fact("run.trades", NUMBER)
def trades(run: Observed) -> int:
    """Trades with other characters and players so far."""
    return run.tally.happened["traded"]
