"""Checks calls of CEL's own functions."""

from anima_engine.conditions import patterns
from anima_engine.conditions.checked import Checked, Checking, from_outside, result, wrong_type
from anima_engine.conditions.shapes import shape_of
from anima_engine.conditions.syntax import Flaw, Node
from anima_engine.conditions.tree import Constant, FactRef, Tree, operation
from anima_engine.conditions.vocabulary import FLAG, ID_TYPES, LIST, MAP, NUMBER, TEXT, THING, ConditionError

# Each with how it is written.
FUNCTIONS = {
    "size": "size(nearby.hostiles)",
    "int": "int(me.gold / 10)",
    "double": "double('2.5')",
    "string": "string(me.gold)",
    "bool": "bool('true')",
    "contains": "event.text.contains('?')",
    "startsWith": "event.text.startsWith('!')",
    "endsWith": "event.text.endsWith('?')",
    "matches": "event.text.matches('[0-9]+ gold')",
}
# CEL's functions for values that conditions do not have, with what to do instead.
LEFT_OUT = {
    "uint": "There is one kind of number. To drop a fraction, write `int`.",
    "dyn": "Remove it, and keep what is in its brackets.",
    "type": "Remove the test: the type of every fact is fixed.",
    "bytes": "Use text.",
    "duration": "Write the duration bare, as in: time.elapsed > 1h30m",
    "timestamp": "Conditions have no dates. Use `time.elapsed` or `since(rule)`.",
}
# Of compiling a pattern that is only known when the condition runs.
_UNSEEN_PATTERN_COST = 1_000


def call(checker: Checking, node: Node) -> Checked:
    name, arguments = str(node.value), node.children
    if len(arguments) != (1 if name in _OF_ONE else 2):
        message = f"`{name}` was given the wrong number of values."
        raise Flaw(node.value.start_pos, "wrong-arguments", message, f"Write it as in: {FUNCTIONS[name]}")
    if name in _OF_ONE:
        return _OF_ONE[name](checker, arguments[0])
    text, part = (checker.expect(argument, TEXT) for argument in arguments)
    if name == "matches":
        checker.charge(node, _pattern_cost(arguments[1], part.tree) * text.shape.weight)
    return result(FLAG, name, text.tree, part.tree)


def _pattern_cost(node: Node, pattern: Tree) -> int:
    if not isinstance(pattern, Constant):
        return _UNSEEN_PATTERN_COST
    if "\b" in pattern.value:
        advice = r"Put an r before the quote, as in r'\bhail\b'. For whole words, `has_word` is simpler."
        raise Flaw(node.start, "bad-condition", r"In plain quotes, `\b` is the backspace key.", advice, node.end)
    try:
        return 10 + patterns.size(pattern.value) // 4
    except ConditionError as error:
        advice = (
            "Patterns are in RE2's syntax, with no looking ahead or back. To match a sign itself, write [(] or [*]."
        )
        raise Flaw(node.start, "bad-condition", f"T{str(error)[1:]}.", advice, node.end) from None


def _size(checker: Checking, node: Node) -> Checked:
    sized = checker.check(node)
    if sized.shape.kind not in (TEXT, LIST, MAP):
        raise wrong_type(node, sized.type, f"{LIST}|{MAP}|{TEXT}")
    return _number(operation("size", sized.tree))


def _int(checker: Checking, node: Node) -> Checked:
    value = checker.expect(node, f"{NUMBER}|{TEXT}")
    return _number(operation("int" if value.type == NUMBER else "read_int", value.tree))


def _double(checker: Checking, node: Node) -> Checked:
    value = checker.expect(node, f"{NUMBER}|{TEXT}")
    return value if value.type == NUMBER else result(NUMBER, "read_double", value.tree)


def _string(checker: Checking, node: Node) -> Checked:
    value = checker.expect(node, f"{NUMBER}|{TEXT}|{FLAG}")
    if value.type == FLAG:
        return result(TEXT, "?", value.tree, Constant(TEXT, "true"), Constant(TEXT, "false"))
    if value.type == NUMBER:
        return result(TEXT, "string", value.tree)
    return value if value.type == TEXT else Checked(value.tree, shape_of(TEXT))


def _bool(checker: Checking, node: Node) -> Checked:
    value = checker.expect(node, f"{FLAG}|{TEXT}")
    return value if value.type == FLAG else result(FLAG, "read_bool", value.tree)


def _number(tree: Tree) -> Checked:
    return from_outside(tree, shape_of(NUMBER))


_OF_ONE = {"size": _size, "int": _int, "double": _double, "string": _string, "bool": _bool}


def is_set(node: Node, fact: Checked) -> Checked:
    """`has` of a fact. As with the fields of CEL's messages, one that is zero, false or empty is not set."""
    if fact.type == FLAG:
        return fact
    if fact.type == THING and isinstance(fact.tree, FactRef):
        return result(FLAG, "has", fact.tree)
    if fact.type == TEXT or fact.type in ID_TYPES:
        return result(FLAG, "!=", fact.tree, Constant(TEXT, ""))
    if fact.type == THING:
        advice = "Ask about a fact, as in: has(nearby.hostiles)"
        message = "`has` cannot tell whether a function finds a thing."
        raise Flaw(node.start, "wrong-arguments", message, advice, node.end)
    count = fact if fact.type == NUMBER else _number(operation("size", fact.tree))
    return result(FLAG, "!=", count.tree, Constant(NUMBER, 0.0))
