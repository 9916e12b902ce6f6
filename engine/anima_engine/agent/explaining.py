"""Says of each rule that lost a decision what held it back."""

from collections.abc import Container
from copy import copy

from anima_engine.agent.clauses import Clauses
from anima_engine.agent.facts import VOCABULARY
from anima_engine.agent.planner import Choice, Planner
from anima_engine.agent.readiness import NO_VARIABLES, Standing
from anima_engine.agent.situation import Situation
from anima_engine.game import Json


class Explainer:
    def __init__(self, planner: Planner, situation: Situation) -> None:
        self._planner, self._situation = planner, situation
        self._clauses = Clauses(situation, VOCABULARY)

    def explain(self, choice: Choice | None) -> Json:
        """Call it straight after the decision. It leaves no trace on the character."""
        situation = self._situation
        with situation.unreported():
            why: Json = {"won": self._won(choice)} if choice else {}
            losers = (each for each in self._planner.standings if choice is None or each is not choice.standing)
            why["held_back"] = [
                self._entry(each, each.hindrance(situation) or self._outranked(each, choice)) for each in losers
            ]
            leanings, held = self._planner.leanings, situation.memory
            cited = [each for memory, each in leanings.draws_cited.items() if held[memory] == each["choice"]]
            if preferred := [*filter(None, [leanings.cited]), *cited]:
                why["preferred"] = preferred
            return why

    def obstacle(self, standing: Standing, unless: Container[str] = ()) -> Json:
        """What keeps a rule from being ready at any moment, in mid-procedure too. The `reason` is empty if nothing.
        For a reason in `unless`, that is all that is worked out."""
        situation, event = self._situation, self._situation.event
        with situation.unreported():
            trial = copy(standing)  # asking a standing changes it
            reason = trial.hindrance(situation)
            entry = {"reason": reason} if reason in unless else self._entry(trial, reason)
        situation.event = event
        return entry

    def _outranked(self, standing: Standing, choice: Choice | None) -> str:
        reason = _outranked(standing, choice)
        if reason == "mix" and standing.rule.activity not in self._planner.mix.shares:
            return "no_share"
        return "preference" if reason == "file_order" and self._planner.leanings.cited else reason

    def _won(self, choice: Choice) -> Json:
        rule = choice.standing.rule
        entry = self._entry(choice.standing, "suggestion" if choice.suggested else "ready")
        self._situation.event = choice.happening
        if rule.when and not choice.suggested:
            holds = self._situation.holds(rule.when, NO_VARIABLES)
            condition = rule.when if holds or not rule.until else rule.until
            entry.update(
                reason="when" if condition is rule.when else "until",
                clause=condition.source.get("text", ""),
                values=self._clauses.values(condition, NO_VARIABLES),
            )
        return entry

    def _entry(self, standing: Standing, reason: str) -> Json:
        rule = standing.rule
        entry: Json = {
            "rule": rule.name,
            "priority": rule.priority,
            "reason": reason,
            "file": rule.source["file"],
            "line": rule.source["line"],
        }
        if reason == "when" and rule.when:
            entry.update(self._clauses.first_false(rule.when, NO_VARIABLES))
        elif reason == "needs" and rule.procedure and rule.procedure.needs:
            entry.update(self._clauses.first_false(rule.procedure.needs, standing.arguments))
        elif reason in ("backing_off", "cooling_down"):
            entry["until_ms"] = max(standing.back_off.until_ms, standing.cooling_until_ms)
        elif reason in ("mix", "no_share"):
            entry["activity"] = rule.activity
        return entry


def _outranked(standing: Standing, choice: Choice | None) -> str:
    if choice is None or choice.standing.rule.priority < standing.rule.priority:
        return "priority"
    if choice.suggested:
        return "suggestion"
    activities = {standing.rule.activity, choice.standing.rule.activity}
    return "mix" if len(activities) == 2 and "" not in activities else "file_order"
