"""Evaluates conditions against a character who has just arrived in the simulated world."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from anima import options
from anima_engine import observing
from anima_engine.agent.facts import VOCABULARY
from anima_engine.agent.things import Thing
from anima_engine.compiler.documents import Text
from anima_engine.compiler.expressions import compile_expression
from anima_engine.compiler.scenarios import scope_of
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.lowering import lower
from anima_engine.conditions.operations import explain_fault
from anima_engine.conditions.vocabulary import FAULTS, Tree
from anima_engine.diagnostics import AnimaError, Mistake, Span
from anima_engine.game import Json
from anima_engine.plan.names import world_names
from anima_simulator.simulation import Simulation

if TYPE_CHECKING:
    from anima.editing import Draft

_LONGEST_ARRIVAL_MS = 60_000


class Evaluator:
    def __init__(self, plan: Json, persona: str) -> None:
        kinds: list[str] = []
        simulation = Simulation(plan, [persona], seed=1, journal=lambda record: kinds.append(record["kind"]))
        while "entered" not in kinds and simulation.world.clock.now_ms < _LONGEST_ARRIVAL_MS:
            simulation.run_until(simulation.world.clock.now_ms + 1)
        self._situation = simulation.agents[0].situation
        self._scope = scope_of(plan, persona, world_names(plan["game"], plan["locations"]))

    def value(self, written: str) -> Any:
        return _plain(self._evaluate(written, ""))

    def suppose(self, setting: str) -> None:
        name, equals, written = (part.strip() for part in setting.partition("="))
        if not equals:
            raise AnimaError("Write it as FACT=VALUE, such as me.hits=20.")
        situation = self._situation
        value = self._evaluate(written, _compiled(name, "", self._scope)["type"])
        family, _, word = name.partition(".")
        if name == "me.gold":
            family, word = "pack", situation.game.trade.currency
        if family in ("pack", "bank", "worn") and word in situation.game.members:
            counts = getattr(situation, family)
            change = value - counts[word]
            for group in situation.game.names_of[situation.by_preference(word)[0]]:
                counts[group] += change
        elif family in ("skill", "params", "memory") and word in getattr(situation, family):
            getattr(situation, family)[word] = value
        elif family == "me" and name in VOCABULARY.facts and not callable(VOCABULARY.facts[name].read):
            setattr(situation.me, word, value)
        else:
            raise AnimaError(f"`{name}` is worked out from other facts. Set those instead.")

    def _evaluate(self, written: str, wanted: str) -> Any:
        try:
            return lower(_compiled(written, wanted, self._scope)["tree"], VOCABULARY)(self._situation, {})
        except FAULTS as fault:
            raise AnimaError(f"This has no value: {explain_fault(fault)}.") from None


def observed_tree(draft: "Draft", persona: str, flag: str, written: str, wanted: str) -> Tree:
    """An expression about a whole run, as in a scenario."""
    scope = replace(scope_of(draft.plan, persona, draft.analysis.catalogue.ids), vocabulary=observing.VOCABULARY)
    try:
        return list(_compiled(written, wanted, scope)["tree"])
    except AnimaError as error:
        options.wrong_usage(f"{flag} {written}: {error}")


def _compiled(written: str, wanted: str, scope: Scope) -> Json:
    try:
        return compile_expression(Text.at(written, Span(""), f'"{written}'), wanted, scope, [])
    except Mistake as mistake:
        found = mistake.diagnostic
        raise AnimaError(f"At character {max(found.span.column - 1, 1)}: {found.message} {found.help}") from None


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if isinstance(value, float):
        if not math.isfinite(value):
            raise AnimaError("This has no value: the number is too large.")
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    return (value.name or value.kind) if isinstance(value, Thing) else value
