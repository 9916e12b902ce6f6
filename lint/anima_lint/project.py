"""What a check is given: content that compiles, with its plan and the place of everything in it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import Diagnostic, Span
from anima_engine.base.json_type import Json
from anima_engine.compiler.pipeline import Analysis
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.compiler.source.nodes import Map
from anima_engine.navigation.atlas import Atlas
from anima_engine.terrain.sketch import Sketch
from anima_lint.analysis.prover import prover
from anima_lint.analysis.reachability import Reachability


def span_of(part: Json) -> Span:
    source = part["$source"]
    return Span(source["file"], source["line"], source["column"])


def is_own(span: Span) -> bool:
    return not span.file.startswith(BUNDLED_PREFIX)


def finding(where: Json | Span, message: str, help: str, also: tuple[Span, ...] = ()) -> Diagnostic:
    """A warning. The linter adds the check's code."""
    span = where if isinstance(where, Span) else span_of(where)
    length = 0 if isinstance(where, Span) else where["$source"].get("length", 0)
    return Diagnostic(
        span, "", message, help, length, also=tuple(each for each in also if each != span), severity="warning"
    )


def parts_of(value: Any) -> Iterator[Json]:
    """Every rule, step and expression inside a part of the plan. Each comes once, though professions may share it."""
    pending, seen = [value], set()
    while pending:
        value = pending.pop()
        if isinstance(value, list):
            pending += reversed(value)
        elif isinstance(value, dict) and id(value) not in seen:
            seen.add(id(value))
            if "$source" in value:
                yield value
                if "tree" in value:  # an expression holds no other
                    continue
            pending += [each for key, each in reversed(value.items()) if each and key != "$source"]


class Project:
    def __init__(self, analysis: Analysis) -> None:
        self.plan, self.content = analysis.plan, analysis.content
        self.program = Program(self.plan)
        self.game = self.program.game
        self.impossible = prover(self.game)

    @cached_property
    def atlas(self) -> Atlas:
        """Its places, on blank ground: no check walks anywhere."""
        return Atlas(self.game, self.plan["locations"], Sketch(self.game, {}))

    @cached_property
    def parts(self) -> list[Json]:
        return list(parts_of([self.plan["professions"], self.plan["procedures"]]))

    @cached_property
    def reachabilities(self) -> list[Reachability]:
        return [Reachability(self.program, self.atlas, id) for id in self.plan["personas"]]

    @cached_property
    def conditions(self) -> list[Json]:
        """The folder's own. A shared rule's comes once, unless it means something else to another profession."""
        flags = (each for each in self.parts if each.get("type") == "flag" and "tree" in each)
        distinct = {(span_of(each), each["cel"]): each for each in flags}
        return [each for (span, _), each in distinct.items() if is_own(span)]

    def document(self, kind: str, id: str) -> Map:
        return self.content.documents[kind][id]

    def key_of(self, persona: str, *keys: str) -> Span:
        """The first of these keys that a persona has."""
        document = self.document("persona", persona)
        return next((document.key(key).span for key in (*keys, "profession") if key in document), document.span)

    def blame(self, reach: Reachability, *parts: Json) -> Span:
        """The first of some rules and steps that is the author's own; else the persona."""
        spans = (span for part in parts if is_own(span := span_of(part)))
        return next(spans, self.key_of(reach.persona.id))
