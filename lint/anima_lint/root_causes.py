"""Folds many errors into one where a single line is behind them all."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from anima_engine.base.diagnostics import Diagnostic, Span, guess_in

Lines = dict[str, list[str]]
_UNKNOWN = re.compile(r"(?:^There is no |has no param )[^`]*`([^`]*)`")


def at_their_cause(errors: list[Diagnostic], own_lines: Callable[[], Lines]) -> Iterator[Diagnostic]:
    lines = cache(own_lines)
    unknown: dict[str, list[Diagnostic]] = {}
    for error in sorted(set(errors)):
        if error.code == "unknown-name" and (named := _UNKNOWN.search(error.message)):
            unknown.setdefault(named[1], []).append(error)
        else:
            yield error
    for name, uses in unknown.items():
        cause = _switched_off(name, uses, lines()) or _misspelt_where_defined(uses, lines())
        yield from [cause] if cause else uses


def _switched_off(name: str, uses: list[Diagnostic], lines: Lines) -> Diagnostic | None:
    game = {file: each for file, each in lines.items() if file.startswith("game/")}
    for place in _matches(rf"\b{re.escape(name)}: off\b", game):
        message = f"`{name}` is switched off here, but is still used."
        advice = "Keep it, or switch off all that uses it too."
        return Diagnostic(place, "unknown-name", message, advice, len(name), also=(uses[0].span,))
    return None


def _misspelt_where_defined(uses: list[Diagnostic], lines: Lines) -> Diagnostic | None:
    """Several uses agree, or one is the catalogue's, and the like name stands nowhere but in its definition."""
    guess = guess_in(uses[0].help) if len(uses) > 1 or "catalogue/" in uses[0].span.file else None
    places = list(islice(_matches(rf"\b{re.escape(guess)}\b", lines), 2)) if guess else []
    if guess is None or places != list(islice(_matches(rf"(?<=^  ){re.escape(guess)}:", lines), 1)) or not places:
        return None
    used = f"in {len(uses)} places" if len(uses) > 1 else "by the catalogue"
    advice = f"If you meant `{guess}`, rename it to match. The name is used {used}."
    return Diagnostic(places[0], "unknown-name", uses[0].message, advice, len(guess), also=(uses[0].span,))


def _matches(pattern: str, lines: Lines) -> Iterator[Span]:
    search = re.compile(pattern).finditer
    for file, listed in lines.items():
        for number, line in enumerate(listed, 1):
            yield from (Span(file, number, each.start() + 1) for each in search(line))
