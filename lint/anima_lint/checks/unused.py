"""Something that is defined and never used."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic, Span, closest
from anima_engine.compiler.source.nodes import section
from anima_engine.navigation.atlas import tags_of
from anima_lint.analysis.trees import actions_of, subtrees
from anima_lint.project import Project, finding, is_own, parts_of, span_of


def _unused(span: Span, what: str, name: str, advice: str, used: set[str]) -> Iterator[Diagnostic]:
    if name not in used and is_own(span):
        near = closest(name, used) if what in ("param", "memory") else None
        yield finding(
            span,
            f"The {what} `{name}` is never used.",
            f"Did you mean `{near}`?" if near else f"{advice}, or remove it.",
        )


def _files(project: Project) -> Iterator[Diagnostic]:
    plan, documents = project.plan, project.content.documents
    rules = (rule for profession in plan["professions"].values() for rule in profession["rules"])
    called = {reached["do"] for rule in rules for reached in actions_of(rule)}
    for id, procedure in plan["procedures"].items():
        called |= {part["slots"].get("procedure") for part in parts_of(procedure["steps"]) if "verb" in part} - {id}
    for layers in project.content.rule_files.values():  # an unused rule file is reported by itself
        called |= {
            rule.get("do") for each in layers for rule in section(each, "rules").values() if isinstance(rule, dict)
        }
    for id, document in documents["procedure"].items():
        yield from _unused(document.span, "procedure", id, "Name it in a rule's `do`", called)
    taken = {name for each in documents["profession"].values() for name in each.get("uses", ())}
    for id, layers in project.content.rule_files.items():
        yield from _unused(layers[0].span, "rule file", id, "Add it to a profession's `uses`", taken)
    followed = {persona["profession"] for persona in plan["personas"].values()}
    for id, document in documents["profession"].items():
        yield from _unused(document.span, "profession", id, "Give it a persona", followed)


def _names(project: Project) -> Iterator[Diagnostic]:
    plan = project.plan
    trees = [tree for part in project.parts if "tree" in part for tree in subtrees(part["tree"])]
    facts = {tree[1] for tree in trees if tree[0] == "fact"}
    facts |= {f"memory.{part['choose']['remember']}" for part in project.parts if part.get("choose")}
    facts |= {f"memory.{part['slots']['memory']}" for part in project.parts if "memory" in part.get("slots", ())}
    for family, what in (("params", "param"), ("memory", "memory")):
        read = {fact.partition(".")[2] for fact in facts if fact.startswith(f"{family}.")}
        for profession in plan["professions"].values():
            for name, declared in profession[family].items():
                yield from _unused(span_of(declared), what, name, f"Read it as `{family}.{name}`", read)
    named = {tree[2] for tree in trees if tree[:2] == ["id", "place"]}
    named |= {
        value for persona in plan["personas"].values() for value in (persona.get("home"), *persona["params"].values())
    }
    named |= {each["value"] for profession in plan["professions"].values() for each in profession["memory"].values()}
    for id, location in plan["locations"].items():
        if not (
            tags_of(location, project.game) or location["sketch"] or location["creatures"] or "start_city" in location
        ):
            yield from _unused(project.document("location", id).span, "location", id, "Send someone there", named)


def _arguments(project: Project) -> Iterator[Diagnostic]:
    for id, procedure in project.plan["procedures"].items():
        trees = (tree for part in parts_of(procedure) if "tree" in part for tree in subtrees(part["tree"]))
        read = {tree[1] for tree in trees if tree[0] == "variable"} if procedure["takes"] else set()
        for name in section(project.document("procedure", id), "takes"):
            yield from _unused(name.span, "value", name, "Use it in a step", read)


def check(project: Project) -> Iterator[Diagnostic]:
    for look in (_files, _names, _arguments):
        yield from look(project)
