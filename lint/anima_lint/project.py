"""What a check is given: content that compiles, with its plan and the place of everything in it."""

from functools import cached_property
from pathlib import Path

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import Diagnostic, Span
from anima_engine.compiler.pipeline import Analysis
from anima_engine.compiler.source.files import BUNDLED_PREFIX, Source
from anima_engine.compiler.source.nodes import Map
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.behaviour import Declaration, Expression, Procedure, Rule, Step
from anima_engine.terrain.mapfiles.reader import MapFiles
from anima_lint.analysis.prover import prover
from anima_lint.analysis.reachability import Reachability

Part = Rule | Step | Expression | Declaration


def span_of(part: Part) -> Span:
    return part.source.span


def is_own(span: Span) -> bool:
    return not span.file.startswith(BUNDLED_PREFIX)


def finding(where: Part | Span, message: str, help: str, also: tuple[Span, ...] = ()) -> Diagnostic:
    """A warning. The linter adds the check's code."""
    span = where if isinstance(where, Span) else span_of(where)
    length = 0 if isinstance(where, Span) else where.source.length or 0
    others = tuple(each for each in also if each != span)
    return Diagnostic(span, "", message, help, length, also=others, severity="warning")


class Project:
    def __init__(self, analysis: Analysis, own_files: list[Source], maps: Path | None = None) -> None:
        self.plan, self.content = analysis.plan, analysis.content
        self.own_files = own_files
        self.program = Program(self.plan)
        self.game = self.program.game
        self.terrain = MapFiles(maps, self.game.server.facet) if maps else None
        self.impossible = prover(self.game)

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.game, self.plan.locations, self.terrain)

    @cached_property
    def rules(self) -> list[Rule]:
        return [rule for profession in self.plan.professions.values() for rule in profession.rules]

    @cached_property
    def expressions(self) -> list[Expression]:
        """A shared rule's come once, unless they mean something else to another profession."""
        owners: list[Rule | Procedure] = [*self.rules, *self.plan.procedures.values()]
        return list({(span_of(each), each.cel): each for owner in owners for each in owner.all_expressions()}.values())

    @cached_property
    def reachabilities(self) -> list[Reachability]:
        return [Reachability(self.program, self.atlas, id) for id in self.plan.personas]

    @cached_property
    def conditions(self) -> list[Expression]:
        """The folder's own."""
        return [each for each in self.expressions if each.type == "flag" and is_own(span_of(each))]

    def document(self, kind: str, id: str) -> Map:
        return self.content.documents[kind][id]

    def key_of(self, persona: str, *keys: str) -> Span:
        """The first of these keys that a persona has."""
        document = self.document("persona", persona)
        return next((document.key(key).span for key in (*keys, "profession") if key in document), document.span)

    def blame(self, reach: Reachability, *parts: Part) -> Span:
        """The first of some rules and steps that is the author's own; else the persona."""
        spans = (span for part in parts if is_own(span := span_of(part)))
        return next(spans, self.key_of(reach.persona.id))
