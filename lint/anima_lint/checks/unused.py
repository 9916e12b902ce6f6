"""Something that is defined and never used."""

import json
from collections.abc import Iterator

from anima_engine.agent.core.temperament import USUAL_TEMPERAMENT
from anima_engine.base.diagnostics import Diagnostic, Span, closest
from anima_engine.compiler.kinds.rule_sets import files_under_uses
from anima_engine.compiler.kinds.templates import BLANK
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.conditions.tree import FactRef, Id, Variable, subtrees
from anima_engine.navigation.atlas import tags_of
from anima_engine.plan.behaviour import every_step
from anima_lint.project import Project, finding, is_own, span_of

_MOST_GUESSES = 10  # each is a search through every name in use


def _unused(span: Span, what: str, name: str, advice: str, used: set[str], guess: bool = False) -> Iterator[Diagnostic]:
    if name not in used and is_own(span):
        near = closest(name, used) if guess else None
        help = f"Did you mean `{near}`?" if near else f"{advice}, or remove it."
        yield finding(span, f"The {what} `{name}` is never used.", help)


def _rules_in(layers: list[Map]) -> list[Map]:
    return [rule for each in layers for rule in section(each, "rules").values() if isinstance(rule, Map)]


def _files(project: Project) -> Iterator[Diagnostic]:
    plan, documents = project.plan, project.content.documents
    called = {action.do for rule in project.rules for action in rule.actions}
    for id, procedure in plan.procedures.items():
        called |= set(procedure.procedures_named()) - {id}
    for layers in project.content.rule_files.values():  # an unused rule file is reported by itself
        called |= {rule.get("do", "") for rule in _rules_in(layers)}
    for id, document in documents["procedure"].items():
        yield from _unused(document.span, "procedure", id, "Name it in a rule's `do`", called)
    taken = {str(name) for each in documents["profession"].values() for name, _ in files_under_uses(each)}
    taken |= {id for id, layers in project.content.rule_files.items() if any("comes_with" in each for each in layers)}
    for id, layers in project.content.rule_files.items():
        yield from _unused(layers[0].span, "rule file", id, "Add it to a profession's `uses`", taken)
    followed = {persona.profession for persona in plan.personas.values()}
    for id, document in documents["profession"].items():
        yield from _unused(document.span, "profession", id, "Give it a persona", followed)


def _names(project: Project) -> Iterator[Diagnostic]:
    plan = project.plan
    trees = [tree for each in project.expressions for tree in subtrees(each.tree)]
    facts = {tree.name for tree in trees if isinstance(tree, FactRef)}
    facts |= {f"memory.{rule.choose.remember}" for rule in project.rules if rule.choose}
    facts |= {f"params.{name}" for name in USUAL_TEMPERAMENT}
    steps = every_step(step for procedure in plan.procedures.values() for step in procedure.steps)
    facts |= {f"memory.{step.words['memory']}" for step in steps if "memory" in step.words}
    for family, what in (("params", "param"), ("memory", "memory")):
        read = {fact.partition(".")[2] for fact in facts if fact.startswith(f"{family}.")}
        for profession in plan.professions.values():
            unread = (each for each in getattr(profession, family).items() if each[0] not in read)
            for place, (name, declared) in enumerate(unread):
                advice = f"Read it as `{family}.{name}`"
                yield from _unused(span_of(declared), what, name, advice, read, guess=place < _MOST_GUESSES)
    named = {tree.value for tree in trees if isinstance(tree, Id) and tree.kind == "place"}
    named |= {str(value) for persona in plan.personas.values() for value in (persona.home, *persona.params.values())}
    named |= {str(each.value) for profession in plan.professions.values() for each in profession.memory.values()}
    for id, location in plan.locations.items():
        if id in project.content.documents["location"] and not (
            tags_of(location, project.game) or location.sketch or location.creatures or location.start_city is not None
        ):
            yield from _unused(project.document("location", id).span, "location", id, "Send someone there", named)


def _arguments(project: Project) -> Iterator[Diagnostic]:
    for id, procedure in project.plan.procedures.items():
        trees = (tree for each in procedure.all_expressions() for tree in subtrees(each.tree))
        read = {tree.name for tree in trees if isinstance(tree, Variable)} if procedure.takes else set()
        for name in section(project.document("procedure", id), "takes"):
            yield from _unused(name.span, "value", name, "Use it in a step", read)
    for layers in project.content.rule_files.values():
        read = set(BLANK.findall(json.dumps([each.get("rules", {}) for each in layers])))
        read |= {name for rule in _rules_in(layers) for name in section(rule, "for_each").values()}
        for name in (name for each in layers for name in section(each, "takes")):
            yield from _unused(name.span, "value", name, f"Write `${name}` in a rule", read)


def check(project: Project) -> Iterator[Diagnostic]:
    for look in (_files, _names, _arguments):
        yield from look(project)
