"""Every name that an author can type: what it is, and where it is defined."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from anima_engine.agent.all_features import VERBS, VOCABULARY
from anima_engine.base.diagnostics import Span
from anima_engine.compiler.pipeline import Analysis
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.plan.ids import GAME_KINDS
from anima_engine.plan.schemas import schema

_KIND_AFTER_KEY = {
    "do": "procedure",
    "profession": "profession",
    "home": "place",
    "uses": "rules",
    "file": "rules",
    "gear": "item",
    "cast": "persona",
}
_KIND_AFTER_WORDS = {"do": "procedure", "suggest": "procedure", "go to": "place", "go to a": "tag", "go to an": "tag"}
_BEFORE_A_STEP = {"scenario": r" {6,}- ", "procedure": r"\s*- |\s+\w+: ", "scene": r"\s*- ([\w, ]+: )?"}
_FILE_KINDS = {"persona": "persona", "procedure": "procedure", "profession": "profession", "location": "place"}


class Name(NamedTuple):
    text: str
    kind: str
    about: str = ""
    span: Span | None = None


def _about(value: Any) -> str:
    if not isinstance(value, Map):
        return "" if value is None else str(value)
    plain = ", ".join(f"{key}: {each}" for key, each in value.items() if not isinstance(each, dict) and key != "steps")
    return plain[:400]


def defined_in(analysis: Analysis) -> Iterator[Name]:
    content = analysis.content
    for document_kind, kind in _FILE_KINDS.items():
        yield from (Name(id, kind, _about(each), each.span) for id, each in content.documents[document_kind].items())
    yield from (Name(id, "rules", _about(each[-1]), each[-1].span) for id, each in content.rule_files.items())
    for kind, key in GAME_KINDS.items():
        noun, entries = kind.removeprefix("single "), section(content.game, key).items()
        yield from (Name(id, noun, _about(each), id.span) for id, each in entries)
        yield from (Name(id, noun, "From the catalogue.") for id in content.catalogue.get(key, ()))
    yield from (Name(id, "item", f"The same as {same}.") for id, same in content.catalogue.get("aliases", {}).items())
    for id, interaction in section(content.game, "interactions").items():
        yield Name(id, "interaction", _about(interaction), id.span)
    for id, phrase in section(content.game, "phrases").items():
        yield Name(id, "phrase", _about(phrase), id.span)
    for id, item in section(content.game, "items").items():
        yield from (Name(group, "item", f"A group, with {id} in it.", group.span) for group in item.get("groups", ()))
    for document in content.with_rules():
        for key, kind in (("params", "params"), ("memory", "memory"), ("rules", "rule")):
            entries = section(document, key).items()
            yield from (Name(id, kind, _about(each), id.span) for id, each in entries if "$" not in id)
        for_each = (section(each, "for_each") for each in section(document, "rules").values() if isinstance(each, Map))
        for blanks in (section(document, "takes"), *for_each):
            yield from (Name(id, "value", str(each), id.span) for id, each in blanks.items())
    for rules in (each.rules for each in analysis.rule_sets.values()):
        yield from (Name(id, "rule", _about(each.body), each.body.span) for id, each in rules.items() if each.is_filled)
    for location in content.documents["location"].values():
        yield from (Name(tag, "tag", "A kind of place.", tag.span) for tag in location.get("tags", ()))
    yield from (Name(tag, "tag", "A kind of place.") for tag in sorted(analysis.catalogue.ids["tag"]))


def _keys(part: Any) -> Iterator[Name]:
    if isinstance(part, dict):
        for key, inner in part.get("properties", {}).items():
            yield Name(key, "key", inner["description"])
            yield from _keys(inner)
        yield from _keys(part.get("additionalProperties"))
        yield from _keys(part.get("items"))


def candidates(analysis: Analysis, file_kind: str, before: str) -> list[Name]:
    """The names that can follow some text on a line, the likeliest kinds first. `before` ends where the name starts."""
    defined = list(defined_in(analysis))

    def of(*kinds: str) -> list[Name]:
        return list({name.text: name for name in reversed(defined) if name.kind in kinds}.values())

    if re.search(r"\$$|\bfor_each: {\w+: $|\bfile: \w+, with: {([^}]*, )?$", before):
        return of("value")
    if re.search(r"""(["'\[ ]<|_word\(["'])$""", before):
        return of("phrase")
    if owner := re.search(r"(\w+)\.$", before):
        family = VOCABULARY.families.get(owner[1])
        facts = [(name.partition("."), fact) for name, fact in VOCABULARY.facts.items()]
        own = [Name(word, "fact", fact.about) for (root, _, word), fact in facts if root == owner[1]]
        return of(family.names or owner[1]) if family else own or _functions()
    if (key := re.search(r"\b(\w+):\s*(\[[^\]]*)?$", before)) and key[1] in _KIND_AFTER_KEY:
        return of(_KIND_AFTER_KEY[key[1]])
    if (words := re.search(r"\b(do|suggest|go to an?|go to) $", before)) and file_kind in _BEFORE_A_STEP:
        return of(_KIND_AFTER_WORDS[words[1]])
    if file_kind == "scene" and re.fullmatch(r" {0,2}- ", before):
        return [Name("everyone", "persona", "The whole cast."), *of("persona")]
    if file_kind in _BEFORE_A_STEP and re.fullmatch(_BEFORE_A_STEP[file_kind], before):
        offered = (spec for spec in VERBS.values() if file_kind == "scenario" or not spec.traits.is_for_players)
        starts = ((re.split(r"[{\[/]", spec.syntax)[0].strip(), spec) for spec in offered)
        return [Name(start, "verb", f"{spec.usage}\n\n{spec.about}") for start, spec in starts]
    if re.fullmatch(r"\s*", before) or re.search(r"[{,]\s*$", before):
        inside_steps = file_kind == "procedure" and before
        return of("message") if inside_steps else [*_keys(schema(file_kind)), *of("params", "skill", "rule")]
    families = VOCABULARY.families
    roots = [Name(root, "fact", families[root].about if root in families else "") for root in VOCABULARY.roots()]
    others = of("recipe", "interaction", "spell", "place", "resource", "vendor", "creature", "rule", "message")
    return [*roots, *_functions(), *of("item"), *others]


def _functions() -> list[Name]:
    return [
        Name(name, "function", f"{name}({', '.join(each.takes)}) gives {each.gives}\n\n{each.about}")
        for name, each in VOCABULARY.functions.items()
    ]
