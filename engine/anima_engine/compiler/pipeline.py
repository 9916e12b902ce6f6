"""The whole compilation, stage by stage."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base.diagnostics import ContentError, Diagnostic, Report
from anima_engine.base.structs import Scalar, from_json, to_json
from anima_engine.compiler.kinds.populations import compile_population
from anima_engine.compiler.kinds.preferences import compile_preferences
from anima_engine.compiler.kinds.procedures import check_calls, compile_procedure, signature
from anima_engine.compiler.kinds.professions import check_profession, compile_persona, compile_profession
from anima_engine.compiler.kinds.rule_sets import RuleFiles, RuleSet, WrittenRule, files_under_uses
from anima_engine.compiler.kinds.rules import compile_rule
from anima_engine.compiler.kinds.scenarios import TIMED_KEYS, compile_scenario
from anima_engine.compiler.kinds.trades import trade_values
from anima_engine.compiler.kinds.traits import compile_traits
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import FAMILIES, types_in
from anima_engine.compiler.selection import Named, Selection, mentions_in
from anima_engine.compiler.source.files import Source, read_layers
from anima_engine.compiler.source.nodes import Map, report_unsound, span_at, texts_at
from anima_engine.compiler.source.overlay import Content, layer
from anima_engine.compiler.steps.slots import Reach
from anima_engine.conditions.checker import Scope
from anima_engine.game.index import Game
from anima_engine.plan import validation
from anima_engine.plan.behaviour import Declaration, Procedure, Profession, Rule
from anima_engine.plan.format import canonical, decode, encode
from anima_engine.plan.model import Plan
from anima_engine.plan.people import PersonaSheet
from anima_engine.plan.scenario import Scenario


class Analysis(NamedTuple):
    """The documents, names and rules are there even if the content has mistakes."""

    content: Content
    catalogue: Catalogue
    rule_sets: dict[str, RuleSet]  # by profession
    outcome: Plan | list[Diagnostic]
    scenarios: dict[str, Scenario]

    @property
    def plan(self) -> Plan:
        if isinstance(self.outcome, list):
            raise ContentError(self.outcome)
        return self.outcome

    def runnable(self) -> tuple[Plan, dict[str, Scenario]]:
        """In the order that a plan file has them, which is what makes runs from a folder and from a file the same."""
        scenarios = json.loads(canonical(to_json(self.scenarios)))
        return decode(encode(self.plan)), from_json(scenarios, dict[str, Scenario])


def analyse(own: list[Source], bundled: list[Source], report: Report, also: Iterable[str] = ()) -> Analysis:
    """`also` are words to be taken from the catalogue, should they be in it."""
    content = layer(own, bundled, report)
    documents, catalogue = content.documents, Catalogue(content, report)
    _check_the_world(content, catalogue, report)
    files, rule_sets = _rule_sets(content, catalogue, report)
    procedures, professions = _behaviour(content, files, rule_sets, catalogue, report)
    traits = compile_traits(documents["trait"], professions.values(), catalogue, report)
    cast: dict[str, Profession] = {}  # by persona
    personas: dict[str, PersonaSheet] = {}
    for id, document in documents["persona"].items():
        trade = None
        if (name := document.get("profession", "")) in professions:
            cast[id], trade = professions[name], (professions[name], documents["profession"][name])
        if sheet := compile_persona(document, trade, traits, catalogue, report):
            personas[id] = sheet
    populations = {
        id: population
        for id, each in documents["population"].items()
        if (population := compile_population(id, each, documents["persona"], cast, catalogue, report))
    }
    last = {each.span.file for kind in ("scenario", "preferences") for each in documents[kind].values()}
    if any(each.span.file not in last for each in report.diagnostics):
        return Analysis(content, catalogue, rule_sets, report.diagnostics, {})
    preferences = {
        id: compile_preferences(id, each, cast, catalogue, report) for id, each in documents["preferences"].items()
    }
    scenarios = {
        id: scenario
        for id, each in documents["scenario"].items()
        if (scenario := compile_scenario(each, content, cast, catalogue, report))
    }
    if report.diagnostics:
        return Analysis(content, catalogue, rule_sets, report.diagnostics, {})
    rules = (rule for each in professions.values() for rule in each.rules)
    expressions = [
        *(each for rule in rules for each in rule.all_expressions()),
        *(each for procedure in procedures.values() for each in procedure.all_expressions()),
        *(each.when for listed in preferences.values() for each in listed if each.when),
        *(each for scenario in scenarios.values() for key in TIMED_KEYS for each in getattr(scenario.expect, key)),
    ]
    used = [
        *mentions_in(expressions),
        *_settings(professions, personas, scenarios.values()),
        *((kind, word) for word in also for kind in ("target", "tag", "interaction", "spell", "place")),
    ]
    selection = Selection(content, catalogue, used)
    game, locations = selection.game(), selection.locations()
    plan = Plan(game, locations, personas, professions, procedures, populations, preferences, traits)
    return Analysis(content, catalogue, rule_sets, plan, {id: selection.added_to(it) for id, it in scenarios.items()})


def analyse_folder(folder: Path) -> Analysis:
    report = Report()
    return analyse(*read_layers(folder, report), report)


def _settings(
    professions: Mapping[str, Profession], personas: Mapping[str, PersonaSheet], scenarios: Iterable[Scenario]
) -> Iterator[Named]:
    """The values that professions, personas and scenarios give to params and memories."""
    for profession in professions.values():
        yield from ((each.type, str(each.value)) for each in (*profession.params.values(), *profession.memory.values()))
    for sheet in personas.values():
        yield from _typed(sheet.params, professions[sheet.profession].params)
    for scenario in scenarios:
        profession = professions[personas[scenario.persona].profession]
        yield from _typed(scenario.given.params, profession.params)
        yield from _typed(scenario.given.memory, profession.memory)


def _typed(values: Mapping[str, Scalar], declared: Mapping[str, Declaration]) -> Iterator[Named]:
    return ((declared[name].type, str(value)) for name, value in values.items())


def _check_the_world(content: Content, catalogue: Catalogue, report: Report) -> None:
    documents = content.documents["location"]
    game = catalogue.resolved("game", content.game)
    locations = {id: catalogue.resolved("location", document) for id, document in documents.items()}
    if content.game_is_valid:
        report_unsound(validation.in_game(game), content.game, "bad-value", report)
    for (id, *path), message, help in validation.in_locations(locations):
        report.add(span_at(documents[str(id)], path), "past-limit", message, help)


def _trades(content: Content, catalogue: Catalogue, report: Report) -> dict[str, Map]:
    """By profession. They are worked out from the game facts, so those must be sound."""
    written = {id: each["trade"] for id, each in content.documents["profession"].items() if "trade" in each}
    if not written or not content.game_is_valid or any("game/" in each.span.file for each in report.diagnostics):
        return {}
    jobs = [str(id) for each in written.values() for key in ("gather", "make") for id in texts_at(each, key)]
    facts = Game(Selection(content, catalogue, [("interaction", id) for id in jobs]).game())
    return {id: trade_values(each, facts) for id, each in written.items()}


def _rule_sets(content: Content, catalogue: Catalogue, report: Report) -> tuple[list[RuleSet], dict[str, RuleSet]]:
    """Those of the rule files, and of each profession."""
    trades, written = _trades(content, catalogue, report), content.documents["profession"]
    for document in (each for layers in content.rule_files.values() for each in layers):
        catalogue.resolved("rules", document)
    for document in written.values():
        catalogue.resolved("profession", document)
        if {"rules", "trade"}.isdisjoint(document) and not document.faulty:
            report.add(document.span, "missing-key", "`rules` is missing.", "Add `rules:`, or a `trade:`.")
    files = RuleFiles(content, catalogue, report)
    professions = {id: files.profession(id, trades.get(id)) for id in written}
    catalogue.add("rule", {name for each in professions.values() for name in each.rules})
    return [*files.by_id.values()], professions


def _behaviour(
    content: Content, files: list[RuleSet], rule_sets: dict[str, RuleSet], catalogue: Catalogue, report: Report
) -> tuple[dict[str, Procedure], dict[str, Profession]]:
    # A shared rule or procedure is compiled once, against all that is declared anywhere.
    types = [types_in(each.declared) for each in (*files, *rule_sets.values())]
    anywhere = {family: {name: type for each in types for name, type in each[family].items()} for family in FAMILIES}
    scope = Scope(VOCABULARY, catalogue.ids, anywhere, uncertain=catalogue.uncertain)
    signatures = {id: signature(document) for id, document in content.documents["procedure"].items()}
    procedures, reaches = {}, {}
    for id, document in content.documents["procedure"].items():
        procedures[id], reaches[id] = compile_procedure(id, document, scope, catalogue, signatures, report)
    check_calls(reaches, report)

    @cache
    def compiled(rule: WrittenRule) -> tuple[Rule, Reach]:
        declared = {family: anywhere[family] | own for family, own in types_in(rule.declared).items()}
        return compile_rule(rule.name, rule.body, replace(scope, declared=declared), signatures, report)

    for rule in (rule for each in files if each.takes() == {} for rule in each.rules.values()):
        compiled(rule)  # for its mistakes, even if nobody uses it
    pastimes = {name for each in files for name in each.listed("pastimes")}
    professions = {}
    for id, rule_set in rule_sets.items():
        rules = [compiled(each) for each in rule_set.rules.values()]
        professions[id] = compile_profession(rule_set, [rule for rule, _ in rules], pastimes)
        is_whole = all(name in content.rule_files for name, _ in files_under_uses(rule_set.documents[-1]))
        if is_whole and "params" not in catalogue.uncertain:
            check_profession(id, rule_set, rules, reaches, report)
    return procedures, professions
