"""The content without the files that have mistakes, so that one of those holds up only what depends on it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from anima_engine.base.diagnostics import AnimaError, Diagnostic, Mistake, Report, Span
from anima_engine.base.encodings import text_of
from anima_engine.compiler.pipeline import Analysis, analyse
from anima_engine.compiler.source.files import BUNDLED_PREFIX, Source
from anima_engine.compiler.source.nodes import section
from anima_engine.compiler.source.overlay import is_own
from anima_engine.compiler.source.yaml_edits import values_of

# The kinds of document that each kind can name.
_NAMES = {
    "scenario": ("persona", "location"),
    "scene": ("persona", "procedure", "location"),
    "population": ("persona", "location", "trait"),
    "persona": ("profession", "location", "trait"),
    "profession": ("rules", "procedure", "location"),
    "rules": ("procedure", "location"),
    "procedure": ("procedure", "location"),
}
_DOCUMENTS = (*_NAMES, "location", "trait", "preferences")


def blamed(mistake: Diagnostic, analysis: Analysis) -> Diagnostic:
    """A mistake can show in a file that is not at fault: one of Anima's, or a shared one whose needs a job lacks."""
    is_innocent = not is_own(mistake.span.file) or mistake.code == "undeclared"
    named = (
        analysis.content.own(kind).get(name)
        for name in re.findall(r"`([^`]+)`", mistake.message if is_innocent and mistake.severity == "error" else "")
        for kind in ("profession", "procedure", "persona", "rules")
    )
    if (file := next(filter(None, named), mistake.span.file)) == mistake.span.file:
        return mistake
    message = f"{mistake.message} That breaks {mistake.span.file.removeprefix(BUNDLED_PREFIX)}."
    advice = mistake.help if mistake.code == "undeclared" else "Change this file to fit that one, or rename it."
    return mistake._replace(span=Span(file), message=message, help=advice, fix=(), also=(mistake.span,))


class SoundPart(NamedTuple):
    own: list[Source]
    bundled: list[Source]
    analysis: Analysis  # it still has mistakes if leaving out files cannot cure them
    left_out: dict[Source, Diagnostic]  # each with the mistake that is behind it

    def check_for(self, name: str, kinds: tuple[str, ...] = ("persona", "population")) -> None:
        """Raises unless the document of that name would play just as it will once all is mended."""
        for mistake in self.analysis.mistakes:
            raise mend_first(mistake)
        used = set(self._used_by({(kind, name) for kind in kinds})) if self.left_out else set()
        for source, mistake in self.left_out.items():
            if (source.kind, source.id) in used or self._bears_on_all(source):
                raise mend_first(mistake)

    def _used_by(self, pending: set[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        """It errs on the side of too many: any word in a document may name another."""
        sources: dict[tuple[str, str], list[Source]] = {}
        for each in (*self.own, *self.bundled, *self.left_out):
            sources.setdefault((each.kind, each.id), []).append(each)
        by_file = {each.file: key for key, layers in sources.items() for each in layers}
        seen: set[tuple[str, str]] = set()
        while pending := (pending & sources.keys()) - seen:
            seen.add(key := pending.pop())
            kind, id = key
            yield key
            text = re.sub(r"(?m)^\s*(#|about:|voice:).*", "", "\n".join(text_of(it.data or b"") for it in sources[key]))
            pending |= {(other, word) for word in re.findall(r"[\w-]+", text) for other in _NAMES.get(kind, ())}
            if kind == "persona":
                pending.add(("preferences", id))
                pending |= {each for each in sources if each[0] == "scene" and _mentions(sources[each], id)}
            if kind == "profession" and id in self.analysis.rule_sets:  # some rule files come unasked
                pending |= {by_file.get(it.span.file, key) for it in self.analysis.rule_sets[id].documents}

    def _bears_on_all(self, source: Source) -> bool:
        """Game facts do unless they only add entries. Whoever needs one of those has been left out too."""
        text, content = text_of(source.data or b""), self.analysis.content
        if source.kind != "game":
            return source.kind not in _DOCUMENTS or (source.kind == "rules" and "comes_with" in text)
        with suppress(Mistake, AttributeError, TypeError):
            return any(
                id in section(content.game, key) or id in content.catalogue.get(key, ())
                for key, entries in values_of(text).items()
                if isinstance(entries, dict)
                for id in entries
            )
        return True


def _mentions(layers: list[Source], word: str) -> bool:
    return any(word in re.findall(r"[\w-]+", text_of(each.data or b"")) for each in layers)


def mend_first(mistake: Diagnostic) -> AnimaError:
    return AnimaError(f"Mend {mistake.span.file} first. Line {mistake.span.line}: {mistake.message} {mistake.help}")


def sound_part(own: list[Source], bundled: list[Source]) -> SoundPart:
    """Leaving a file out can break those that name it, which are then left out in their turn."""
    left_out: dict[Source, Diagnostic] = {}
    while True:
        analysis = analyse(own, bundled, Report())
        mistakes = {it.span.file: it for it in sorted((blamed(it, analysis) for it in analysis.mistakes), reverse=True)}
        faulty = {each: mistakes[each.file] for each in own if each.file in mistakes}
        if not faulty:
            if analysis.mistakes and left_out:  # these may only follow from the first
                analysis.mistakes.insert(0, next(iter(left_out.values())))
            return SoundPart(own, bundled, analysis, left_out)
        left_out |= {source: _cause(mistake, left_out) for source, mistake in faulty.items()}
        own = [each for each in own if each not in faulty]


def _cause(mistake: Diagnostic, left_out: dict[Source, Diagnostic]) -> Diagnostic:
    """A name that is unknown only since its file was left out is no mistake of the file that uses it."""
    name = "".join(mistake.message.split("`")[1:2]).rpartition(".")[2].encode()
    causes = (cause for it, cause in left_out.items() if it.id.encode() == name or name + b":" in (it.data or b""))
    return next(causes, mistake)
