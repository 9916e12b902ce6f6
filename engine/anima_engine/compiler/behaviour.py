"""The queries that compile procedures, rule files and professions."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple, cast

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base.json_type import Json
from anima_engine.compiler.casting import cast_of, parts, parts_by_profession
from anima_engine.compiler.kinds.procedures import check_calls, compile_procedure, signature
from anima_engine.compiler.kinds.professions import check_profession, compile_profession
from anima_engine.compiler.kinds.rule_sets import RuleSet, WrittenRule, files_under_uses, profession_rules, rule_file
from anima_engine.compiler.kinds.rules import compile_rule
from anima_engine.compiler.kinds.scenes import Part, parts_of, with_the_cast
from anima_engine.compiler.kinds.trades import trade_values
from anima_engine.compiler.name_table import (
    Catalogue,
    Named,
    NameTable,
    layers_of,
    name_table,
    uncertain_kinds,
    with_rules,
    written_names,
)
from anima_engine.compiler.params_and_memory import FAMILIES, types_in
from anima_engine.compiler.selection import selecting
from anima_engine.compiler.source.nodes import section, texts_at
from anima_engine.compiler.source.overlay import Content
from anima_engine.compiler.source.workspace import OnDemand, Workspace, query, summary, unstored
from anima_engine.compiler.source.world_catalogue import as_written
from anima_engine.compiler.steps.slots import Reach, Signatures
from anima_engine.compiler.world import game_is_sound, selection_for
from anima_engine.conditions.checker import Scope
from anima_engine.game.index import Game
from anima_engine.game.model import GameFacts
from anima_engine.plan.behaviour import Procedure, Profession, Rule


class Outline(NamedTuple):
    """All that other files need to know of a rule file or a profession."""

    rules: list[str]
    may_lack_rules: bool
    types: dict[str, dict[str, str]]  # of its params and memory
    pastimes: list[str]
    needs: list[Named]


@summary
def _jobs_of(work: Workspace, profession: str) -> list[Named]:
    trade = section(Content(work).documents["profession"][profession], "trade")
    return [("interaction", str(id)) for key in ("gather", "make") for id in texts_at(trade, key)]


@summary
def _jobs(work: Workspace) -> list[Named]:
    return selecting(job for id in Content(work).documents["profession"] for job in _jobs_of(work, id))


@query
def _facts_for_trades(work: Workspace) -> GameFacts:
    return selection_for(work, _jobs(work)).game()


@unstored
def _game_for_trades(work: Workspace) -> Game:
    return Game(_facts_for_trades(work))


@summary
def _trade(work: Workspace, profession: str) -> Json:
    return trade_values(Content(work).documents["profession"][profession]["trade"], _game_for_trades(work))


@unstored
def rules_of(work: Workspace, profession: str) -> RuleSet:
    document = Content(work).documents["profession"][profession]
    if {"rules", "trade"}.isdisjoint(document) and not document.faulty:
        work.report.add(document.span, "missing-key", "`rules` is missing.", "Add `rules:`, or a `trade:`.")
    if "trade" not in document or not game_is_sound(work):
        return profession_rules(work, profession, None)
    trade = document["trade"]
    return profession_rules(work, profession, trade.changed(as_written(_trade(work, profession), trade.span)))


@summary
def outline(work: Workspace, kind: str, id: str) -> Outline:
    catalogue = Catalogue(work)
    for layer in layers_of(Content(work), kind, id):
        catalogue.resolved(kind, layer)
    whole = rule_file(work, id) if kind == "rules" else rules_of(work, id)
    rules, types = [*map(str, whole.rules)], types_in(whole.declared)
    return Outline(rules, whole.may_lack_rules, types, whole.listed("pastimes"), selecting(catalogue.mentions))


def outlines(work: Workspace, *kinds: str) -> list[Outline]:
    return [outline(work, kind, id) for kind, id in with_rules(Content(work)) if kind in kinds]


@summary
def _rule_names(work: Workspace) -> NameTable:
    filled_in = (name for each in outlines(work, "profession") for name in each.rules)
    return name_table({*written_names(work, "rule"), *filled_in, *parts(work)})


@summary
def _uncertain(work: Workspace) -> NameTable:
    lacking = ("rule" for each in outlines(work, "profession") if each.may_lack_rules)
    return name_table({*uncertain_kinds(work), *lacking})


def whole_catalogue(work: Workspace) -> Catalogue:
    """With the rules that are made by filling in a rule file."""
    return Catalogue(work, _rule_names.entries(work), _uncertain.entries(work))


@summary
def _declared_anywhere(work: Workspace, family: str) -> dict[str, str]:
    return {name: type for each in outlines(work, "rules", "profession") for name, type in each.types[family].items()}


@summary
def _common_pastimes(work: Workspace) -> NameTable:
    return name_table(name for each in outlines(work, "rules") for name in each.pastimes)


def _scope(work: Workspace) -> Scope:
    """A shared rule or procedure is compiled once, against all that is declared anywhere."""
    catalogue = whole_catalogue(work)
    declared = {family: _declared_anywhere.entries(work, family) for family in FAMILIES}
    return Scope(VOCABULARY, catalogue.ids, declared, uncertain=catalogue.uncertain)


@summary
def _signature(work: Workspace, procedure: str) -> dict[str, str] | None:
    documents = Content(work).documents["procedure"]
    return signature(documents[procedure]) if procedure in documents else {}


def _procedure_ids(work: Workspace) -> Mapping[str, object]:
    """Those that are written, and the parts of scenes."""
    tables = Content(work).files("procedure"), parts.entries(work)
    return ChainMap(*(cast(dict[str, object], each) for each in tables))


def signatures_of(work: Workspace) -> Signatures:
    return OnDemand(_procedure_ids(work), lambda id: _signature(work, id))


@unstored
def scene_parts(work: Workspace, scene: str) -> dict[str, Part]:
    document = Content(work).documents["scene"][scene]
    return {each.name: each for each in parts_of(scene, document, cast_of(work, scene), _scope(work), work.report)}


def _part(work: Workspace, name: str) -> Part:
    return scene_parts(work, parts.entries(work)[name][0])[name]


@query
def _procedure(work: Workspace, id: str) -> tuple[Procedure, Reach]:
    documents, scope = Content(work).documents["procedure"], _scope(work)
    if id in documents:
        document = documents[id]
    else:
        document, scope = _part(work, id).procedure, with_the_cast(scope, cast_of(work, parts.entries(work)[id][0]))
    return compile_procedure(id, document, scope, whole_catalogue(work), signatures_of(work), work.report)


def procedures(work: Workspace) -> Mapping[str, Procedure]:
    return OnDemand(_procedure_ids(work), lambda id: _procedure(work, id)[0])


@summary
def _reach(work: Workspace, procedure: str) -> Reach:
    return _procedure(work, procedure)[1]


def _reaches(work: Workspace) -> Mapping[str, Reach]:
    return OnDemand(_procedure_ids(work), lambda id: _reach(work, id))


@query
def _check_calls(work: Workspace) -> None:
    check_calls(dict(_reaches(work)), work.report)


def _compiled(work: Workspace, rules: Iterable[WrittenRule]) -> dict[str, tuple[Rule, Reach]]:
    anywhere, signatures = _scope(work), signatures_of(work)
    compiled: dict[str, tuple[Rule, Reach]] = {}
    for _, of_one_file in groupby(rules, lambda rule: id(rule.declared)):
        written = list(of_one_file)
        own = types_in(written[0].declared)
        declared = {each: ChainMap(own[each], cast(dict[str, str], anywhere.declared[each])) for each in FAMILIES}
        scope = replace(anywhere, declared=declared)
        compiled |= {str(it.name): compile_rule(it.name, it.body, scope, signatures, work.report) for it in written}
    return compiled


@query
def _shared_rules(work: Workspace, id: str) -> dict[str, tuple[Rule, Reach]]:
    file = rule_file(work, id)
    return _compiled(work, file.rules.values()) if file.takes() == {} else {}


@query
def _profession(work: Workspace, id: str) -> Profession:
    written = rules_of(work, id)
    own = _compiled(work, (each for each in written.rules.values() if not each.shared_from))
    rules = [own.get(name) or _shared_rules(work, each.shared_from)[name] for name, each in written.rules.items()]
    acting = (_part(work, name) for name in parts_by_profession.entries(work).get(id, ()))
    rules[:0] = _compiled(work, (WrittenRule(each.name, each.rule, written.declared) for each in acting)).values()
    is_whole = all(name in Content(work).rule_files for name, _ in files_under_uses(written.documents[-1]))
    if is_whole and "params" not in _uncertain.entries(work):
        check_profession(id, written, rules, _reaches(work), work.report)
    return compile_profession(written, [rule for rule, _ in rules], _common_pastimes(work))


def professions(work: Workspace) -> Mapping[str, Profession]:
    return OnDemand(Content(work).files("profession"), lambda id: _profession(work, id))


def check_behaviour(work: Workspace) -> None:
    _check_calls.check(work)
    for kind, id in with_rules(Content(work)):
        outline.check(work, kind, id)
        (_shared_rules if kind == "rules" else _profession).check(work, id)
