"""What a check is given: one subject in content that compiles, with the part of the plan that bears on it."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import Diagnostic, Span
from anima_engine.compiler import assembly, behaviour, casting, characters
from anima_engine.compiler.source import overlay
from anima_engine.compiler.source.nodes import Map
from anima_engine.compiler.source.workspace import Workspace, summary, unstored
from anima_engine.conditions.tree import Tree
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.behaviour import Declaration, Expression, Procedure, Rule, Step
from anima_engine.plan.model import Plan
from anima_engine.terrain.mapfiles import maps_in
from anima_lint.analysis.prover import prover
from anima_lint.analysis.reachability import Reachability

Part = Rule | Step | Expression | Declaration
PERSONA = "persona"
PROFESSION = "profession"
PROCEDURE = "procedure"
POPULATION = "population"
FOLDER = "folder"
MAPS = ("maps",)  # an input: the folder of map files, if there is one


class Subject(NamedTuple):
    kind: str
    id: str = ""


def span_of(part: Part) -> Span:
    return part.source.span


def is_own(span: Span) -> bool:
    return overlay.is_own(span.file)


def finding(where: Part | Span, message: str, help: str, also: tuple[Span, ...] = ()) -> Diagnostic:
    """A warning. The linter adds the check's code."""
    span = where if isinstance(where, Span) else span_of(where)
    length = 0 if isinstance(where, Span) else where.source.length or 0
    others = tuple(each for each in also if each != span)
    return Diagnostic(span, "", message, help, length, also=others, severity="warning")


class Project:
    """Everything is fetched when a check first looks at it, so the findings depend on that alone."""

    def __init__(self, work: Workspace, subject: Subject = Subject(FOLDER)) -> None:  # noqa: B008 (a tuple)
        self.work, self._subject = work, subject
        self.content = overlay.Content(work)
        # All that there are.
        self.personas, self.populations = characters.personas(work), characters.populations(work)
        self.professions, self.procedures = behaviour.professions(work), behaviour.procedures(work)

    @cached_property
    def plan(self) -> Plan:
        """Just the subject. A persona comes with its profession, and that with the procedures that it can lead to."""
        kind, id = self._subject
        personas = {id: self.personas[id]} if kind == PERSONA else {}
        trades = [id] if kind == PROFESSION else [each.profession for each in personas.values()]
        professions = {each: self.professions[each] for each in trades}
        procedures = self.procedures_under(rule for each in professions.values() for rule in each.rules)
        procedures |= {id: self.procedures[id]} if kind == PROCEDURE else {}
        populations = {id: self.populations[id]} if kind == POPULATION else {}
        world = assembly.game_facts(self.work), assembly.locations(self.work)
        return Plan(*world, personas, professions, procedures, populations)

    def procedures_under(self, rules: Iterable[Rule]) -> dict[str, Procedure]:
        found: dict[str, Procedure] = {}
        pending = [action.do for rule in rules for action in rule.actions]
        for id in pending:  # grows as it goes
            if id not in found:
                found[id] = self.procedures[id]
                pending += found[id].procedures_named()
        return found

    @cached_property
    def program(self) -> Program:
        program = Program(self.plan)
        program.game = self.game
        return program

    @cached_property
    def game(self) -> Game:
        return _game(self.work)

    @cached_property
    def impossible(self) -> Callable[[Tree], bool]:
        return _prover(self.work)

    @cached_property
    def maps(self) -> Path | None:
        folder: Path | None = self.work.read(MAPS)
        return folder

    @cached_property
    def atlas(self) -> Atlas:
        return _atlas(self.work)

    @cached_property
    def rules(self) -> list[Rule]:
        return [rule for profession in self.plan.professions.values() for rule in profession.rules]

    @cached_property
    def conditions(self) -> list[Expression]:
        """Those that the author wrote in the subject."""
        kind, id = self._subject
        owners: list[Rule | Procedure] = [self.procedures[id]] if kind == PROCEDURE else [*self.rules]
        expressions = (each for owner in owners for each in owner.all_expressions())
        return [each for each in expressions if each.type == "flag" and is_own(span_of(each))]

    def reachability(self, persona: str) -> Reachability:
        return _reachability(self.work, persona)

    @cached_property
    def reachabilities(self) -> list[Reachability]:
        return [*map(self.reachability, self.plan.personas)]

    def document(self, kind: str, id: str) -> Map:
        return self.content.documents[kind][id]

    def own(self, kind: str) -> list[str]:
        """The ids of the author's documents of a kind."""
        return list(self.content.own(kind))

    def key_of(self, persona: str, *keys: str) -> Span:
        """The first of these keys that a persona has."""
        document = self.document("persona", persona)
        return next((document.key(key).span for key in (*keys, "profession") if key in document), document.span)

    def blame(self, reach: Reachability, *parts: Part) -> Span:
        """The first of some rules and steps that is the author's own; else the persona."""
        spans = (span for part in parts if is_own(span := span_of(part)))
        return next(spans, self.key_of(reach.persona.id))


@unstored
def _game(work: Workspace) -> Game:
    return Game(assembly.game_facts(work))


@unstored
def _prover(work: Workspace) -> Callable[[Tree], bool]:
    return prover(Project(work).game)


@unstored
def _atlas(work: Workspace) -> Atlas:
    game, maps = _game(work), Project(work).maps
    return Atlas(game, assembly.locations(work), maps_in(maps, game.server.facet) if maps else None)


@unstored
def _reachability(work: Workspace, persona: str) -> Reachability:
    project = Project(work, Subject(PERSONA, persona))
    return Reachability(project.program, project.atlas, persona)


@summary
def _has_an_own_part(work: Workspace, id: str) -> bool:
    project = Project(work)
    if overlay.is_own(project.content.files(PROFESSION)[id]):
        return True
    profession = project.professions[id]
    parts: list[Part | Procedure] = [*profession.rules, *profession.params.values(), *profession.memory.values()]
    parts += (each for rule in profession.rules for each in rule.all_expressions())
    parts += project.procedures_under(profession.rules).values()
    return any(is_own(each.source.span) for each in parts)


@summary
def subjects(work: Workspace, kind: str) -> list[str]:
    """Those that could give a warning in one of the author's files: their own, and what is bundled but uses theirs."""
    project = Project(work)
    if kind == PROFESSION:
        return [id for id in project.professions if _has_an_own_part(work, id)]
    if kind == PERSONA:
        own, trades = {*project.own(PERSONA)}, {*subjects(work, PROFESSION)}
        return [id for id, trade in characters.profession_ids(work).items() if id in own or trade in trades]
    return [*project.own(kind), *(casting.parts(work) if kind == PROCEDURE else ())]
