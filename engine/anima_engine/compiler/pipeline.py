"""The whole compilation. Each stage is a query of the workspace, so only what an edit bears on is done again."""

import json
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from anima_engine.base.diagnostics import ContentError, Diagnostic, Report
from anima_engine.base.structs import from_json, to_json
from anima_engine.compiler import assembly, characters
from anima_engine.compiler.behaviour import check_behaviour, rules_of, scene_parts, whole_catalogue
from anima_engine.compiler.kinds.rule_sets import RuleSet
from anima_engine.compiler.kinds.scenes import Part
from anima_engine.compiler.source.files import Source, read_layers
from anima_engine.compiler.source.overlay import Content, layer
from anima_engine.compiler.source.results import between_processes
from anima_engine.compiler.source.workspace import OnDemand, Workspace, query
from anima_engine.compiler.world import check_the_world
from anima_engine.plan.format import canonical, decode
from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import Scenario


class Analysis:
    """The documents, names and rules are there even if the content has mistakes. Each is fetched when it is needed."""

    def __init__(self, content: Content, mistakes: list[Diagnostic]) -> None:
        self.content, self.mistakes = content, mistakes
        self.work = work = content.work
        self.catalogue = whole_catalogue(work)
        # By profession.
        self.rule_sets: Mapping[str, RuleSet] = OnDemand(content.files("profession"), lambda id: rules_of(work, id))

    def parts_of(self, scene: str) -> dict[str, Part]:
        return scene_parts(self.work, scene)

    def _sound(self) -> Workspace:
        if self.mistakes:
            raise ContentError(self.mistakes)
        return self.work

    @cached_property
    def plan(self) -> Plan:
        return assembly.plan(self._sound())

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        return {} if self.mistakes else {id: assembly.scenario(self.work, id) for id in self.content.files("scenario")}

    def sealed(self) -> bytes:
        """The plan's canonical bytes."""
        return assembly.sealed(self._sound())

    def runnable(self) -> tuple[Plan, dict[str, Scenario]]:
        """In the order that a plan file has them, which is what makes runs from a folder and from a file the same."""
        scenarios = json.loads(canonical(to_json(self.scenarios)))
        return decode(self.sealed()), from_json(scenarios, dict[str, Scenario])


@query
def _check_the_cast(work: Workspace) -> None:
    content = Content(work)
    check_the_world(work)
    check_behaviour(work)
    characters.traits.check(work)
    for id in content.files("persona"):
        characters.persona.check(work, id)
    for id in content.files("population"):
        characters.population.check(work, id)


@query
def _check_what_needs_a_sound_cast(work: Workspace) -> None:
    for id in Content(work).files("preferences"):
        characters.preferences.check(work, id)
    for id in Content(work).files("scenario"):
        characters.scenario.check(work, id)


def analyse(own: list[Source], bundled: list[Source], report: Report, also: Iterable[str] = ()) -> Analysis:
    """`also` are words to be taken from the catalogue, should they be in it."""
    content = layer(own, bundled, report)
    work, reported = content.work, len(content.work.mistakes)
    work.give(assembly.ALSO_WANTED, sorted(also))
    _check_the_cast.check(work)
    last = (file for kind in ("scenario", "preferences") for file in content.files(kind).values())
    if not {each.span.file for each in (*report.diagnostics, *work.mistakes)}.difference(last):
        _check_what_needs_a_sound_cast.check(work)
    report.diagnostics += work.mistakes[reported:]
    return Analysis(content, report.diagnostics)


def analyse_folder(folder: Path) -> Analysis:
    report = Report()
    with between_processes(folder):
        return analyse(*read_layers(folder, report), report)
