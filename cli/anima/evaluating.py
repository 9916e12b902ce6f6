"""Evaluates conditions against a character who has just arrived in the simulated world."""

import math
from typing import Any

from anima_engine.agent.facts import VOCABULARY
from anima_engine.agent.things import Thing
from anima_engine.compiler.documents import Text
from anima_engine.compiler.expressions import compile_expression
from anima_engine.compiler.scenarios import scope_of
from anima_engine.conditions.lowering import lower
from anima_engine.conditions.operations import explain_fault
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.diagnostics import AnimaError, Mistake, Span
from anima_engine.game import Json
from anima_engine.plan.names import world_names
from anima_simulator.simulation import Simulation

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
        value = self._evaluate(written, self._compile(name, "")["type"])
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

    def _compile(self, written: str, wanted: str) -> Json:
        try:
            return compile_expression(Text.at(written, Span(""), f'"{written}'), wanted, self._scope, [])
        except Mistake as mistake:
            found = mistake.diagnostic
            raise AnimaError(f"At character {max(found.span.column - 1, 1)}: {found.message} {found.help}") from None

    def _evaluate(self, written: str, wanted: str) -> Any:
        try:
            return lower(self._compile(written, wanted)["tree"], VOCABULARY)(self._situation, {})
        except FAULTS as fault:
            raise AnimaError(f"This has no value: {explain_fault(fault)}.") from None


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if isinstance(value, float):
        if not math.isfinite(value):
            raise AnimaError("This has no value: the number is too large.")
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    return (value.name or value.kind) if isinstance(value, Thing) else value
