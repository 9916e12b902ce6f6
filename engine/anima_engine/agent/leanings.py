"""The choices that the rules leave open: a persona's preferences, and in a simulation, exploring."""

from collections.abc import Sequence
from typing import Any

from anima_engine.agent.program import Preference
from anima_engine.agent.readiness import NO_VARIABLES, Standing
from anima_engine.agent.situation import Situation
from anima_engine.dice import Dice
from anima_engine.game import Json

_EXPLORED = 0.3


class Leanings:
    """`cited` is the preference behind the latest decision, if one was. Only a simulation gives it `explorer`."""

    def __init__(self, preferences: Sequence[Preference], situation: Situation) -> None:
        self._preferences, self._situation = preferences, situation
        self.orders_rules = any(each.before for each in preferences)
        self.explorer: Dice | None = None
        self.cited: Json | None = None
        self.draws_cited: dict[str, Json] = {}  # by memory: the preference behind what it holds

    def candidate(self, rule: str, memory: str, candidates: list[Any]) -> Any:
        """None if lots are to be drawn."""
        self.draws_cited.pop(memory, None)
        if self.explorer:
            return self.explorer.pick(candidates)
        for each in self._preferences:
            if each.rule == rule and each.choice in candidates and self._situation.holds(each.when, NO_VARIABLES):
                self.draws_cited[memory] = {**each.cited, "choice": each.choice}
                return each.choice
        return None

    def rule(self, first: Standing, level: list[Standing]) -> Standing:
        """`first` is the one that file order gives, of all the rules of one priority."""
        situation, rule = self._situation, first.rule
        alike = (each for each in level if each.rule.activity == rule.activity and each is not first)
        ready = {rule.name: first, **{each.rule.name: each for each in alike if not each.hindrance(situation)}}
        if len(ready) == 1:
            return first
        if self.explorer:
            chosen = self.explorer.pick([*ready.values()]) if self.explorer.chance(_EXPLORED) else first
            situation.record("explored", rule=chosen.rule.name, among=[*ready], load=situation.load())
            return chosen
        for each in self._preferences:
            if each.before == rule.name and each.rule in ready and situation.holds(each.when, NO_VARIABLES):
                self.cited = {**each.cited, "choice": each.rule}
                return ready[each.rule]
        return first
