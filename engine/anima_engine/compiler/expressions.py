"""Compiles one condition or value into the form that the plan holds."""

from typing import NamedTuple

from anima_engine.compiler.documents import Text, source_of
from anima_engine.conditions.checker import Checker, Scope
from anima_engine.conditions.parser import Flaw, Node, parse
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.diagnostics import Mistake, Span
from anima_engine.game import Json


class Mention(NamedTuple):
    """A param or a memory that a rule or procedure reads, and that each profession using it must declare."""

    family: str
    name: str
    type: str
    span: Span


def compile_expression(
    text: Text, wanted: str, scope: Scope, mentions: list[Mention], start: int = 0, end: int | None = None
) -> Json:
    """`start` and `end` mark the part of the text that is the expression, as in a step."""
    written = text[start:end]
    checker = Checker(scope)
    try:
        # An id is a file's name, so it can hold letters that CEL has no place for.
        is_id = any(written in scope.ids.get(kind, ()) for kind in wanted.split("|"))
        node = Node("name", 0, len(written), written) if is_id else parse(written)
        checked = checker.expect(node, wanted)
    except Flaw as flaw:
        raise Mistake(text.locate(start + flaw.offset), flaw.code, flaw.message, flaw.help) from None
    for family, name, offset in checker.uses:
        if family in scope.declared:
            mentions.append(Mention(family, name, scope.declared[family][name], text.locate(start + offset)))
    source = {**source_of(text.locate(start)), "text": " ".join(written.split())}
    if node.kind == "&&":
        source["clauses"] = [" ".join(written[clause.start : clause.end].split()) for clause in node.children]
    return {"cel": to_cel(checked.tree), "tree": checked.tree, "type": checked.type, "$source": source}
