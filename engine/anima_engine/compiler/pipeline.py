"""The whole compilation, stage by stage."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base.diagnostics import ContentError, Report
from anima_engine.base.json_type import Json
from anima_engine.base.structs import from_json
from anima_engine.compiler.kinds.ambitions import review_of
from anima_engine.compiler.kinds.days import check_routine, check_time_zone, rule_files_implied
from anima_engine.compiler.kinds.populations import compile_population
from anima_engine.compiler.kinds.preferences import compile_preferences
from anima_engine.compiler.kinds.procedures import check_calls, compile_procedure, signature
from anima_engine.compiler.kinds.professions import RuleSet, check_profession, compile_persona
from anima_engine.compiler.kinds.scenarios import compile_scenario
from anima_engine.compiler.kinds.trades import rules_of
from anima_engine.compiler.kinds.traits import compile_traits
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import FAMILIES
from anima_engine.compiler.selection import Named, Selection, mentions_in
from anima_engine.compiler.source.files import Source, read_layers
from anima_engine.compiler.source.nodes import Map, section, span_at, texts_at
from anima_engine.compiler.source.overlay import Content, layer
from anima_engine.compiler.source.world_catalogue import as_written
from anima_engine.conditions.checker import Scope
from anima_engine.game.index import Game
from anima_engine.game.model import GameFacts
from anima_engine.plan import validation
from anima_engine.plan.format import canonical, decode, seal
from anima_engine.plan.model import Plan
from anima_engine.plan.upgrades import FIRST_PASTIMES


class Analysis(NamedTuple):
    """The plan is whole only if nothing was reported. The documents and names are there regardless."""

    content: Content
    catalogue: Catalogue
    plan: Json
    scenarios: dict[str, Json]


def analyse(own: list[Source], bundled: list[Source], report: Report, also: Iterable[str] = ()) -> Analysis:
    """`also` are words to be taken from the catalogue, should they be in it."""
    content = layer(own, bundled, report)
    catalogue = Catalogue(content, report)
    plan = _world(content, catalogue, report)
    plan |= _behaviour(content, catalogue, _trades(content, plan, catalogue, report), report)
    plan["populations"] = {
        id: compile_population(id, each, plan, catalogue, report)
        for id, each in content.documents["population"].items()
    }
    written, preferences = content.documents["scenario"], content.documents["preferences"]
    files = {document.span.file for document in (*written.values(), *preferences.values())}
    sound = all(each.span.file in files for each in report.diagnostics)
    if preferences and sound:
        plan["preferences"] = {
            id: compile_preferences(id, each, plan, catalogue, report) for id, each in preferences.items()
        }
    scenarios = {id: compile_scenario(each, content, plan, catalogue, report) for id, each in written.items() if sound}
    if not report.diagnostics:
        asked = [(kind, word) for word in also for kind in ("target", "tag", "interaction", "spell", "place")]
        selection = _selection(
            content,
            plan,
            catalogue,
            [
                *mentions_in([plan[key] for key in plan if key not in ("game", "locations")]),
                *mentions_in([each["expect"] for each in scenarios.values()]),
                *_settings(plan, scenarios),
                *asked,
            ],
        )
        plan |= {"game": selection.added_to(plan["game"]), "locations": selection.locations()}
        for scenario in scenarios.values():
            scenario |= {key: selection.added_to(scenario[key]) for key in ("game", "world") if key in scenario}
    return Analysis(content, catalogue, plan, scenarios)


def _selection(content: Content, plan: Json, catalogue: Catalogue, used: list[Named]) -> Selection:
    in_facts = [each for kind in ("game", "location") for each in sorted(catalogue.mentions[kind])]
    used += (
        each for kind, mentions in catalogue.mentions.items() if kind not in ("game", "location") for each in mentions
    )
    return Selection(content.catalogue, plan["game"], plan["locations"], used, in_facts)


def _settings(plan: Json, scenarios: dict[str, Json]) -> Iterator[Named]:
    """The values that personas and scenarios give to params and memories."""
    given = [(id, each) for id, each in plan["personas"].items()] + [
        (each["persona"], each["given"]) for each in scenarios.values()
    ]
    for persona, values in given:
        declared = plan["professions"][plan["personas"][persona]["profession"]]
        yield from (
            (declared[family][name]["type"], str(value))
            for family in FAMILIES
            for name, value in values.get(family, {}).items()
        )


def build(own: list[Source], bundled: list[Source], report: Report) -> bytes:
    plan = analyse(own, bundled, report).plan
    if report.diagnostics:
        raise ContentError(report.diagnostics)
    return seal(plan)


def build_with_scenarios(folder: Path) -> tuple[Plan, dict[str, Json]]:
    report = Report()
    analysis = analyse(*read_layers(folder, report), report)
    if report.diagnostics:
        raise ContentError(report.diagnostics)
    return decode(seal(analysis.plan)), json.loads(canonical(analysis.scenarios))


def _world(content: Content, catalogue: Catalogue, report: Report) -> Json:
    documents = content.documents["location"]
    game = catalogue.resolved("game", content.game)
    locations = {id: catalogue.resolved("location", document) for id, document in documents.items()}
    if content.game_is_valid:
        for unsound in validation.in_game(game):
            report.add(span_at(content.game, unsound.path), "bad-value", unsound.message, unsound.help)
    for unsound in validation.in_locations(locations):
        report.add(
            span_at(documents[str(unsound.path[0])], unsound.path[1:]),
            "past-limit",
            unsound.message,
            unsound.help,
        )
    return {"game": game, "locations": locations}


def _trades(content: Content, plan: Json, catalogue: Catalogue, report: Report) -> dict[str, RuleSet]:
    """By profession. They are worked out from the game facts, so those must be sound."""
    written = {id: each for id, each in content.documents["profession"].items() if "trade" in each}
    if not written:
        return {}
    if not content.game_is_valid or any("game/" in each.span.file for each in report.diagnostics):
        catalogue.uncertain.add("rule")
        return {}
    named = [
        (kind, str(name))
        for each in written.values()
        for key, kind in (("gather", "interaction"), ("make", "interaction"), ("sell", "item"))
        for name in texts_at(each["trade"], key)
    ]
    facts = Game(from_json(_selection(content, plan, catalogue, named).added_to(plan["game"]), GameFacts))
    rules = {id: rules_of(each["trade"], facts) for id, each in written.items()}
    catalogue.add("rule", {name for each in rules.values() for name in each})
    return {id: RuleSet([as_written({"rules": rules[id]}, each.key("trade").span)]) for id, each in written.items()}


def _behaviour(content: Content, catalogue: Catalogue, trades: dict[str, RuleSet], report: Report) -> Json:
    rule_sets, professions = _rule_sets(content, catalogue, trades, report)
    # A shared rule or procedure is compiled once, against all that is declared anywhere.
    declared = {
        family: {name: type for each in rule_sets for name, type in each.types()[family].items()} for family in FAMILIES
    }
    scope = Scope(VOCABULARY, catalogue.ids, declared, uncertain=catalogue.uncertain)
    signatures = {id: signature(document) for id, document in content.documents["procedure"].items()}
    procedures, reaches = {}, {}
    for id, document in content.documents["procedure"].items():
        procedures[id], reaches[id] = compile_procedure(id, document, scope, catalogue, signatures, report)
    check_calls(reaches, report)
    for rule_set in rule_sets:
        rule_set.gather_rules(scope, signatures, report)
    for id, profession in professions.items():
        if {"rules", "trade"}.isdisjoint(profession.documents[0]) and not profession.documents[0].faulty:
            report.add(
                profession.documents[0].span, "missing-key", "`rules` is missing.", "Add `rules:`, or a `trade:`."
            )
        uses = profession.documents[0].get("uses", ())
        if "params" not in catalogue.uncertain and all(name in content.rule_files for name in uses):
            check_profession(id, profession, reaches, report)
    personas = content.documents["persona"]
    pastimes = {
        str(name) for layers in content.rule_files.values() for each in layers for name in each.get("pastimes", ())
    } or set(FIRST_PASTIMES)
    traits = compile_traits(
        content.documents["trait"], [each.declared["params"] for each in professions.values()], catalogue, report
    )
    for document in personas.values():
        check_time_zone(document, report)
        if (its := professions.get(document.get("profession", ""))) and "rule" not in catalogue.uncertain:
            check_routine(document, [rule for rule, _ in its.rules.values()], report)
    return {
        **({"traits": traits} if traits else {}),
        "procedures": procedures,
        "professions": {id: _profession(each, pastimes) for id, each in professions.items()},
        "personas": {
            id: compile_persona(document, professions, traits, catalogue, report) for id, document in personas.items()
        },
    }


def _profession(rule_set: RuleSet, common_pastimes: set[str]) -> Json:
    document = rule_set.documents[0]
    return {
        **rule_set.declared,
        "rules": [rule for rule, _ in rule_set.rules.values()],
        "pastimes": sorted({*common_pastimes, *map(str, document.get("pastimes", ()))}),
        "retired": sorted({*map(str, document.get("retired", ()))} - rule_set.rules.keys()),
        **_reward(document),
        **({"earns": int(document["earns"])} if "earns" in document else {}),
    }


def _reward(profession: Map) -> Json:
    reward = section(profession, "reward")
    return (
        {"reward": {"chain": [*map(str, reward.get("chain", ()))], "death": reward.get("death", 0)}} if reward else {}
    )


def _rule_sets(
    content: Content, catalogue: Catalogue, trades: dict[str, RuleSet], report: Report
) -> tuple[list[RuleSet], dict[str, RuleSet]]:
    """All of them, each after those it inherits from; and the professions among them."""
    files = {id: RuleSet(layers) for id, layers in content.rule_files.items()}
    implied, professions, shorthands = rule_files_implied(content), {}, [*trades.values()]
    for id, document in content.documents["profession"].items():
        asked = document.get("uses", ())
        unasked = [name for name in implied[id] if name not in asked]
        used = [files[name] for name in dict.fromkeys([*unasked, *asked]) if name in files]
        review = review_of([*(layer for each in used for layer in each.documents), document])
        shorthands += [RuleSet([review])] if review else []
        professions[id] = RuleSet([document], [*used, *shorthands[-1:] * bool(review), *filter(None, [trades.get(id)])])
    for kind, rule_sets in (("rules", files), ("profession", professions)):
        for rule_set in rule_sets.values():
            for document in rule_set.documents:
                catalogue.resolved(kind, document)
            rule_set.gather_declarations(catalogue, report)
    return [*files.values(), *shorthands, *professions.values()], professions
