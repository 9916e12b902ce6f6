"""Evaluates conditions against a character who has just arrived in the simulated world."""

import math
import re
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import Any

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.features.items import Favourites
from anima_engine.base.diagnostics import AnimaError, Mistake, Report, Span
from anima_engine.base.structs import to_json
from anima_engine.compiler.expressions import compile_expression
from anima_engine.compiler.kinds.scenarios import scope_of
from anima_engine.compiler.pipeline import analyse
from anima_engine.compiler.source.files import Source, read_layers, without_scenarios
from anima_engine.compiler.source.nodes import Text
from anima_engine.compiler.source.overlay import layer
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.lowering import lower
from anima_engine.conditions.operations import explain_fault
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.journal.records import Record
from anima_engine.plan.behaviour import Expression
from anima_engine.plan.format import decode, encode
from anima_engine.plan.ids import world_names
from anima_engine.plan.model import Plan
from anima_engine.terrain.tiles import Terrain
from anima_simulator.run.simulation import Simulation

_LONGEST_ARRIVAL_MS = 60_000


class Evaluator:
    def __init__(self, plan: Plan, persona: str, terrain: Terrain | None) -> None:
        journal: list[Record] = []
        simulation = Simulation(plan, [persona], seed=1, terrain=terrain, journal=journal.append)
        clock = simulation.world.clock
        while not any(each.kind == "entered" for each in journal) and clock.now_ms < _LONGEST_ARRIVAL_MS:
            simulation.run_until(clock.now_ms + 1)
        self._context = simulation.agents[0].context
        self._context.persona = deepcopy(self._context.persona)  # so that to suppose a param leaves the plan alone
        written = to_json(plan)
        self._scope = scope_of(plan.profession_of(persona), world_names(written["game"], written["locations"]))

    def value(self, written: str) -> Any:
        return _plain(self._evaluate(written, ""))

    def suppose(self, setting: str) -> None:
        name, equals, written = (part.strip() for part in setting.partition("="))
        if not equals:
            raise AnimaError("Write it as FACT=VALUE, such as me.hits=20.")
        context = self._context
        value = self._evaluate(written, compiled(name, "", self._scope).type)
        family, _, word = name.partition(".")
        if name == "me.gold":
            family, word = "pack", context.game.trade.currency
        tables: dict[str, Any] = {"skill": context.beliefs.skill, "params": context.persona.params}
        tables["memory"] = context.memory
        if family in ("pack", "bank", "worn") and word in context.game.members:
            counts = getattr(context.inventory, family)
            change = value - counts[word]
            for group in context.game.names_of[context[Favourites].among(word)[0]]:
                counts[group] += change
        elif word in tables.get(family, ()):
            tables[family][word] = value
        elif family == "me" and name in VOCABULARY.facts and not callable(VOCABULARY.facts[name].read):
            setattr(context.me, word, value)
        else:
            raise AnimaError(f"`{name}` is worked out from other facts. Set those instead.")

    def _evaluate(self, written: str, wanted: str) -> Any:
        try:
            return lower(compiled(written, wanted, self._scope).tree, VOCABULARY)(self._context, {})
        except FAULTS as fault:
            raise AnimaError(f"This has no value: {explain_fault(fault)}.") from None


class WiderPlans:
    """A plan holds only what its content uses, and a question may be about something else in the catalogue."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._asked = folder, set[str]()

    @cached_property
    def _layers(self) -> tuple[list[Source], list[Source]]:
        own, bundled = read_layers(self._folder, Report()) if self._folder else ([], [])
        return without_scenarios(own), bundled

    @cached_property
    def _listed(self) -> set[str]:
        tables = layer(*self._layers, Report()).catalogue
        return {id for key, entries in tables.items() if key not in ("names", "wording") for id in entries}

    def plan_for(self, written: str) -> Plan | None:
        """None if the last one will do."""
        words = set(re.findall(r"\w+", written)) - self._asked
        if not (words and self._folder and (words := words & self._listed)):
            return None
        self._asked |= words
        return decode(encode(analyse(*self._layers, Report(), sorted(self._asked)).plan))


def compiled(written: str, wanted: str, scope: Scope) -> Expression:
    try:
        text = Text.at(written, Span(""), f'"{written}')
        return compile_expression(text, wanted, scope, [])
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
