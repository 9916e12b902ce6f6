"""Works out what an expression comes to, as far as that can be told from the text."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from tree_sitter import Node

from anima_engine.importing.csharp.classes import Class, last_word, part, parts, text
from anima_engine.importing.csharp.values import UNKNOWN, Call, Name, New, OneOf, TypeOf, chance_of, combined, one_of

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda a, b: float(a) * b if float in (type(a), type(b)) else int(a) * int(b),
    "%": lambda a, b: int(a) % int(b),
    "|": operator.or_,
    "&": operator.and_,
    "/": lambda a, b: int(a / b) if type(a) is type(b) is int else a / b,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_SIGNS: dict[str, Any] = {"!": {True: False, False: True}.__getitem__, "-": operator.neg, "+": operator.pos}
RARE = 0.02  # such as the one cow in a thousand that attacks
_LISTS = ("initializer_expression", "collection_expression")
_CHANCES: dict[str, Callable[..., Any]] = {
    "Random": lambda first, count=None: range(first) if count is None else range(first, first + count),
    "RandomMinMax": lambda least, most: range(least, most + 1),
    "RandomList": lambda *each: each[0] if isinstance(each[0], list) else each,
    "RandomBool": lambda: (True, False),
    "RandomDouble": lambda: [(each + 0.5) / 100 for each in range(100)],
}


@dataclass
class Instance:
    """What is known of an object once its constructors have been read."""

    of: Class
    fields: dict[str, Any] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    given: dict[str, Any] = field(default_factory=dict)  # to any of its constructors, by parameter
    passed_on: list[Any] = field(default_factory=list)  # to the last constructor, which is not read


class Members(Protocol):
    def read(self, instance: Instance, name: str, within: Class | None = None) -> Any: ...
    def read_static(self, owner: str, name: str, within: Class) -> Any: ...
    def number_of(self, name: Name, within: Class) -> Any: ...
    def call(self, frame: "Frame", name: str, arguments: list[Any], node: Node) -> Any: ...


@dataclass
class Frame:
    members: Members
    instance: Instance
    within: Class
    variables: dict[str, Any]
    chance: float | None = 1

    def assign(self, target: Node | None, value: Any) -> Any:
        name = text(target).removeprefix("this.")
        table = self.variables if name in self.variables else self.instance.fields
        if self.chance is not None and self.chance < RARE:
            return value
        is_one_of_several = self.chance != 1 and name in table
        table[name] = one_of((table[name], value)) if is_one_of_several else value
        return value

    def arguments(self, node: Node | None) -> list[Any]:
        return [self.value(parts(each)[-1]) for each in parts(node) if parts(each)]

    def value(self, node: Node | None) -> Any:
        if node is None:
            return UNKNOWN
        kind, inner = node.type, parts(node)
        if kind.endswith("_literal"):
            return _literal(kind, text(node))
        if kind in _LISTS:
            return [self.value(each) for each in inner]
        match kind:
            case "identifier" if text(node) in self.variables:
                return self.variables[text(node)]
            case "identifier":
                return self.members.read(self.instance, text(node), self.within)
            case (
                "parenthesized_expression"
                | "arrow_expression_clause"
                | "collection_element"
                | "expression_element"
                | "constant_pattern"
            ):
                return self.value(inner[0]) if inner else UNKNOWN
            case "typeof_expression":
                return TypeOf(last_word(inner[0]))
            case "array_creation_expression" | "implicit_array_creation_expression":
                return self.value(part(node, "initializer_expression"))
            case "object_creation_expression" | "implicit_object_creation_expression":
                return New(last_word(node.child_by_field_name("type")), self.arguments(part(node, "argument_list")))
            case "member_access_expression":
                return self._member(node.child_by_field_name("expression"), text(inner[-1]))
            case "element_access_expression":
                return combined(operator.getitem, self.value(inner[0]), *self.arguments(inner[1]))
            case "invocation_expression":
                return self._invocation(node)
            case "cast_expression" if text(inner[0]) != "int":
                return self.value(inner[1])
            case "cast_expression":
                value = self.value(inner[1])
                return self.members.number_of(value, self.within) if isinstance(value, Name) else combined(int, value)
        return self._operation(node, inner)

    def _operation(self, node: Node, inner: list[Node]) -> Any:
        sign = next((text(each) for each in node.children if not each.is_named), "")
        match node.type:
            case "conditional_expression":
                chance = chance_of(self.value(inner[0]))
                branches = zip(inner[1:], (0, 1), strict=False)
                return one_of(self.value(each) for each, never in branches if chance != never)
            case "switch_expression":
                subject, arms = self.value(inner[0]), [parts(arm) for arm in inner[1:]]
                return combined(partial(self._arm, arms), subject)
            case "binary_expression" if sign in ("&&", "||"):
                left = self.value(inner[0])
                right = self.value(inner[1])
                decides = sign == "||"
                return decides if left is decides or right is decides else combined(_OPERATORS[sign[0]], left, right)
            case "binary_expression" if sign in _OPERATORS:
                return combined(_OPERATORS[sign], self.value(inner[0]), self.value(inner[1]))
            case "assignment_expression":
                value, change = self.value(inner[1]), _OPERATORS.get(sign[:-1])
                if sign != "=":
                    value = combined(change, self.value(inner[0]), value) if change else UNKNOWN
                return self.assign(inner[0], value)
            case "prefix_unary_expression" | "postfix_unary_expression" if sign in ("++", "--"):
                before = self.value(inner[0])
                after = self.assign(inner[0], combined(_OPERATORS[sign[0]], before, 1))
                return after if node.type.startswith("prefix") else before
            case "prefix_unary_expression" if sign in "!-+":
                return combined(_SIGNS[sign], self.value(inner[0]))
        return UNKNOWN

    def _arm(self, arms: list[list[Node]], subject: Any) -> Any:
        for pattern, *_, result in arms:
            if pattern.type not in ("discard", "constant_pattern"):
                break
            if pattern.type == "discard" or self.value(pattern) == subject:
                return self.value(result)
        return UNKNOWN

    def _member(self, owner: Node | None, name: str) -> Any:
        if text(owner) == "this":
            return self.members.read(self.instance, name, self.within)
        if name in ("Length", "Count"):
            return combined(len, self.value(owner))
        is_a_type = text(owner)[:1].isupper() and re.fullmatch(r"[\w.]+", text(owner))
        return self.members.read_static(last_word(owner), name, self.within) if is_a_type else UNKNOWN

    def _invocation(self, node: Node) -> Any:
        called = node.child_by_field_name("function")
        name, arguments = last_word(called), self.arguments(node.child_by_field_name("arguments"))
        if text(called).startswith("Utility."):
            spread = _CHANCES.get(name)
            return combined(lambda *each: OneOf(tuple(spread(*each)[:5_000])), *arguments) if spread else UNKNOWN
        if (value := self.members.call(self, text(called).removeprefix("this."), arguments, node)) is UNKNOWN:
            self.instance.calls.append(Call(name, arguments, self.chance, self.within.where(node)))
        return value


def _literal(kind: str, written: str) -> Any:
    digits = written.replace("_", "").lower()
    if kind == "integer_literal":
        return int(digits.rstrip("ul"), {"0x": 16, "0b": 2}.get(digits[:2], 10))
    if kind == "real_literal":
        return float(digits.rstrip("fdm"))
    if kind.endswith("string_literal"):
        return written.removeprefix("@")[1:-1]
    return {"true": True, "false": False, "null": None}.get(written, UNKNOWN)
