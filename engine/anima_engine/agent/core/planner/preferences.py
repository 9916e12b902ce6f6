"""The choices that the rules leave open: a persona's preferences, and in a simulation, exploring."""

from typing import Any

from anima_engine.agent.core.planner.model import Script
from anima_engine.agent.core.planner.rule_state import NO_VARIABLES, RuleState
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.base.rng import Rng
from anima_engine.journal import records
from anima_engine.journal.records import Preferred

_EXPLORED = 0.3


class PreferencePolicy(State):
    explorer: Rng | None = for_the_run(None)  # only a simulation gives it one
    cited: Preferred | None = for_the_run(None)  # the preference behind the latest decision, if one was
    draws_cited: dict[str, Preferred] = for_the_run({})  # by memory: the preference behind what it holds

    def read_plan(self) -> None:
        self._preferences = self.context[Script].preferences
        self.orders_rules = any(each.before for each in self._preferences)

    def candidate(self, rule: str, memory: str, candidates: list[Any]) -> Any:
        """None if lots are to be drawn."""
        self.draws_cited.pop(memory, None)
        if self.explorer:
            return self.explorer.pick(candidates)
        for each in self._preferences:
            if each.rule == rule and each.choice in candidates and self.context.holds(each.when, NO_VARIABLES):
                self.draws_cited[memory] = each.cited_for(each.choice)
                return each.choice
        return None

    def rule(self, first: RuleState, level: list[RuleState]) -> RuleState:
        """`first` is the one that file order gives, of all the rules of one priority."""
        context, rule = self.context, first.rule
        alike = (each for each in level if each.rule.activity == rule.activity and each is not first)
        ready = {rule.name: first, **{each.rule.name: each for each in alike if not each.blocked_by(context)}}
        if len(ready) == 1:
            return first
        if self.explorer:
            chosen = self.explorer.pick([*ready.values()]) if self.explorer.chance(_EXPLORED) else first
            context.record(records.Explored, rule=chosen.rule.name, among=[*ready], load=context.me.load())
            return chosen
        for each in self._preferences:
            if each.before == rule.name and each.rule in ready and context.holds(each.when, NO_VARIABLES):
                self.cited = each.cited_for(each.rule)
                return ready[each.rule]
        return first
