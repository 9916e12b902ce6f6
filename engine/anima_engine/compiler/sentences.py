"""Parses one step's sentence, with a Lark grammar put together from the verbs' own syntax."""

import re
from functools import cache
from typing import Any

from lark import Lark, UnexpectedInput

from anima_engine import limits
from anima_engine.agent.verbs import FORMS
from anima_engine.agent.verbs.forms import BLANK, Form
from anima_engine.compiler.documents import Text
from anima_engine.diagnostics import Mistake, did_you_mean

# An expression is only delimited here. CEL's own parser reads it afterwards.
_BLANKS = r"""
expression: _atom+
amount: WORD | _group
word: WORD
speech: STRING ("or" STRING)*
arguments: argument (COMMA argument)*
argument: expression "as" WORD
_atom: WORD | STRING | _group
_group: OPEN (_atom | COMMA)* CLOSE
OPEN: "(" | "["
CLOSE: ")" | "]"
COMMA: ","
WORD: /[^\s"'(),\[\]]+/
STRING: /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/
%ignore /\s+/
"""


def _production(form: Form) -> str:
    blanks = iter(form.slots)

    def symbol(match: re.Match[str]) -> str:
        if not match[0].startswith("{"):
            return "(" + " | ".join(f'"{word}"' for word in match[0].split("/")) + ")"
        slot = next(blanks)
        return "word" if slot.is_word else slot.kind if slot.kind in ("amount", "speech", "arguments") else "expression"

    return re.sub(rf"{BLANK.pattern}|[a-z/]+", symbol, form.syntax) + f" -> {form.name}"


@cache
def _parser() -> Lark:
    grammar = "start: " + "\n | ".join(map(_production, FORMS.values())) + _BLANKS
    return Lark(grammar, parser="lalr", propagate_positions=True, maybe_placeholders=True)


def parse_sentence(text: Text, end: int) -> tuple[Form, list[Any]]:
    """The form of `text[:end]`, and the parse tree of each blank; None for one left out."""
    if end > limits.CONDITION_CHARACTERS:
        message = f"This step is longer than the limit of {limits.CONDITION_CHARACTERS:,} characters."
        raise Mistake(text.span, "past-limit", message, "Split it into several steps.")
    try:
        tree = _parser().parse(text[:end])
    except UnexpectedInput as error:
        raise _misreading(text, end, error) from None
    return FORMS[str(tree.data)], list(tree.children)


def _misreading(text: Text, end: int, error: UnexpectedInput) -> Mistake:
    first = (text.split() or [""])[0]
    usages = [f"`{form.usage}`" for form in FORMS.values() if form.syntax.split()[0] == first]
    if not usages:
        verbs = {"else", *(form.syntax.split()[0] for form in FORMS.values())}
        return Mistake(
            text.locate(0), "unknown-verb", f"No step starts with `{first[:40]}`.", did_you_mean(first, verbs)
        )
    advice = f"Write it as {' or '.join(usages)}."
    if first in ("say", "emote"):
        advice = f'Put the words in straight double quotes: {first} "Good day."'
    if text.count('"') % 2:
        advice = "Close the quote. If the words hold ` #`, put the whole step in single quotes."
    if getattr(getattr(error, "token", None), "type", "") == "$END":
        return Mistake(text.locate(end), "bad-step", "This step ends too early.", advice)
    offset = error.pos_in_stream or 0
    word = (text[offset:].split() or [""])[0]
    return Mistake(text.locate(offset), "bad-step", f"`{word[:40]}` does not belong here.", advice)
