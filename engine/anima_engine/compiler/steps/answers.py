"""Checks the answers that are listed under a question."""

from typing import Any

from anima_engine.base.diagnostics import Mistake, Span
from anima_engine.compiler.source.nodes import Map
from anima_engine.plan.behaviour import OTHERWISE


def check_answers(body: Any, span: Span) -> None:
    if not isinstance(body, Map) or not body:
        advice = "Write one line for each answer, as `yes: step`, with no `-`. Indent them further than the word `ask`."
        raise Mistake(span, "bad-step", "These are not answers to a question.", advice)
    listed: set[str] = set()
    for answer in body:
        for word in (each.strip().casefold() for each in answer.split(",")):
            if not any(map(str.isalnum, word)):
                advice = "Write some words with commas between, such as `yes, gladly`."
                raise Mistake(answer.span, "bad-step", "Part of this answer has no word in it.", advice)
            if word in ("else", "default", OTHERWISE) and answer != OTHERWISE:
                advice = f"Write `{OTHERWISE}:`, on a line of its own."
                raise Mistake(answer.span, "bad-step", f"This would wait for someone to say “{word}”.", advice)
            if word in listed:
                message = f"`{word}` is an answer to this question already."
                raise Mistake(answer.span, "repeated-name", message, "Remove one of the two.")
            listed.add(word)
