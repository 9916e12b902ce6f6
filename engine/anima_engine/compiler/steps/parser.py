"""Parses one step's sentence, with a Lark grammar put together from the verbs' own syntax."""

import re
from functools import cache, lru_cache
from typing import Any

from lark import Lark, UnexpectedInput

from anima_engine.agent.all_features import VERBS
from anima_engine.agent.core.interpreter.verb_spec import BLANK, VerbSpec
from anima_engine.base import limits
from anima_engine.base.diagnostics import DECIMAL_COMMA, Edit, Mistake, did_you_mean
from anima_engine.base.grammars import kept_parser
from anima_engine.base.numerals import unclear_number
from anima_engine.compiler.source.nodes import Text
from anima_engine.compiler.source.yaml_mistakes import quoted

# An amount that stands right before another blank, as in `give 50 gold to guest`. Only what follows marks it out.
COUNT = r"(?!any\s)(?:[^\s\"'(]+|[^\s\"'(]*\([^\"]*?\))(?=\s+(?!up\s)[\w.()\[\]]+\s+(?:to|from)\s)"
# An expression is only delimited here. CEL's own parser reads it afterwards.
_BLANKS = r"""
expression: _atom+
unquoted: (WORD | _group)+
amount: WORD | _group
count: COUNT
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

# Words that people try, by the start of the step that does it.
SYNONYMS = {
    "attack": ("fight", "kill", "hit"),
    "buy": ("purchase",),
    "do": ("call",),
    "drop": ("discard", "throw"),
    "equip": ("wear", "wield"),
    "find": ("search", "look", "locate"),
    "go to": ("walk", "run", "travel", "visit", "goto"),
    "if": ("when", "unless"),
    "give": ("hand", "pay", "reward"),
    "move": ("transfer",),
    "take": ("get", "grab", "fetch"),
    "perform": ("tame", "make", "craft", "gather"),
    "put away": ("deposit", "store"),
    "remember": ("set", "save"),
    "repeat": ("while", "loop", "until"),
    "restock": ("withdraw",),
    "say": ("speak", "talk", "shout", "tell"),
    "succeed": ("stop", "end", "finish", "return", "quit", "exit"),
    "use": ("eat", "drink", "click"),
    "wait": ("sleep", "pause", "rest"),
}
_ELSE = ("else", "elif", "elseif", "elsif", "otherwise")


def _production(spec: VerbSpec) -> str:
    blanks = iter(spec.slots)

    def symbol(match: re.Match[str]) -> str:
        if not match[0].startswith("{"):
            return "(" + " | ".join(f'"{word}"' for word in match[0].split("/")) + ")"
        slot = next(blanks)
        if re.match(r" \{\w+:speech\}", spec.syntax[match.end() :]):
            return "unquoted"
        if slot.kind == "amount" and re.match(r"]? {[^}]+} (to|from) ", spec.syntax[match.end() :]):
            return "count"
        return "word" if slot.is_word else slot.kind if slot.kind in ("amount", "speech", "arguments") else "expression"

    return re.sub(rf"{BLANK.pattern}|[a-z/]+", symbol, spec.syntax) + f" -> {spec.name}"


@cache
def _parser() -> Lark:
    grammar = "start: " + "\n | ".join(map(_production, VERBS.values())) + _BLANKS + f"COUNT.2: /{COUNT}/"
    return kept_parser(grammar, maybe_placeholders=True)


@lru_cache(maxsize=8192)
def _parse(sentence: str) -> Any:
    return _parser().parse(sentence)


def parse_sentence(text: Text, end: int) -> tuple[VerbSpec, list[Any]]:
    """The form of `text[:end]`, and the parse tree of each blank; None for one left out."""
    if end > limits.CONDITION_CHARACTERS:
        message = f"This step is longer than the limit of {limits.CONDITION_CHARACTERS:,} characters."
        raise Mistake(text.span, "past-limit", message, "Split it into several steps.")
    if text.count('"') % 2 == 0 and (unclear := unclear_number(text[:end])):
        at, width = text.locate(unclear.start), text.width(unclear.start, unclear.end)
        fix = (Edit(at, width, unclear.cure),) if unclear.cure and width else ()
        raise Mistake(at, "unclear-number", unclear.message, unclear.advice, width, fix)
    try:
        tree = _parse(text[:end])
    except UnexpectedInput as error:
        raise _misreading(text, end, error) from None
    return VERBS[str(tree.data)], list(tree.children)


def _usages(start: str) -> str:
    return " or ".join(f"`{spec.usage}`" for spec in VERBS.values() if f"{spec.syntax} ".startswith(f"{start} "))


def _unknown_verb(text: Text, first: str) -> Mistake:
    if first.lower() in _ELSE and text.lower() != "else":
        has_condition = first.lower().endswith("if") or text.split()[1:2] == ["if"]
        line = "else if CONDITION" if has_condition else "else"
        advice = f"Write `- {line}:` on a line of its own, and indent the steps under it."
        message = "What happens when an `if` is false goes under `else:` or `else if`."
        return Mistake(text.locate(0), "bad-step", message, advice)
    verbs = {spec.syntax.split()[0] for spec in VERBS.values()}
    meant = next((verb for verb, others in SYNONYMS.items() if first.lower() in others), None)
    advice = f"Write it as {_usages(meant)}." if meant else did_you_mean(first, verbs)
    return Mistake(text.locate(0), "unknown-verb", f"No step starts with `{first[:40]}`.", advice)


def _misreading(text: Text, end: int, error: UnexpectedInput) -> Mistake:
    first = (text.split() or [""])[0]
    if not (usages := _usages(first)) or (first == "else" and text.split()[1:2] != ["if"]):
        return _unknown_verb(text, first)
    advice = f"Write it as {usages}."
    if first in ("say", "emote"):
        advice = f'Put the words in straight double quotes: {first} "Good day."'
    if text.count('"') % 2 and text.rest.lstrip().startswith("#") and '"' in text.rest:
        whole = text.raw + text.rest[: text.rest.rindex('"') + 1]
        fix = () if "\n" in whole else (Edit(text.span, len(whole), quoted(whole)),)
        message, at = "In YAML, a `#` starts a comment, so the rest of this line would be lost.", text.locate(len(text))
        at = at._replace(column=at.column + text.rest.index("#"))
        return Mistake(at, "cut-off-speech", message, f"Put the whole step in quotes: {quoted(whole)}", 1, fix)
    if curly := re.search('[\u201c\u201e][^\u201c\u201d"]*[\u201d\u201c]', text):
        at, width = text.locate(curly.start()), text.width(*curly.span())
        fix = (Edit(at, width, f'"{curly[0][1:-1]}"'),) if width and text.raw == text else ()
        message = "These are a word processor's curly quotes."
        return Mistake(at, "curly-quotes", message, 'Use straight ones: "', width, fix)
    if error.pos_in_stream and re.match("[0-9],[0-9]", text[error.pos_in_stream - 1 :]):
        return Mistake(text.locate(error.pos_in_stream), *DECIMAL_COMMA, 1)
    if text.count('"') % 2:
        advice = "Close the quote."
    if getattr(getattr(error, "token", None), "type", "") == "$END":
        return Mistake(text.locate(end), "bad-step", "This step ends too early.", advice)
    offset = error.pos_in_stream or 0
    word = (text[offset:].split() or [""])[0]
    return Mistake(text.locate(offset), "bad-step", f"`{word[:40]}` does not belong here.", advice)
