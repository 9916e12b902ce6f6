"""A phrase that has a blank in one language and not in another."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.game.languages.tables import ENGLISH
from anima_engine.game.languages.voice import BLANK
from anima_lint.analysis.phrases import written_phrases
from anima_lint.project import Project, finding, is_own

_OPTIONAL = {"counter"}  # only some languages have them


def _blanks(lines: list[str]) -> set[str]:
    return {"".join(blank.split()) for line in lines for blank in BLANK.findall(line)} - _OPTIONAL


def check(project: Project) -> Iterator[Diagnostic]:
    for name, phrase in (
        written_phrases(project.content).items() if project.content.own_files("game", "profile") else ()
    ):
        # The others are held against one that came with Anima, if any did.
        model, *others = sorted(phrase, key=lambda id: (is_own(phrase[id][0].span), id != ENGLISH))
        for language in others:
            has, wanted = _blanks(phrase[language]), _blanks(phrase[model])
            if has != wanted:
                blank = min(has - wanted or wanted - has)
                one, other = (language, model) if blank in has else (model, language)
                message = f"The phrase `{name}` has the blank {{{blank}}} in `{one}`, but not in `{other}`."
                advice = "Give each language the same blanks, and do not translate what is between the braces."
                yield finding(phrase[language][0].span, message, advice)
