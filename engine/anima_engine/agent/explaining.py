"""Says of each rule that lost a decision what held it back."""

from collections.abc import Iterator, Mapping
from typing import Any

from anima_engine.agent.facts import VOCABULARY
from anima_engine.agent.planner import Choice, Planner
from anima_engine.agent.program import Expression
from anima_engine.agent.readiness import NO_VARIABLES, Standing
from anima_engine.agent.situation import Situation
from anima_engine.agent.things import Thing
from anima_engine.conditions.lowering import Lowered, lower
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.conditions.vocabulary import FAULTS, Tree
from anima_engine.game import Json

_Clause = tuple[str, Lowered, dict[str, Lowered]]  # as written, its value, and the values that it reads


class Explainer:
    def __init__(self, planner: Planner, situation: Situation) -> None:
        self._planner, self._situation = planner, situation
        self._clauses: dict[Expression, list[_Clause]] = {}

    def explain(self, choice: Choice | None) -> list[Json]:
        """Call it straight after the decision. It leaves no trace on the character."""
        with self._situation.unreported():
            losers = (each for each in self._planner.standings if choice is None or each is not choice.standing)
            return [self._held_back(standing, choice) for standing in losers]

    def _held_back(self, standing: Standing, choice: Choice | None) -> Json:
        rule = standing.rule
        reason = standing.hindrance(self._situation) or _outranked(standing, choice)
        entry: Json = {
            "rule": rule.name,
            "reason": reason,
            "file": rule.source["file"],
            "line": rule.source["line"],
        }
        if reason == "when" and rule.when:
            entry.update(self._false_clause(rule.when, NO_VARIABLES))
        elif reason == "needs" and rule.procedure and rule.procedure.needs:
            entry.update(self._false_clause(rule.procedure.needs, standing.arguments))
        elif reason in ("backing_off", "cooling_down"):
            entry["until_ms"] = max(standing.back_off.until_ms, standing.cooling_until_ms)
        return entry

    def _false_clause(self, condition: Expression, variables: Mapping[str, Any]) -> Json:
        if condition not in self._clauses:
            self._clauses[condition] = list(_split(condition))
        for text, clause, readings in self._clauses[condition]:
            if self._read(clause, variables) is not True:
                values = {name: self._read(reading, variables) for name, reading in readings.items()}
                source = condition.source
                return {"file": source["file"], "line": source["line"], "clause": text, "values": values}
        return {}

    def _read(self, reading: Lowered, variables: Mapping[str, Any]) -> Any:
        try:
            return _plain(reading(self._situation, variables))
        except FAULTS:
            return None


def _outranked(standing: Standing, choice: Choice | None) -> str:
    if choice is None or choice.standing.rule.priority < standing.rule.priority:
        return "priority"
    if choice.suggested:
        return "suggestion"
    activities = {standing.rule.activity, choice.standing.rule.activity}
    return "mix" if len(activities) == 2 and "" not in activities else "file_order"


def _split(condition: Expression) -> Iterator[_Clause]:
    trees = condition.tree[1:] if condition.tree[0] == "&&" else [condition.tree]
    texts = condition.source.get("clauses") or [condition.source.get("text", "")] * len(trees)
    for text, tree in zip(texts, trees, strict=False):
        readings = {_label(part): lower(part, VOCABULARY) for part in _readings(tree)}
        yield text, lower(tree, VOCABULARY), readings


def _readings(tree: Tree) -> Iterator[Tree]:
    if tree[0] in ("fact", "call", "variable"):
        yield tree
    operands = tree[1:2] if tree[0] in ("exists", "all", "exists_one", "filter", "map") else tree[1:]
    for operand in operands:
        if isinstance(operand, list):
            yield from _readings(operand)


def _label(tree: Tree) -> str:
    def bare(part: Any) -> Any:
        if not isinstance(part, list):
            return part
        return bare(part[1]) if part[0] == "double" else [bare(each) for each in part]

    return to_cel(bare(tree))


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if isinstance(value, float):
        return round(value, 3) if abs(value) < 1e300 else None
    return (value.name or value.kind) if isinstance(value, Thing) else value
