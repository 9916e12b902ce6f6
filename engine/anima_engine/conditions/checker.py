"""Resolves a condition's names and checks its types, giving the tree that the plan holds."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from anima_engine.base import limits
from anima_engine.base.diagnostics import AlreadyReported, closest, did_you_mean
from anima_engine.conditions.parser import Flaw, Node
from anima_engine.conditions.tree import (
    MACROS,
    Call,
    Constant,
    FactRef,
    Id,
    Macro,
    Tree,
    Variable,
    operation,
)
from anima_engine.conditions.vocabulary import (
    ANY_LIST,
    FLAG,
    ID_TYPES,
    NUMBER,
    TEXT,
    THING,
    Vocabulary,
    describe,
    element_of,
    list_of,
)

# The type of a name whose declaration has a mistake of its own.
BROKEN = "?"
_EMPTY_LIST = list_of("nothing")
_TEXT_METHODS = ("contains", "startsWith", "endsWith")
_NOUNS = {"params": "param", "tag": "kind of place"}


@dataclass(frozen=True)
class Scope:
    """What a condition may name."""

    vocabulary: Vocabulary
    ids: Mapping[str, Collection[str]]
    declared: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # params and memory, with types
    variables: Mapping[str, str] = field(default_factory=dict)
    # Kinds of name that an unreadable file may define; an unknown one is then no news.
    uncertain: Collection[str] = ()

    def with_variables(self, variables: Mapping[str, str]) -> "Scope":
        return replace(self, variables={**self.variables, **variables})


class Checked(NamedTuple):
    tree: Tree
    type: str
    length: int = limits.LIST_LENGTH  # of a list, at most


class Checker:
    """Checks one condition. `uses` gathers the params, memory and rules that it names, with offsets."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._repeats = 1
        self._cost = 0
        self.uses: list[tuple[str, str, int]] = []

    def expect(self, node: Node, wanted: str) -> Checked:
        """Check a node that must have one of the types in `wanted`; any, if that is empty."""
        options = wanted.split("|")
        kinds = [option for option in options if option in ID_TYPES]
        is_word = node.kind == "name" and node.value not in self._scope.variables
        if kinds and (is_word or (node.kind == "text" and TEXT not in options)):
            return self._id(node, kinds)
        if kinds and node.kind == "?":
            test, yes = self.expect(node.children[0], FLAG), self.expect(node.children[1], wanted)
            return Checked(operation("?", test.tree, yes.tree, self.expect(node.children[2], yes.type).tree), yes.type)
        element = element_of(wanted)
        checked = self._list(node, element) if node.kind == "list" and element else self._check(node)
        if not wanted or checked.type in options or (element and checked.type == _EMPTY_LIST):
            return checked
        if (TEXT in options and checked.type in ID_TYPES) or (ANY_LIST in options and element_of(checked.type)):
            return checked
        if wanted == FLAG and checked.type == NUMBER:
            advice = "Compare it with something, as in `... > 0`."
        elif checked.type == THING and TEXT in options:
            advice = "For its name, add `.name`."
        else:
            advice = f"Write {describe(wanted)} here."
        raise Flaw(
            node.start, "wrong-type", f"This is {describe(checked.type)}, not {describe(wanted)}.", advice, node.end
        )

    def _check(self, node: Node) -> Checked:
        self._charge(node, 1)
        match node.kind:
            case "number" | "text" | "flag":
                return Checked(Constant(node.kind, node.value), node.kind)
            case "name":
                return self._variable(node)
            case "field":
                return self._field(node)
            case "call":
                return self._call(node, node.children)
            case "method":
                return self._method(node)
            case "list":
                return self._list(node, "")
            case "index":
                items, element = self._a_list(node.children[0])
                return Checked(operation("index", items.tree, self.expect(node.children[1], NUMBER).tree), element)
            case "?":
                test = self.expect(node.children[0], FLAG)
                yes, no = self._alike(*node.children[1:])
                return Checked(operation("?", test.tree, yes.tree, no.tree), yes.type, max(yes.length, no.length))
            case "&&" | "||" | "!":
                return self._operation(node, FLAG)
            case "+":
                return self._sum(node)
            case "-" | "*" | "/" | "%" | "negate":
                return self._operation(node, NUMBER)
            case "in":
                return self._membership(node)
        return self._comparison(node)

    def _charge(self, node: Node, cost: int) -> None:
        self._cost += cost * self._repeats
        if self._cost > limits.CONDITION_COST:
            message = f"This condition could take more than the limit of {limits.CONDITION_COST:,} operations."
            raise Flaw(node.start, "past-limit", message, "Use fewer lists inside one another.")

    def _operation(self, node: Node, type: str) -> Checked:
        operands = [self.expect(child, type).tree for child in node.children]
        if node.kind in "/%" and operands[1] == Constant("number", 0):
            raise Flaw(node.children[1].start, "division-by-zero", "This divides by zero.", "Use another number.")
        return Checked(operation(node.kind, *operands), type)

    def _sum(self, node: Node) -> Checked:
        left = self._check(node.children[0])
        if element_of(left.type):
            right = self.expect(node.children[1], "" if left.type == _EMPTY_LIST else left.type)
            type = right.type if left.type == _EMPTY_LIST else left.type
            if element_of(type):
                self._charge(node, left.length + right.length)
                return Checked(operation("join", left.tree, right.tree), type, left.length + right.length)
        elif left.type == NUMBER:
            return Checked(operation("+", left.tree, self.expect(node.children[1], NUMBER).tree), NUMBER)
        elif left.type == TEXT:
            if self._repeats > 1:  # chained, it would double in length each time
                raise Flaw(node.start, "past-limit", "Text cannot be joined inside a list test.", "Join it outside.")
            return Checked(operation("join", left.tree, self.expect(node.children[1], TEXT).tree), TEXT)
        raise Flaw(node.start, "wrong-type", "These two cannot be added.", "Add numbers, or text to text.")

    def _alike(self, left: Node, right: Node) -> tuple[Checked, Checked]:
        """Two values of one type. A bare id or an empty list takes its type from the other side."""
        vague = left.kind in ("text", "list") or (left.kind == "name" and left.value not in self._scope.variables)
        if vague and right.kind != "text" and (right.kind != "list" or right.children):
            second = self._check(right)
            return self.expect(left, second.type), second
        first = self._check(left)
        return first, self.expect(right, first.type)

    def _comparison(self, node: Node) -> Checked:
        if node.kind in ("==", "!="):
            left, right = self._alike(*node.children)
            self._charge(node, left.length if element_of(left.type) else 0)
        elif node.children[0].kind in ("<", "<=", ">", ">="):
            raise Flaw(
                node.start, "chained-comparison", "Comparisons cannot be chained.", "Write `a < b && b < c`.", node.end
            )
        else:
            left = self.expect(node.children[0], f"{NUMBER}|{TEXT}")
            right = self.expect(node.children[1], NUMBER if left.type == NUMBER else TEXT)
        return Checked(operation(node.kind, left.tree, right.tree), FLAG)

    def _membership(self, node: Node) -> Checked:
        member, within = node.children
        if within.kind == "name" and within.value in self._scope.vocabulary.families and isinstance(member.value, str):
            advice = f"Write `{within.value}.{member.value} > 0`."
            raise Flaw(node.start, "wrong-type", f"`{within.value}` is not a list.", advice, node.end)
        if within.kind == "list":
            value = self._check(member)
            items = self.expect(within, list_of(value.type))
        else:
            items, element = self._a_list(within)
            value = self.expect(member, element)
        self._charge(node, items.length)
        return Checked(operation("in", value.tree, items.tree), FLAG)

    def _list(self, node: Node, element: str) -> Checked:
        trees = []
        for child in node.children:
            checked = self.expect(child, element)
            if element_of(checked.type):
                raise Flaw(child.start, "wrong-type", "A list cannot hold lists.", "Join them with `+`.")
            element = element or checked.type
            trees.append(checked.tree)
        return Checked(operation("list", *trees), list_of(element) if element else _EMPTY_LIST, len(trees))

    def _a_list(self, node: Node) -> tuple[Checked, str]:
        checked = self._check(node)
        element = element_of(checked.type)
        if element is None:
            advice = "Write a list, as in [1, 2] or nearby.hostiles."
            raise Flaw(node.start, "wrong-type", f"This is {describe(checked.type)}, not a list.", advice)
        return checked, NUMBER if checked.type == _EMPTY_LIST else element

    def _id(self, node: Node, kinds: list[str]) -> Checked:
        for kind in kinds:
            if node.value in self._scope.ids.get(kind, ()):
                self.uses.append((kind, node.value, node.start))
                return Checked(Id(kind, node.value), kind)
        known = [name for kind in kinds for name in self._scope.ids.get(kind, ())]
        raise self._unknown(kinds, node.value, node.start, [*known, *self._scope.variables])

    def _unknown(self, kinds: list[str], name: str, offset: int, known: Collection[str]) -> Exception:
        if any(kind in self._scope.uncertain for kind in kinds):
            return AlreadyReported()
        noun = " or ".join(_NOUNS.get(kind, kind) for kind in kinds)
        return Flaw(offset, "unknown-name", f"There is no {noun} called `{name}`.", did_you_mean(name, known))

    def _variable(self, node: Node) -> Checked:
        name, scope = node.value, self._scope
        if name in scope.variables:
            return _typed(Variable(name), scope.variables[name])
        known = [*scope.variables, *scope.vocabulary.facts]
        for family, about in scope.vocabulary.families.items():
            known += [f"{family}.{word}" for word in self._members(family, about.names)]
        meant = [fact for fact in known if name in fact.split(".")]
        advice = f"Did you mean `{meant[0]}`?" if meant else None
        if advice is None and closest(name, known):
            advice = did_you_mean(name, known)
        usual = "Facts look like me.hits or params.name. Put text in quotes."
        raise Flaw(node.start, "unknown-name", f"`{name}` is not a fact.", advice or usual)

    def _members(self, family: str, names: str) -> Collection[str]:
        return self._scope.ids.get(names, ()) if names else self._scope.declared.get(family, {})

    def _field(self, node: Node) -> Checked:
        owner, word, vocabulary = node.children[0], node.value, self._scope.vocabulary
        if owner.kind != "name" or owner.value in self._scope.variables:
            return self._call(node, node.children)  # `x.distance` is `distance(x)`
        name = f"{owner.value}.{word}"
        if name in vocabulary.facts:
            return _typed(FactRef(name), vocabulary.facts[name].type)
        if family := vocabulary.families.get(owner.value):
            members = self._members(owner.value, family.names)
            if word not in members:
                raise self._unknown([family.names or owner.value], str(word), word.start_pos, members)
            self.uses.append((owner.value, str(word), word.start_pos))
            return _typed(FactRef(name), family.type or self._scope.declared[owner.value][word])
        siblings = [fact.partition(".")[2] for fact in vocabulary.facts if fact.startswith(f"{owner.value}.")]
        if siblings:
            raise Flaw(word.start_pos, "unknown-name", f"`{name}` is not a fact.", did_you_mean(word, siblings))
        if word in vocabulary.functions and not closest(owner.value, self._scope.variables):
            return self._call(node, node.children)
        roots = {fact.partition(".")[0] for fact in vocabulary.facts} | {*vocabulary.families}
        advice = did_you_mean(owner.value, [*roots, *self._scope.variables])
        raise Flaw(owner.start, "unknown-name", f"No facts start with `{owner.value}`.", advice)

    def _call(self, node: Node, arguments: tuple[Node, ...]) -> Checked:
        name, offset = str(node.value), node.value.start_pos
        if name == "not":
            raise Flaw(offset, "word-operator", "Conditions have no `not`.", "Write `!`.", offset + 3, "!")
        if name == "size" and len(arguments) == 1:
            sized = self._check(arguments[0])
            if sized.type != TEXT and not element_of(sized.type):
                raise Flaw(node.start, "wrong-type", "Only lists and text have a size.", "Remove `size`.")
            return _typed(operation("size", sized.tree), NUMBER)
        if name in ("int", "double") and len(arguments) == 1:
            number = self.expect(arguments[0], NUMBER)
            return _typed(operation("int", number.tree), NUMBER) if name == "int" else number
        functions = self._scope.vocabulary.functions
        if name not in functions:
            advice = did_you_mean(name, [*functions, "size", "int"])
            raise Flaw(offset, "unknown-name", f"There is no function called `{name}`.", advice)
        takes = functions[name].takes
        if not len(takes) - functions[name].optional <= len(arguments) <= len(takes):
            wanted = ", then ".join(describe(type) for type in takes)
            raise Flaw(
                offset,
                "wrong-arguments",
                f"`{name}` was given {len(arguments)} values.",
                f"Give it {wanted}.",
            )
        self._charge(node, 10)
        trees = [self.expect(argument, type).tree for argument, type in zip(arguments, takes, strict=False)]
        return _typed(Call(name, tuple(trees)), functions[name].gives)

    def _method(self, node: Node) -> Checked:
        name = str(node.value)
        if name in MACROS:
            return self._macro(node, name)
        if name in _TEXT_METHODS and len(node.children) == 2:
            return Checked(operation(name, *(self.expect(child, TEXT).tree for child in node.children)), FLAG)
        if name != "size" and name not in self._scope.vocabulary.functions:
            advice = did_you_mean(name, [*MACROS, *_TEXT_METHODS, "size"])
            raise Flaw(node.value.start_pos, "unknown-name", f"`.{name}(...)` cannot be used like this.", advice)
        return self._call(node, node.children)

    def _macro(self, node: Node, name: str) -> Checked:
        if len(node.children) != 3 or node.children[1].kind != "name":
            advice = f"Write it as in: nearby.hostiles.{name}(foe, foe.distance < 5)"
            raise Flaw(node.value.start_pos, "wrong-arguments", f"`{name}` needs a name and a test.", advice)
        (items, element), variable = self._a_list(node.children[0]), node.children[1].value
        outer = self._scope, self._repeats
        self._scope = self._scope.with_variables({variable: element})
        self._repeats *= max(items.length, 2)
        body = self.expect(node.children[2], f"{NUMBER}|{FLAG}|{TEXT}" if name == "map" else FLAG)
        self._scope, self._repeats = outer
        type = {"filter": items.type, "map": list_of(body.type)}.get(name, FLAG)
        return Checked(Macro(name, items.tree, variable, body.tree), type, items.length)


def _typed(tree: Tree, type: str) -> Checked:
    if type == BROKEN:
        raise AlreadyReported
    # Authors have one kind of number. CEL has two, and counts arrive as the other one.
    return Checked(operation("double", tree) if type == NUMBER else tree, type)
