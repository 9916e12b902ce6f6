"""A line, or a word to listen for, that lacks one of the languages in which a character is said to answer."""

from collections.abc import Iterator, Sequence

from anima_engine.base.diagnostics import Diagnostic, Span
from anima_engine.base.words import first_few
from anima_engine.compiler.source.nodes import section, texts_at
from anima_engine.game.languages.phrasebook import NAMED
from anima_engine.game.languages.plain_english import with_plain_english
from anima_lint.analysis.phrases import uses_in_expressions, uses_in_persona, uses_in_step, written_phrases
from anima_lint.analysis.reachability import Reachability
from anima_lint.project import Project, finding, is_own

_TO_THE_OPERATOR = "alert"


def _written_out(project: Project, reach: Reachability) -> Iterator[tuple[str, Span]]:
    """Its topics' lines, and its values for params such as `greeting`, whose usual value is in a phrase."""
    persona, book = project.document("persona", reach.persona.id), project.game.phrasebook
    yield from ((line, line.span) for topic in section(persona, "topics").values() for line in texts_at(topic, "say"))
    params = section(persona, "params")
    for name, declared in reach.profession.params.items():
        if name in params and book.phrase_behind(str(declared.value)):
            yield str(params[name]), params.spans[name]


def _in_no_phrase(project: Project, reach: Reachability) -> Iterator[Span]:
    book = project.game.phrasebook
    lines = _written_out(project, reach)
    yield from (span for line, span in lines if not (book.phrase_behind(line) or NAMED.fullmatch(line)))
    for step in (each.step for each in reach.steps if each.step.verb != _TO_THE_OPERATOR and not each.step.languages):
        wording = (part for line in step.speech for part in line if isinstance(part, str))
        if any(map(str.isalpha, NAMED.sub("", "".join(wording)))):
            yield step.source.span


def _phrases_of(project: Project, reach: Reachability) -> set[str]:
    book = project.game.phrasebook
    uses = [*uses_in_expressions(each for rule in reach.profession.rules for each in rule.all_expressions())]
    uses += (use for each in reach.steps for use in uses_in_step(each.step))
    uses += uses_in_persona(project.document("persona", reach.persona.id))
    names = {use.name for use in uses} | {book.phrase_behind(line) for line, _ in _written_out(project, reach)}
    names |= {book.phrase_behind(str(value)) for value in reach.persona.params.values()}
    return names & book.phrases.keys()


def _findings(project: Project, reach: Reachability, languages: Sequence[str]) -> Iterator[Diagnostic]:
    book, written = project.game.phrasebook, written_phrases(project.content)
    who, called = reach.persona.name, {id: book.languages[id].grammar.called for id in languages}
    for span in _in_no_phrase(project, reach) if len(languages) > 1 else ():
        message = f"{who} speaks {len(languages)} languages, but this line is written in only one."
        yield finding(span, message, 'Put it under `phrases` in a file in game/, and write "<its_name>" here.')
    names = _phrases_of(project, reach) & written.keys()
    own = {name for name in names if all(is_own(language.span) for language in written[name])}
    for name in sorted(own):
        if lacking := [id for id in languages if id not in written[name]]:
            message = f"{who} speaks {' and '.join(called[id] for id in lacking)}, which the phrase `{name}` lacks."
            yield finding(written.key(name).span, message, f"Add `{lacking[0]}: [...]` to it.")
    # Whoever says bundled lines may need the words for amounts and directions that go into them.
    bundled = sorted(names - own) + (sorted(with_plain_english({})["phrases"]) if names - own else [])
    for id in languages:
        if lacking := [name for name in bundled if id not in book.phrases[name]]:
            message = f"{who} speaks {called[id]}, which some phrases that come with Anima lack."
            advice = f"Add `{id}: [...]` to these, under `phrases` in a file in game/: {first_few(lacking, 12)}."
            yield finding(project.key_of(reach.persona.id, "languages"), message, advice)


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        if languages := reach.persona.languages or project.game.server.languages:
            yield from _findings(project, reach, languages)
