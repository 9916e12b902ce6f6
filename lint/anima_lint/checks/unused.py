"""Something that is defined and never used."""

import json
import re
from collections.abc import Collection, Iterable, Iterator

from anima_engine.agent.core.temperament import USUAL_TEMPERAMENT
from anima_engine.base.diagnostics import Diagnostic, Span, closest
from anima_engine.compiler import assembly
from anima_engine.compiler.behaviour import outline
from anima_engine.compiler.kinds.rule_sets import files_under_uses
from anima_engine.compiler.kinds.templates import BLANK
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.compiler.source.workspace import Workspace, query, summary
from anima_engine.conditions.tree import FactRef, Id, Variable, subtrees
from anima_engine.navigation.atlas import tags_of
from anima_engine.plan.behaviour import Expression, every_step
from anima_lint.project import PERSONA, PROCEDURE, PROFESSION, Project, finding, is_own, span_of, subjects

_MOST_GUESSES = 10  # each is a search through every name in use
_Use = tuple[str, str]  # a kind of name, and the name


def _unused(span: Span, what: str, name: str, advice: str, like: Collection[str] = ()) -> Iterator[Diagnostic]:
    if is_own(span):
        help = f"Did you mean `{near}`?" if (near := closest(name, like)) else f"{advice}, or remove it."
        yield finding(span, f"The {what} `{name}` is never used.", help)


def _rules_in(layers: list[Map]) -> list[Map]:
    return [rule for each in layers for rule in section(each, "rules").values() if isinstance(rule, Map)]


def _read_in(expressions: Iterable[Expression]) -> Iterator[_Use]:
    for tree in (tree for each in expressions for tree in subtrees(each.tree)):
        if isinstance(tree, FactRef) and tree.name.startswith(("params.", "memory.")):
            family, _, name = tree.name.partition(".")
            yield family, name
        elif isinstance(tree, Id) and tree.kind == "place":
            yield "place", tree.value


def _uses(project: Project, kind: str, id: str) -> Iterator[_Use]:
    if kind == PROCEDURE:
        procedure = project.procedures[id]
        yield from (("procedure", each) for each in procedure.procedures_named() if each != id)
        yield from (("memory", each.words["memory"]) for each in every_step(procedure.steps) if "memory" in each.words)
        yield from _read_in(procedure.all_expressions())
    elif kind == PROFESSION:
        profession = project.professions[id]
        yield from (("procedure", action.do) for rule in profession.rules for action in rule.actions)
        yield from (("memory", rule.choose.remember) for rule in profession.rules if rule.choose)
        yield from _read_in(each for rule in profession.rules for each in rule.all_expressions())
        yield from (("place", str(each.value)) for each in profession.memory.values())
        yield from (("rules", name) for name, _ in files_under_uses(project.document(kind, id)))
    elif kind == PERSONA:
        persona = project.personas[id]
        yield "profession", persona.profession
        for value in (persona.home, *persona.params.values()):
            yield from (("place", str(each)) for each in (value if isinstance(value, list) else [value]))
    elif kind == "scenario":  # as written, since it may have a mistake
        players = json.dumps(section(project.document(kind, id), "players"), ensure_ascii=False)
        yield from (("procedure", name) for name in re.findall(r'(?:"do|suggest) (\w+)', players))
        yield from (("place", word) for word in re.findall(r"\w+", players))
    else:
        layers = project.content.rule_files[id]  # an unused rule file is reported by itself
        yield from (("procedure", rule.get("do", "")) for rule in _rules_in(layers))
        yield from (("rules", id) for each in layers if "comes_with" in each)


@summary
def _used_by(work: Workspace, kind: str, id: str) -> list[_Use]:
    return sorted({(its_kind, str(name)) for its_kind, name in _uses(Project(work), kind, id)})


@summary
def _used(work: Workspace) -> dict[str, list[str]]:
    """By the kind of name."""
    content = Project(work).content
    documents = [(kind, id) for kind in (PROFESSION, PERSONA, "scenario") for id in content.files(kind)]
    documents += [(PROCEDURE, id) for id in Project(work).procedures]
    documents += [("rules", id) for id in content.rule_files]
    uses = {use for each in documents for use in _used_by(work, *each)}
    uses |= {("params", name) for name in USUAL_TEMPERAMENT}
    kinds = "procedure", "rules", "profession", "params", "memory", "place"
    return {kind: sorted(name for its_kind, name in uses if its_kind == kind) for kind in kinds}


def _files(project: Project, used: dict[str, set[str]]) -> Iterator[Diagnostic]:
    for id in (each for each in project.own(PROCEDURE) if each not in used["procedure"]):
        yield from _unused(project.document(PROCEDURE, id).span, "procedure", id, "Name it in a rule's `do`")
    for id in (each for each in project.own("rules") if each not in used["rules"]):
        yield from _unused(project.content.rule_files[id][0].span, "rule file", id, "Add it to a profession's `uses`")
    for id in (each for each in project.own(PROFESSION) if each not in used["profession"]):
        yield from _unused(project.document(PROFESSION, id).span, "profession", id, "Give it a persona")


def _names(project: Project, used: dict[str, set[str]]) -> Iterator[Diagnostic]:
    for family, what in (("params", "param"), ("memory", "memory")):
        for id in subjects(project.work, PROFESSION):
            unread = (each for each in outline(project.work, PROFESSION, id).types[family] if each not in used[family])
            for place, name in enumerate(unread):
                span = span_of(getattr(project.professions[id], family)[name])
                like = used[family] if place < _MOST_GUESSES else ()
                yield from _unused(span, what, name, f"Read it as `{family}.{name}`", like)
    for id in (each for each in project.own("location") if each not in used["place"]):
        location = assembly.locations(project.work)[id]
        holds_something = tags_of(location, project.game) or location.sketch or location.creatures
        if not holds_something and location.start_city is None:
            yield from _unused(project.document("location", id).span, "location", id, "Send someone there")


@query
def _arguments(work: Workspace, kind: str, id: str) -> list[Diagnostic]:
    project = Project(work)
    if kind == PROCEDURE:
        layers, advice = [project.document(kind, id)], "Use it in a step"
        trees = (tree for each in project.procedures[id].all_expressions() for tree in subtrees(each.tree))
        read = {tree.name for tree in trees if isinstance(tree, Variable)}
    else:
        layers, advice = project.content.rule_files[id], "Write `${}` in a rule"
        read = set(BLANK.findall(json.dumps([each.get("rules", {}) for each in layers])))
        read |= {name for rule in _rules_in(layers) for name in section(rule, "for_each").values()}
    unread = (name for each in layers for name in section(each, "takes") if name not in read)
    return [each for name in unread for each in _unused(name.span, "value", name, advice.format(name))]


def check(project: Project) -> Iterator[Diagnostic]:
    used = {kind: set(names) for kind, names in _used(project.work).items()}
    yield from _files(project, used)
    yield from _names(project, used)
    for kind in (PROCEDURE, "rules"):
        yield from (each for id in project.own(kind) for each in _arguments(project.work, kind, id))
