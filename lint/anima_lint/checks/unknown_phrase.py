"""The name of a phrase that no table has."""

import re
from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic, did_you_mean, guess_in
from anima_engine.base.encodings import decode
from anima_engine.compiler.source.files import FOLDERS
from anima_engine.game.languages.tables import ENGLISH
from anima_engine.plan.behaviour import every_step
from anima_lint.analysis.phrases import Use, uses_in_expressions, uses_in_persona, uses_in_step, written_phrases
from anima_lint.project import Project, finding, is_own

_NO_WORD = re.compile(r"[a-z0-9]+(_[a-z0-9]+)+")


def _uses(project: Project) -> Iterator[Use]:
    yield from uses_in_expressions(each for rule in project.rules for each in rule.all_expressions())
    for procedure in project.plan.procedures.values():
        yield from (use for step in every_step(procedure.steps) for use in uses_in_step(step))
    for id in project.plan.personas:
        yield from uses_in_persona(project.document("persona", id))


def _strays(project: Project) -> Iterator[Diagnostic]:
    """An author's translation that nothing names, and that was likely meant for a bundled phrase."""
    phrases = written_phrases(project.content)
    bundled = [name for name in phrases if not all(is_own(each.span) for each in phrases[name])]
    written = "\n".join(decode(each.data or b"") for each in project.content.own_files(*{*FOLDERS.values()}))
    for name in (each for each in phrases if each not in bundled and ENGLISH not in phrases[each]):
        lines = (line for each in phrases[name].values() for line in each)
        is_unused = all(written.count(each) <= 1 for each in (name, *lines))
        if is_unused and guess_in(advice := did_you_mean(name, bundled)):
            message = f"Nothing uses the phrase `{name}`, and none that comes with Anima has that name."
            yield finding(name.span, message, advice)


def check(project: Project) -> Iterator[Diagnostic]:
    is_the_folder = not (project.plan.procedures or project.plan.professions)
    if is_the_folder and project.content.own_files("game"):
        yield from _strays(project)
    phrases = project.game.phrasebook.phrases
    for name, where, is_heard in _uses(project):
        if name not in phrases and (not is_heard or _NO_WORD.fullmatch(name)):
            outcome = "only those very words will be heard" if is_heard else "its name will be said aloud"
            advice = did_you_mean(name, phrases, "Or add it under `phrases`, in a file in game/.")
            yield finding(where, f"There is no phrase called `{name}`, so {outcome}.", advice)
