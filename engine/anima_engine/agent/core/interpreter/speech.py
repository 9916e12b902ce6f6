"""Fills in the lines of a step, in the language of whoever they are said to."""

from collections.abc import Mapping, Sequence
from typing import Any

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.expression import BoundExpression
from anima_engine.agent.core.languages import Languages
from anima_engine.conditions.lowering import Lowered
from anima_engine.game.languages.tables import ENGLISH
from anima_engine.plan.behaviour import Step


class _Line:
    def __init__(self, parts: Sequence[Any], language: str) -> None:
        self._parts = [part if isinstance(part, str) else BoundExpression(part).evaluate for part in parts]
        self._language, self._wording = language, "".join(part for part in parts if isinstance(part, str))
        self._has_words = any(map(str.isalpha, self._wording))

    def language(self, context: Context, wanted: str) -> str:
        """A line that is written out in the step is in the character's default, unless it is nothing but blanks."""
        if self._language or not self._has_words:
            return self._language or wanted
        return context.game.phrasebook.script_of(self._wording) or context[Languages].own[0]

    def filled(self, context: Context, variables: Mapping[str, Any], language: str) -> list[str]:
        languages = context[Languages]
        with languages.using(language):
            values = (part if isinstance(part, str) else part(context, variables) for part in self._parts)
            words = [f"{each:.10g}" if type(each) in (int, float) else str(each) for each in values]
            return [languages.speaking.language.joined(words)]


def bind_speech(step: Step, things: Sequence[Lowered]) -> Lowered:
    """`things` are the step's other blanks that may hold the listener."""
    tags = step.languages or [""] * len(step.speech)
    lines = [_Line(parts, language) for parts, language in zip(step.speech, tags, strict=True)]

    def variants(context: Context, variables: Mapping[str, Any]) -> list[list[str]]:
        languages = context[Languages]
        named = [thing(context, variables) for thing in things]
        wanted = languages.for_listener([*named, *variables.values(), context.event.source])
        written_in = [line.language(context, wanted) for line in lines]
        best = next(each for each in (wanted, languages.own[0], ENGLISH, *written_in) if each in written_in)
        # Lines that are written out are the author's choice of variants, whatever their scripts.
        chosen = [each for each in zip(lines, written_in, strict=True) if each[1] == best or not step.languages]
        return [line.filled(context, variables, language) for line, language in chosen]

    return variants
