"""A condition as clauses that the page shows and changes. Whatever is not changed keeps its text."""

import re
from typing import Literal

from msgspec import Struct, to_builtins

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.conditions.parser import parse
from anima_engine.conditions.phrases import Unit
from anima_engine.conditions.sentences import ARITHMETIC, COMPARED, OPPOSITE, Sentence, most_telling
from anima_engine.conditions.syntax import Flaw, Node
from anima_engine.conditions.vocabulary import ENTRY

Joiner = Literal["&&", "||"]
_FOR_A_BLANK = "Q"  # which the parser takes for part of a name, and no id has
_JOINERS = ("&&", "||")
_NUMBER = re.compile(r"-?([0-9]+(\.[0-9]+)?|\.[0-9]+)(%|s|m|h)?")


class Term(Struct):
    """A value, as the page's menus hold it. The page shows one that is `kept` in words, and can only replace it."""

    kind: Literal["fact", "family", "call", "sum", "exists", "all", "condition", "number", "text", "name", "kept"]
    name: str = ""  # of what is read, the sign of a sum, or the variable of a list test
    parts: list["Term"] = []
    text: str = ""  # of what has no parts
    words: str = ""


class Clause(Struct):
    subject: Term
    comparison: Literal["", "!", "<", "<=", ">", ">=", "==", "!="]  # the first two for what is true or false itself
    other: Term | None = None


def parse_with_blanks(text: str) -> Node:
    """A rule file may have a blank, such as `$goods`, wherever a name could stand."""

    def restored(node: Node) -> Node:
        if node.kind == "text":
            return parse(text[node.start : node.end])._replace(start=node.start, end=node.end)
        if node.kind in ("name", "field"):
            node = node._replace(value=node.value.replace(_FOR_A_BLANK, "$"))
        return node._replace(children=tuple(map(restored, node.children)))

    return restored(parse(text.replace("$", _FOR_A_BLANK))) if "$" in text else parse(text)


def shown(sentence: Sentence, node: Node) -> Json:
    """A group of `parts`, or one clause."""
    if node.kind in _JOINERS:
        return {"joiner": node.kind, "parts": [shown(sentence, each) for each in node.children]}
    clause = to_builtins(_clause(sentence, node))
    return {"words": sentence.clause(node), "text": sentence.text[node.start : node.end], "clause": clause}


def shown_value(sentence: Sentence) -> Json:
    """Of what is no condition, such as a score."""
    clause = Clause(_term(sentence, sentence.root), "")
    return {"words": sentence.value(sentence.root), "text": sentence.text, "clause": to_builtins(clause)}


def _clause(sentence: Sentence, node: Node, is_true: bool = True) -> Clause:
    if node.kind == "!":
        return _clause(sentence, node.children[0], not is_true)
    if node.kind not in COMPARED:
        return Clause(_term(sentence, node), "" if is_true else "!")
    unit = most_telling([*map(sentence.unit, node.children)])
    left, right = (_term(sentence, each, unit) for each in node.children)
    return Clause(left, node.kind if is_true else OPPOSITE[node.kind], right)  # type: ignore[arg-type]


def _term(sentence: Sentence, node: Node, like: Unit = "") -> Term:
    text, declared = sentence.text[node.start : node.end], sentence.declared(node)
    words = sentence.clause(node) if sentence.is_flag(node) else sentence.value(node, like)
    match node.kind:
        case "number" if sentence.unit(node) and _NUMBER.fullmatch(text):
            return Term("number", text=text)
        case "number":
            return Term("number", text=_in_its_unit(node.value, sentence.unit(node) or like))
        case "text":
            return Term("text", text=node.value)
        case "name":
            return Term("fact", node.value) if node.value in sentence.variables else Term("name", text=node.value)
        case "fact":
            return Term("fact", node.value)
        case "family" if declared and not declared[2][0]:
            return Term("fact", f"{node.value}.{node.children[0].value}", words=words)
        case "family":
            return Term("family", node.value, [Term("name", text=node.children[0].value)])
        case "index" if node.children[0].kind == "family":
            memory, person = node.children
            return Term("call", f"memory.{memory.children[0].value}", [_term(sentence, person)], words=words)
        case "call" if declared and declared[2] == (ENTRY,):
            entry = _term(sentence, node.children[0])
            if entry.kind == "call":
                return Term("call", f"{node.value} {entry.name}", entry.parts, words=words)
        case "call" if declared or (node.value == "size" and len(node.children) == 1):
            return Term("call", node.value, [_term(sentence, each) for each in node.children], words=words)
        case "+" | "-" | "*" | "/":
            unit = like if node.kind in "+-" else ""
            return Term("sum", node.kind, [_term(sentence, each, unit) for each in node.children])
        case "exists" | "all" if sentence.declared(node.children[0]):
            items, body = node.children[0], node.children[-1]
            parts = [_term(sentence, items), Term("condition", text=sentence.text[body.start : body.end])]
            return Term("exists" if node.kind == "exists" else "all", node.value, parts)
        case "&&" | "||":
            return Term("condition", text=text)
    is_compound = node.kind in ("?", "in", "%", "!", *COMPARED)
    return Term("kept", text=f"({text})" if is_compound else text, words=words)


def _in_its_unit(value: float, unit: Unit) -> str:
    scale, sign = (0.01, "%") if unit == "share" else (1, "")
    if unit == "seconds":
        scale, sign = next((each for each in ((3600, "h"), (60, "m")) if value and not value % each[0]), (1, "s"))
    return f"{value / scale:.9f}".rstrip("0").rstrip(".") + sign


def _code(term: Term) -> str:
    parts = [_code(each) for each in term.parts]
    match term.kind:
        case "fact":
            return term.name
        case "family":
            return f"{term.name}.{''.join(parts)}"
        case "call" if "." in term.name:  # a memory of a person, perhaps inside a function
            function, _, memory = term.name.rpartition(" ")
            return f"{function}({memory}[{''.join(parts)}])" if function else f"{memory}[{''.join(parts)}]"
        case "call":
            is_method = term.name in ("contains", "startsWith", "endsWith", "matches") and len(parts) == 2
            return f"{parts[0]}.{term.name}({parts[1]})" if is_method else f"{term.name}({', '.join(parts)})"
        case "sum" if term.name in ARITHMETIC:
            operands = zip(parts, term.parts, (False, True), strict=False)
            bracketed = (f"({code})" if _binds_less(each, term, is_last) else code for code, each, is_last in operands)
            return f" {term.name} ".join(bracketed)
        case "exists" | "all" if len(parts) == 2:
            return f"{parts[0]}.{term.kind}({term.name}, {term.parts[1].text or 'true'})"
        case "condition":
            return f"({term.text})"
        case "text":
            return "'" + re.sub(r"['\\]", r"\\\g<0>", term.text) + "'"
        case "number" if not _NUMBER.fullmatch(term.text):
            raise AnimaError(f"`{term.text.rstrip('%smh')}` is not a number. Type digits, as in 12 or 0.5.")
    return term.text


def _binds_less(inner: Term, outer: Term, is_last: bool) -> bool:
    if inner.kind != "sum":
        return False
    is_product, is_in_a_product = inner.name in "*/", outer.name in "*/"
    return is_last if is_product == is_in_a_product else is_in_a_product


def _written(clause: Clause) -> str:
    if clause.comparison in COMPARED and clause.other:
        return f"{_code(clause.subject)} {clause.comparison} {_code(clause.other)}"
    return clause.comparison + _code(clause.subject)


def _way_to(text: str, path: list[int]) -> list[Node]:
    """The whole condition, and each group down to the part at `path`."""
    way = [parse_with_blanks(text)]
    for index in path:
        if way[-1].kind not in _JOINERS or not 0 <= index < len(way[-1].children):
            raise AnimaError("That clause is no longer there.")
        way.append(way[-1].children[index])
    return way


def _gap(text: str, group: Node, index: int) -> re.Match[str]:
    """The joiner before a part, with the space round it."""
    gap = re.compile(r"\s*(&&|\|\|)\s*").search(text, group.children[index - 1].end, group.children[index].start)
    assert gap
    return gap


def replaced(text: str, path: list[int], clause: Clause) -> str:
    if not path:
        return _sound(_written(clause))
    node = _way_to(text, path)[-1]
    return _sound(text[: node.start] + _written(clause) + text[node.end :])


def added(text: str, path: list[int], joiner: Joiner, clause: Clause) -> str:
    """At the end of the group at `path`."""
    if text.strip() in ("", "true"):
        return _sound(_written(clause))
    node = _way_to(text, path)[-1]
    before = text[node.start : node.end]
    if node.kind == "?" or (node.kind, joiner) == ("||", "&&"):
        before = f"({before})"
    return _sound(f"{text[: node.start]}{before} {joiner} {_written(clause)}{text[node.end :]}")


def removed(text: str, path: list[int]) -> str:
    if not path:
        return "true"
    group, index = _way_to(text, path)[-2], path[-1]
    if not index:
        return _sound(text[: group.start] + text[_gap(text, group, 1).end() :])
    end = group.end if index == len(group.children) - 1 else _gap(text, group, index + 1).start()
    return _sound(text[: _gap(text, group, index).start()] + text[end:])


def rejoined(text: str, path: list[int], joiner: Joiner) -> str:
    """With another joiner before the part at `path`."""
    if not path or not path[-1]:
        raise AnimaError("Nothing stands before that clause.")
    gap = _gap(text, _way_to(text, path)[-2], path[-1])
    return text[: gap.start(1)] + joiner + text[gap.end(1) :]


def _sound(text: str) -> str:
    try:
        parse_with_blanks(text)
    except Flaw as flaw:
        raise AnimaError(f"That clause is not finished. {flaw.message}") from None
    return text
