"""An author's condition to a small syntax tree. The grammar is celpy's; this adds `30%` and `5m`."""

import math
import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lark import Lark, LexError, ParseError, Token

from anima_engine.base import limits, units
from anima_engine.base.diagnostics import DECIMAL_COMMA, spaced_unit
from anima_engine.base.grammars import kept_parser
from anima_engine.base.numerals import unclear_number
from anima_engine.conditions.syntax import Flaw, Node

_STRING = r"""[rR]?(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
# `7 % 2` and `7%2` are remainders; `7%` is a share where no operand follows.
_QUANTITY = re.compile(
    rf"{_STRING}|(?<![\w.])(?:(?P<duration>{units.DURATION.pattern})(?!\w)"
    rf"|(?P<share>{units.PERCENTAGE.pattern})(?!\s*(?!in\b)[\w(.]))"
)
_SLIP = re.compile(
    rf"{_STRING}|(?P<word>(?<![\w.])(?i:and\b|or\b|not\b\s*)|(?<![&|])[&|](?![&|]))"
    r"|(?P<equals>(?<![=<>!])=(?![=<>]))|(?P<curly>[\u201c\u201e][^\u201c\u201d]*\u201d|\u2018[^\u2018]*?\u2019(?!\w))"
    rf"|(?<![\w.])(?P<spaced>{units.SPACED.pattern})(?=\s*(?:$|[&|)\],?:*/+<>=]|!=|\b(?:in|and|or)\b))"
)
_ODD_SPACE = re.compile(rf"({_STRING})|[\u00a0\u2009\u202f]")  # as web pages have
_LAST_COMMA = re.compile(rf"({_STRING}|[\[{{,]\s*,)|,(?=\s*[\]}}])")
# What celpy would misread in quotes, and the same in a form that it knows.
_RESPELT = {"\\?": "?", "\\`": "`", "\\X": "\\x", "\n": "\\n"}
_SYMBOLS = {"and": "&&", "&": "&&", "or": "||", "|": "||", "not": "!"}
# `!` binds more tightly than `not` does in English, so it can stand in only before a single value.
_ONE_VALUE = re.compile(r"[\w.]*(\([^()]*\))?\s*($|&&|\|\||\)|and\b|or\b)")
_OPERATORS = {
    "relation_lt": "<",
    "relation_le": "<=",
    "relation_gt": ">",
    "relation_ge": ">=",
    "relation_eq": "==",
    "relation_ne": "!=",
    "relation_in": "in",
    "addition_add": "+",
    "addition_sub": "-",
    "multiplication_mul": "*",
    "multiplication_div": "/",
    "multiplication_mod": "%",
}
_WRITTEN_OUT = {"list_lit": "list", "map_lit": "map"}
_JOINERS = {"conditionalor": "||", "conditionaland": "&&"}


def flag_or_name(token: Token) -> Token:
    return token.update(type="BOOL_LIT") if token in ("true", "false") else token


@cache
def _parser() -> Lark:
    """celpy's grammar, read as celpy reads it. Its own parser would be built anew in every process."""
    celpy = find_spec("celpy")  # importing it takes longer than most edits do to compile
    assert celpy and celpy.origin
    return kept_parser(
        Path(celpy.origin).with_name("cel.lark").read_text(encoding="utf-8"),
        start="expr",
        g_regex_flags=int(re.MULTILINE),
        lexer_callbacks={"IDENT": flag_or_name},
        maybe_placeholders=False,
        priority="invert",
    )


@lru_cache(maxsize=8192)
def parse(text: str) -> Node:
    if len(text) > limits.CONDITION_CHARACTERS:
        message = f"This condition is longer than the limit of {limits.CONDITION_CHARACTERS:,} characters."
        raise Flaw(0, "past-limit", message, "Split it over several rules.")
    if unclear := unclear_number(text):
        raise Flaw(unclear.start, "unclear-number", unclear.message, unclear.advice, unclear.end, unclear.cure)
    text = _ODD_SPACE.sub(lambda match: match[1] or " ", text)
    quantities: dict[int, tuple[float, int]] = {}

    def blank(match: re.Match[str]) -> str:
        # A zero of the same width keeps every column where the author put it.
        if not match.lastgroup:
            return match[0]
        value = units.share(match[0]) if match["share"] else units.duration_ms(match[0]) / 1000
        quantities[match.start()] = value, match.end()
        return "0".ljust(len(match[0]))

    try:
        tree = _parser().parse(_LAST_COMMA.sub(lambda match: match[1] or " ", _QUANTITY.sub(blank, text)))
    except (LexError, ParseError) as error:
        raise _syntax_flaw(text, error) from None
    return _Reader(quantities).read(tree, 1)


def _slip(text: str) -> Flaw | None:
    slip = next((match for match in _SLIP.finditer(text) if match.lastgroup), None)
    if slip is None:
        return None
    start, end = slip.span()
    word = slip[0].strip()
    if slip["equals"]:
        return Flaw(start, "single-equals", "To compare two values, you need two `=` signs.", "Write `==`.", end, "==")
    if slip["spaced"]:
        joined = "".join(word.split())
        return Flaw(start, *spaced_unit(joined), end, joined)
    if slip["curly"]:
        fix = None if "'" in word else f"'{word[1:-1]}'"
        return Flaw(start, "curly-quotes", "These are a word processor's curly quotes.", "Use straight ones.", end, fix)
    symbol = _SYMBOLS[word.lower()]
    safe = symbol != "!" or (_ONE_VALUE.match(text, end) and not re.search(r"[\w')]\s*$", text[:start]))
    advice = f"Write `{symbol}`." if safe else "Write `!`, and put brackets round what it applies to."
    return Flaw(start, "word-operator", f"Conditions have no `{word}`.", advice, end, symbol if safe else None)


def _syntax_flaw(text: str, cause: Any) -> Flaw:
    if slip := _slip(text):
        return slip
    token = getattr(cause, "token", None)
    if token is not None and token.type == "$END":
        advice = "Finish it, and close every bracket, as in: me.hits < me.max_hits"
        return Flaw(len(text.rstrip()), "bad-condition", "This condition ends too early.", advice)
    offset = getattr(cause, "pos_in_stream", None) or 0
    word = str(token) if token is not None else text[offset : offset + 1]
    if quantity := _QUANTITY.match(text, offset):  # the parser saw a zero in its place
        word = quantity[0]
    if offset and re.match(r"[0-9],[0-9]", text[offset - 1 :]):
        return Flaw(offset, *DECIMAL_COMMA, offset + 1)
    if word == "`":
        return Flaw(offset, "bad-condition", "Conditions have no backticks.", "Write 'text', or map['key'].")
    usual = "A condition looks like `pack.log > 20`. Join values with one of: && || == != < <= > >= + - * /"
    advice = "Close the quote." if word in "'\"" else usual
    return Flaw(offset, "bad-condition", f"`{word}` does not belong here.", advice)


class _Reader:
    def __init__(self, quantities: dict[int, tuple[float, int]]) -> None:
        self._quantities = quantities

    def read(self, tree: Any, depth: int) -> Node:
        while len(tree.children) == 1 and tree.data not in _WRITTEN_OUT and not isinstance(tree.children[0], Token):
            tree = tree.children[0]
        kind, parts = tree.data, tree.children
        start, end = getattr(tree.meta, "start_pos", 0), getattr(tree.meta, "end_pos", 0)
        end = end and self._quantities.get(end - 1, (0, end))[1]  # the parser saw one digit in its place
        if depth > limits.NESTING:
            message = f"This condition is nested past the limit of {limits.NESTING} levels."
            raise Flaw(start, "past-limit", message, "Split it over several rules.")

        def node(kind: str, children: Any, value: Any = None) -> Node:
            return Node(kind, start, end, value, tuple(self.read(child, depth + 1) for child in children))

        match kind:
            case "literal":
                return self._literal(parts[0])
            case "ident":
                return node("name", (), str(parts[0]))
            case "expr":
                return node("?", parts)
            case "conditionalor" | "conditionaland":
                return node(_JOINERS[kind], _operands(tree))
            case "relation" | "addition" | "multiplication":
                return node(_OPERATORS[parts[0].data], (parts[0].children[0], parts[1]))
            case "unary":
                return node("!" if parts[0].data == "unary_not" else "negate", parts[1:])
            case "member_dot":
                return node("field", parts[:1], parts[1])
            case "member_dot_arg":
                return node("method", [parts[0], *_listed(parts[2:])], parts[1])
            case "ident_arg":
                return node("call", _listed(parts[1:]), parts[0])
            case "member_index":
                return node("index", parts)
            case "list_lit" | "map_lit":
                return node(_WRITTEN_OUT[kind], _listed(parts))
        advice = "Use facts, numbers, text, [lists] and {'key': value} maps."
        raise Flaw(start, "bad-condition", "Conditions cannot use this form.", advice)

    def _literal(self, token: Any) -> Node:
        start, end = token.start_pos or 0, token.end_pos or 0
        if token.type == "BOOL_LIT":
            return Node("flag", start, end, token == "true")
        try:
            if token.type in ("STRING_LIT", "MLSTRING_LIT"):
                return Node("text", start, end, _unquoted(token))
            if token.type in ("INT_LIT", "FLOAT_LIT"):
                negative = token.startswith("-")
                if quantity := self._quantities.get(start + negative):
                    return Node("number", start, quantity[1], -quantity[0] if negative else quantity[0])
                value = float(int(token, 16)) if "x" in token else float(token)
                if math.isfinite(value):
                    return Node("number", start, end, value)
        except (ValueError, OverflowError):
            pass
        advice = "Write a number, 'text', true or false."
        if token.type == "NULL_LIT":
            advice = "To ask whether something is set, write it as in: has(memory.site)"
        elif token.type == "UINT_LIT":
            advice = "There is one kind of number. Remove the `u`."
        raise Flaw(start, "bad-condition", f"`{token[:40]}` is not a value that conditions can use.", advice)


def _unquoted(token: Token) -> str:
    from celpy.evaluation import celstr

    if token[0] not in "rR":
        token = token.update(value=re.sub(r"\\.|\n", lambda match: _RESPELT.get(match[0], match[0]), token))
    return str(celstr(token)).encode().decode()


def _listed(parts: list[Any]) -> list[Any]:
    return list(parts[0].children) if parts else []


def _operands(tree: Any) -> list[Any]:
    """`a && b && c` as one level, so that a long list of clauses is not deep nesting."""
    operands = []
    while len(tree.children) == 2:
        operands.append(tree.children[1])
        tree = tree.children[0]
    return [tree, *reversed(operands)]
