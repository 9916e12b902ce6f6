"""Compiles one condition or value into the form that the plan holds."""

import re
from typing import NamedTuple

from anima_engine.base.diagnostics import Edit, Mistake, Report, Span
from anima_engine.compiler.source.nodes import Map, Text, text_at
from anima_engine.conditions.checker import Checker, Scope
from anima_engine.conditions.parser import parse
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.conditions.syntax import Flaw, Node
from anima_engine.conditions.tree import to_lists
from anima_engine.plan.behaviour import Expression, Source


class Mention(NamedTuple):
    """A param or a memory that a rule or procedure reads, and that each profession using it must declare."""

    family: str
    name: str
    type: str
    span: Span


def _mistake(flaw: Flaw, text: Text, start: int, written: str) -> Mistake:
    at = start + flaw.offset
    span = text.locate(at)
    if text.count("'") % 2 and re.match(r"\s+#.*'", text.rest):
        message = "In YAML, a `#` starts a comment, so the rest of this condition would be lost."
        return Mistake(span, "needs-quotes", message, "Put the whole condition in double quotes.")
    flawed = written[flaw.offset : flaw.end]
    length = len(flawed.rstrip())
    width, gap = text.width(at, at + length) if flaw.end else 0, len(flawed) - length
    repairable = flaw.fix is not None and width and not ("'" in flaw.fix and text.raw[:1] == "'")
    fix = (Edit(span, width + gap, flaw.fix or ""),) if repairable and (not gap or "\n" not in text.raw) else ()
    return Mistake(span, flaw.code, flaw.message, flaw.help, width, fix)


def compile_expression(
    text: Text, wanted: str, scope: Scope, mentions: list[Mention], start: int = 0, end: int | None = None
) -> Expression:
    """`start` and `end` mark the part of the text that is the expression, as in a step."""
    written = text[start:end]
    checker = Checker(scope)
    try:
        # An id is a file's name, so it can hold letters that CEL has no place for.
        is_id = any(written in scope.ids.get(kind, ()) for kind in wanted.split("|"))
        node = Node("name", 0, len(written), written) if is_id else parse(written)
        checked = checker.expect(node, wanted)
    except Flaw as flaw:
        raise _mistake(flaw, text, start, written) from None
    mentions += [
        Mention(family, name, scope.declared[family][name], text.locate(start + offset))
        for family, name, offset in checker.uses
        if family in scope.declared
    ]
    clauses = [" ".join(written[each.start : each.end].split()) for each in node.children]
    length = text.width(start, start + len(written.rstrip()))
    source = Source(*text.locate(start), length, " ".join(written.split()), clauses if node.kind == "&&" else None)
    return Expression(to_cel(checked.tree), to_lists(checked.tree), checked.type, source)


def expression_at(
    holder: Map, key: str, wanted: str, scope: Scope, mentions: list[Mention], report: Report
) -> Expression | None:
    """None if the key is left out, or has a mistake."""
    with report.catching():
        return compile_expression(text_at(holder, key), wanted, scope, mentions) if key in holder else None
    return None
