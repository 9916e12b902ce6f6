"""Mistakes in content: where they are, what is wrong and what to type instead."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

WHOLE_FILE = -1
_MOST_LISTED, _NEAREST_LISTED = 200, 5
_NEAR = 0.65


class Span(NamedTuple):
    """A place in a file. `file` is relative to the content folder; lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Edit(NamedTuple):
    """Replaces some characters of one line, or with the length `WHOLE_FILE` all the text."""

    span: Span
    length: int
    text: str


class Diagnostic(NamedTuple):
    span: Span
    code: str
    message: str
    help: str
    length: int = 0  # of what to underline; 0 leaves it to whoever has the line
    fix: tuple[Edit, ...] = ()  # a repair that cannot change what the author meant
    also: tuple[Span, ...] = ()  # the other place, where two are involved
    severity: str = "error"


class Mistake(Exception):
    """One mistake, raised to abandon the smallest piece of work that it spoils."""

    def __init__(self, *parts: Any, **named: Any) -> None:
        """Takes the fields of a Diagnostic."""
        self.diagnostic = Diagnostic(*parts, **named)
        super().__init__(self.diagnostic.message)


class AlreadyReported(Exception):
    """Abandons work that depends on something whose own mistake has been reported."""


class AnimaError(Exception):
    """Bad input. The message is written for the user and is shown without a traceback."""


def own_fault(error: Exception) -> str:
    """For an error that is no AnimaError, and so not the user's doing."""
    return f"Something went wrong inside Anima itself ({error!r})."


class ContentError(AnimaError):
    """Content that does not compile, with every mistake found in it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = sorted(set(diagnostics))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{d.span}: {d.message} {d.help}" for d in self.diagnostics)


class Report:
    """Collects mistakes, so that one run shows them all."""

    def __init__(self) -> None:
        self.diagnostics: list[Diagnostic] = []

    def add(self, span: Span, code: str, message: str, help: str, **more: Any) -> None:
        self.diagnostics.append(Diagnostic(span, code, message, help, **more))

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self.diagnostics.append(mistake.diagnostic)
        except AlreadyReported:
            pass


DECIMAL_COMMA = "decimal-comma", "A comma cannot stand inside a number.", "Write 0.85 or 85%, and 1000 with no comma."


def spaced_unit(joined: str) -> tuple[str, str, str]:
    return "space-before-unit", "There is a space between this number and its unit.", f"Write `{joined}`."


def closest(word: str, known: Iterable[str]) -> str | None:
    """The name that a word is a slip for. Sharing some letters, as `give` and `invite` do, is not enough."""
    typed, names = word.lower()[:80], {name.lower(): name for name in sorted(known)}
    # One with the same letters comes first: `glod` is `gold`, and not `load`.
    for name in sorted(get_close_matches(typed, names, cutoff=0.6), key=lambda each: sorted(each) != sorted(typed)):
        is_part, is_shuffled = typed in name or name in typed, sorted(typed) == sorted(name)
        if is_part or is_shuffled or SequenceMatcher(None, name, typed).ratio() >= 0.7:
            return names[name]
    return None


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The help line for an unknown name: a close spelling, or else what there is to choose from."""
    names = sorted(set(known) - {word})
    if match := closest(word, names):
        return f"Did you mean `{match}`?" + (" Letter case matters." if match.lower() == word.lower() else "")
    if not names:
        return otherwise or "Define it first, or remove it here."
    if len(names) <= _MOST_LISTED:
        return _shared(f"Choose from: {', '.join(names)}. {otherwise}".strip())
    parts = {each for each in word.lower().split("_") if len(each) > 3}
    related = [each for each in names if not parts.isdisjoint(each.lower().split("_"))]
    nearest = get_close_matches(word[:80], related or names, n=_NEAREST_LISTED, cutoff=0 if related else _NEAR)
    if not nearest:
        return f"Of {len(names):,} choices, none is spelt like it. {otherwise}".strip()
    return f"Of {len(names):,} choices, the nearest in spelling are: {', '.join(nearest)}. {otherwise}".strip()


def guess_in(help: str) -> str | None:
    """The spelling that a help line offers, if it offers one."""
    return help.split("`")[1] if help.startswith("Did you mean `") else None


def offered_fix(found: Diagnostic) -> tuple[Edit, ...]:
    """For an author to accept: the safe repair, or else the likely spelling, which is never applied unasked."""
    guess = guess_in(found.help) if found.code != "wrong-folder" else None
    return found.fix or ((Edit(found.span, found.length, guess),) if guess else ())


@lru_cache(maxsize=64)
def _shared(advice: str) -> str:
    """Equal texts become the same text, since many mistakes can get one long list."""
    return advice
