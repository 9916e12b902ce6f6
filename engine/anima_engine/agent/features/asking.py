"""Putting a question to a person, and telling what their answer comes to."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from anima_engine.agent.core.interpreter.model import BoundStep
from anima_engine.agent.core.interpreter.waiting import is_in_earshot
from anima_engine.agent.core.languages import Languages
from anima_engine.agent.core.outcomes import BrokenOff
from anima_engine.agent.core.verbs import Coroutine, Run, Thing, Traits, verb
from anima_engine.agent.features.control_flow import Waits
from anima_engine.agent.features.talk import Hearing, pick_a_line, speak
from anima_engine.base.words import words_of
from anima_engine.plan.behaviour import ANSWER, ANSWER_AS_TYPED, OTHERWISE

_USUAL_MS = 30_000
_CLAUSE_ENDS = re.compile(r"(?<=[,.;:!?，。！？])")  # noqa: RUF001
Find = Callable[[str, str], tuple[int, int] | None]  # where a text has some words, or the phrase of that name


def meant_by(line: str, answers: Collection[str], find: Find) -> str | None:
    """The answer that comes first in the line, unless it is denied. Of two that begin together, the longer."""
    has_refused = False
    for clause in _CLAUSE_ENDS.split(line):
        yes, no = find(clause, "yes"), find(clause, "no")
        denials = [each for each in (no, find(clause, "not")) if each]
        turned_down = find(clause, "not_that")
        found = [
            (span[0], -span[1], order, answer)
            for order, answer in enumerate(answers)
            for words in answer.split(",")
            if (span := find(clause, words.strip()))
            and not any(_denies(each, span, len(words_of(clause))) for each in denials)
            and not (turned_down and span[0] < turned_down[0])
            and not (has_refused and span == yes)
        ]
        if found:
            return min(found)[-1]
        has_refused = has_refused or no is not None
    return None


def _denies(denial: tuple[int, int], span: tuple[int, int], clause_length: int) -> bool:
    """As in "not wine" and "of course not", but not in "ale not wine"."""
    is_part_of_it = span[0] <= denial[0] and denial[1] <= span[1]
    return not is_part_of_it and (denial[0] <= span[0] or denial == (span[1], clause_length))


@dataclass(eq=False)
class _Question:
    answers: Collection[str]
    opening: str  # what began the talk. One who says it again is impatient, and has not answered
    find: Find
    branch: str | None = None
    words: str = ""

    def take(self, typed: str) -> bool:
        """Whether the line belongs to this talk."""
        if self.branch:
            return False
        line = typed.lower()
        self.branch = meant_by(line, [each for each in self.answers if each != OTHERWISE], self.find)
        if not self.branch and line != self.opening and OTHERWISE in self.answers:
            self.branch = OTHERWISE
        self.words = typed if self.branch else ""
        return bool(self.branch) or line == self.opening


@verb(
    "ask {person:thing} {line:speech} [within {time:duration}]",
    Traits(speaks=True, is_quiet=True, attends=True),
    body="answers",
)
def ask(run: Run, step: BoundStep, person: Thing, variants: list[list[Any]], time_ms: int | None) -> Coroutine:
    """Asks someone a question, and does what is written beside their answer. Each answer is some words with commas
    between. `otherwise` is for any other answer, or none in time (30s, unless you give a time). Those steps can read
    what was said as `answer`. If the person walks off, or time runs out and there is no `otherwise`, all that the
    rule was doing ends as a miss. The character waits where it is, and can talk with others meanwhile.
    """
    context, listeners = run.context, run.context[Hearing].listeners
    if not is_in_earshot(context, person):
        raise BrokenOff("walked_off")

    def find(text: str, words: str) -> tuple[int, int] | None:
        return run.game.phrasebook.find(text, words, context[Languages].of_text(text, person))

    question = _Question(step.outcomes, run.task.trigger.text, find)
    listeners[person.serial] = take = question.take

    def is_superseded() -> bool:
        return listeners.get(person.serial) is not take and not question.branch

    try:
        yield from speak(run, pick_a_line(run, variants, asked=person), emote=False)
        yield from run.attend(person, lambda: question.branch or is_superseded(), time_ms or _USUAL_MS)
        if is_superseded():
            raise BrokenOff("asked_anew")
    finally:
        if listeners.get(person.serial) is take:
            del listeners[person.serial]
    if not is_in_earshot(context, person):
        raise BrokenOff("walked_off")
    if (branch := question.branch or OTHERWISE) not in step.outcomes:
        raise BrokenOff("no_answer")
    context[Waits].outcomes_met.add((step.source.file, step.source.line, branch))
    named = {ANSWER: question.words.lower(), ANSWER_AS_TYPED: question.words}
    outer = {name: run.variables.get(name) for name in named}
    run.variables.update(named)
    try:
        yield from run.carry_out(step.outcomes[branch])
    finally:
        run.variables.update(outer)
