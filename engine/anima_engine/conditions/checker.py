"""Resolves a condition's names and checks its types, giving the tree that the plan holds."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from lark import Token

from anima_engine.base import limits
from anima_engine.base.diagnostics import AlreadyReported, closest, did_you_mean
from anima_engine.conditions import lists_and_maps, standard_functions
from anima_engine.conditions.checked import Checked, from_outside, result, wrong_type
from anima_engine.conditions.shapes import UNKNOWN, Shape, either, list_shape, shape_of
from anima_engine.conditions.syntax import Flaw, Node
from anima_engine.conditions.tree import MACROS, Call, Constant, FactRef, Id, Macro, Tree, Variable, operation
from anima_engine.conditions.vocabulary import (
    ENTRY,
    FLAG,
    ID_TYPES,
    LIST,
    MAP,
    MIXED,
    NOTHING,
    NUMBER,
    TEXT,
    THING,
    Vocabulary,
    describe,
    element_of,
    split_memory,
)

_LISTED_KINDS = ("place", "item")
_SOMEBODY = ("player", "person", "speaker", "customer", "visitor", "him", "her", "them", "you")
_USUAL = {"time": "time.hour", "day": "time.weekday"}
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


class Checker:
    """Checks one condition. `uses` gathers the params, memory and rules that it names, with offsets."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._bound: dict[str, Shape] = {}  # the variables of the list tests round about
        self._not_maps: set[Node] = set()  # or each dot in a chain would double the work
        self._repeats = 1
        self._cost = 0
        self.uses: list[tuple[str, str, int]] = []

    def expect(self, node: Node, wanted: str) -> Checked:
        """Check a node that must have one of the types in `wanted`; any, if that is empty."""
        if wanted == ENTRY and self._keyed_type(node):
            return Checked(self._under_a_key("entry", node), Shape(ENTRY))
        options = wanted.split("|")
        kinds = [option for option in options if option in ID_TYPES]
        if kinds and (self._is_root(node) or (node.kind == "text" and TEXT not in options)):
            return self._id(node, kinds)
        if kinds and node.kind == "?":
            test, yes = self.expect(node.children[0], FLAG), self.expect(node.children[1], wanted)
            no = self.expect(node.children[2], yes.type)
            return Checked(operation("?", test.tree, yes.tree, no.tree), either((yes.shape, no.shape)))
        if wanted == TEXT and self._is_root(node):
            return self._variable(node, is_text_wanted=True)
        element = element_of(wanted)
        if element and node.kind == "list":
            entries = [self.expect(child, element).tree for child in node.children]
            return Checked(operation("list", *entries), list_shape(shape_of(element), len(entries)))
        checked = self.check(node, shape_of(wanted) if wanted in ID_TYPES else UNKNOWN)
        shape = checked.shape
        if not wanted or checked.type in options or (TEXT in options and checked.type in ID_TYPES):
            return checked
        if checked.type == "recipe" and "interaction" in options:  # each recipe is one
            return checked
        if shape.kind == LIST and element and shape.element.kind == NOTHING:
            return checked
        if shape.kind == LIST and LIST in options:
            if shape.element.kind in (LIST, MAP, MIXED):  # a step's variable keeps its type, but not its size
                message = f"A step cannot go through {describe(checked.type)}."
                raise Flaw(node.start, "wrong-type", message, "Use a list of single values of one type.", node.end)
            return checked
        raise wrong_type(node, checked.type, wanted)

    def check(self, node: Node, like: Shape = UNKNOWN) -> Checked:
        """Check a node of any type. `like` says what kind of id a bare word or a text in it would be."""
        if like.kind in ID_TYPES and node.kind not in ("list", "map") and (self.is_vague(node) or node.kind == "?"):
            return self.expect(node, like.kind)
        self.charge(node, 1)
        checked = self._by_kind(node, like)
        if checked.shape.depth > limits.NESTING:
            message = f"This value is nested past the limit of {limits.NESTING} levels."
            raise Flaw(node.start, "past-limit", message, "Use fewer lists inside one another.")
        if checked.shape.depth > 1 or checked.shape.element.kind == MIXED:  # `.map(x, [x, x])` doubles it each time
            self.charge(node, checked.shape.weight)
        return checked

    def charge(self, node: Node, cost: int) -> None:
        self._cost += cost * self._repeats
        if self._cost > limits.CONDITION_COST:
            limit = f"the limit of {limits.CONDITION_COST:,} operations"
            message = f"This condition is too much work to check: it could pass {limit}."
            raise Flaw(node.start, "past-limit", message, "Use fewer lists inside one another, or a simpler pattern.")

    def is_vague(self, node: Node) -> bool:
        """Whether its type may depend on what it is used with, as that of a bare id or an empty list does."""
        return node.kind in ("text", "list", "map") or self._is_root(node)

    def kind_of_names(self, nodes: Iterable[Node]) -> Shape:
        """For bare names that nothing round about gives a type: the kind of id that most of them are."""
        names = [each.value for each in nodes if self._is_root(each)]
        known = {kind: sum(each in self._scope.ids.get(kind, ()) for each in names) for kind in _LISTED_KINDS}
        kind = max(known, key=known.__getitem__)
        return shape_of(kind) if known[kind] else UNKNOWN

    def _by_kind(self, node: Node, like: Shape) -> Checked:
        match node.kind:
            case "number" | "flag":
                return Checked(Constant(node.kind, node.value), Shape(node.kind))
            case "text":
                return Checked(Constant(TEXT, node.value), Shape(TEXT, len(node.value)))
            case "name":
                return self._variable(node)
            case "field":
                return self._field(node)
            case "call" | "method":
                return self._macro(node) if node.kind == "method" and node.value in MACROS else self._call(node)
            case "list":
                return lists_and_maps.written_list(self, node, like.element)
            case "map":
                return lists_and_maps.written_map(self, node, like.key, like.element)
            case "index" if type := self._keyed_type(node):
                return from_outside(self._under_a_key("of", node), shape_of(split_memory(type)[0]))
            case "index":
                return lists_and_maps.index(self, node, like)
            case "?":
                test = self.expect(node.children[0], FLAG)
                yes, no = self._alike(*node.children[1:])
                return Checked(operation("?", test.tree, yes.tree, no.tree), either((yes.shape, no.shape)))
            case "&&" | "||" | "!":
                return self._operation(node, FLAG)
            case "+":
                return self._sum(node)
            case "-" | "*" | "/" | "%" | "negate":
                return self._operation(node, NUMBER)
            case "in":
                return self._membership(node)
        return self._comparison(node)

    def _keyed_type(self, node: Node) -> str:
        """Of the memory in a node such as `memory.stage[guest]`. Empty for any other."""
        memory = node.children[0] if node.kind == "index" else node
        if memory is node or memory.kind != "field" or memory.children[0].value != "memory":
            return ""
        type = self._scope.declared.get("memory", {}).get(memory.value, "")
        return type if split_memory(type)[1] else ""

    def _under_a_key(self, operator: str, node: Node) -> Tree:
        name, wanted = node.children[0].value, split_memory(self._keyed_type(node))[1]
        self.uses.append(("memory", str(name), name.start_pos))
        return operation(operator, FactRef(f"memory.{name}"), self.expect(node.children[1], wanted).tree)

    def _operation(self, node: Node, type: str) -> Checked:
        operands = [self.expect(child, type).tree for child in node.children]
        if node.kind in "/%" and operands[1] == Constant("number", 0):
            raise Flaw(node.children[1].start, "division-by-zero", "This divides by zero.", "Use another number.")
        return result(type, node.kind, *operands)

    def _sum(self, node: Node) -> Checked:
        left = self.check(node.children[0])
        if left.type == NUMBER:
            return result(NUMBER, "+", left.tree, self.expect(node.children[1], NUMBER).tree)
        if left.shape.kind == LIST:
            right = self.check(node.children[1], left.shape)
            if right.shape.kind == LIST:
                lists_and_maps.require_comparable(node.children[1], right.shape, left.shape)
                length = left.shape.length + right.shape.length
                self.charge(node, length)
                element = either((left.shape.element, right.shape.element))
                return Checked(operation("join", left.tree, right.tree), list_shape(element, length))
        elif left.type == TEXT:
            right = self.expect(node.children[1], TEXT)
            length = left.shape.length + right.shape.length
            if self._repeats > 1 and length > limits.CONDITION_CHARACTERS:  # chained, it can double each time
                message = f"This text could pass the limit of {limits.CONDITION_CHARACTERS:,} characters."
                raise Flaw(node.start, "past-limit", message, "Join it outside the list test.")
            return Checked(operation("join", left.tree, right.tree), Shape(TEXT, length))
        elif left.type == MIXED:
            raise wrong_type(node.children[0], MIXED, f"{NUMBER}|{TEXT}")
        advice = "Add numbers, or text to text, or a list to a list."
        raise Flaw(node.start, "wrong-type", "These two cannot be added.", advice)

    def _alike(self, left: Node, right: Node) -> tuple[Checked, Checked]:
        """Two values of one type. A bare id or an empty list takes its type from the other side."""
        if self.is_vague(left) and right.kind != "text" and (right.kind != "list" or right.children):
            second = self.check(right)
            first = self.check(left, second.shape)
            lists_and_maps.require_comparable(left, first.shape, second.shape)
        else:
            first = self.check(left)
            second = self.check(right, first.shape)
            lists_and_maps.require_comparable(right, second.shape, first.shape)
        return first, second

    def _comparison(self, node: Node) -> Checked:
        first, second = node.children
        if node.kind in ("==", "!="):
            return lists_and_maps.equality(self, node, *self._alike(first, second))
        if first.kind in ("<", "<=", ">", ">=") and first.start == node.start:  # so, not in brackets
            advice = "Write `a < b && b < c`."
            raise Flaw(node.start, "chained-comparison", "Comparisons cannot be chained.", advice, node.end)
        left = self.expect(first, f"{NUMBER}|{TEXT}|{FLAG}")
        right = self.expect(second, TEXT if left.type in ID_TYPES else left.type)
        return result(FLAG, node.kind, left.tree, right.tree)

    def _membership(self, node: Node) -> Checked:
        member, within = node.children
        if self._is_root(within) and within.value in self._scope.vocabulary.families and isinstance(member.value, str):
            advice = f"Write `{within.value}.{member.value} > 0`."
            raise Flaw(node.start, "wrong-type", f"`{within.value}` is not a list.", advice, node.end)
        return lists_and_maps.membership(self, node)

    def _is_root(self, node: Node) -> bool:
        """Whether it can only be the first word of a fact."""
        return node.kind == "name" and node.value not in self._scope.variables

    def _id(self, node: Node, kinds: list[str]) -> Checked:
        for kind in kinds:
            if node.value in self._scope.ids.get(kind, ()):
                self.uses.append((kind, node.value, node.start))
                return Checked(Id(kind, node.value), shape_of(kind))
        known = [name for kind in kinds for name in self._scope.ids.get(kind, ())]
        raise self._unknown(kinds, node.value, node.start, [*known, *self._scope.variables])

    def _unknown(self, kinds: list[str], name: str, offset: int, known: Collection[str]) -> Exception:
        if any(kind in self._scope.uncertain for kind in kinds):
            return AlreadyReported()
        noun = " or ".join(_NOUNS.get(kind, kind) for kind in kinds)
        advice = advice_on_a_memory(name, known) if kinds == ["memory"] else did_you_mean(name, known)
        return Flaw(offset, "unknown-name", f"There is no {noun} called `{name}`.", advice)

    def _variable(self, node: Node, is_text_wanted: bool = False) -> Checked:
        name, scope = node.value, self._scope
        if name in scope.variables:
            return from_outside(Variable(name), self._bound.get(name) or shape_of(scope.variables[name]))
        known = [*scope.variables, *scope.vocabulary.facts]
        for family, about in scope.vocabulary.families.items():
            known += [f"{family}.{word}" for word in self._members(family, about.names)]
        advice = "Facts look like me.hits or params.name. Put text in quotes."
        if is_text_wanted and name[0].isupper():
            advice = f"If you mean the text, put it in quotes: '{name}'"
        elif meant := _meant(name, known, scope.variables):
            advice = did_you_mean(name, [meant]) if meant.lower() == name.lower() else f"Did you mean `{meant}`?"
        raise Flaw(node.start, "unknown-name", f"`{name}` is not a fact.", advice)

    def _members(self, family: str, names: str) -> Collection[str]:
        return self._scope.ids.get(names, ()) if names else self._scope.declared.get(family, {})

    def _field(self, node: Node) -> Checked:
        owner = node.children[0]
        word = node.value
        vocabulary = self._scope.vocabulary
        if not self._is_root(owner):
            if within := self._a_map(owner):
                return lists_and_maps.value_at(self, within, _as_text(word), self.check(_as_text(word)))
            return self._call(node)  # `x.distance` is `distance(x)`
        name = f"{owner.value}.{word}"
        if name in vocabulary.facts:
            return from_outside(FactRef(name), shape_of(vocabulary.facts[name].type))
        if family := vocabulary.families.get(owner.value):
            members = self._members(owner.value, family.names)
            if word not in members:
                raise self._unknown([family.names or owner.value], str(word), word.start_pos, members)
            self.uses.append((owner.value, str(word), word.start_pos))
            type = family.type or self._scope.declared[owner.value][word]
            if key := split_memory(type)[1]:
                each, example = ("person", "event.source") if key == THING else ("text", "event.name")
                advice = f"Say whose it is, as in {name}[{example}]."
                raise Flaw(node.start, "wrong-type", f"`{name}` is kept for each {each}.", advice, node.end)
            return from_outside(FactRef(name), shape_of(type))
        siblings = [fact.partition(".")[2] for fact in vocabulary.facts if fact.startswith(f"{owner.value}.")]
        if siblings:
            raise Flaw(word.start_pos, "unknown-name", f"`{name}` is not a fact.", did_you_mean(word, siblings))
        if word in vocabulary.functions and not closest(owner.value, self._scope.variables):
            return self._call(node)
        advice = did_you_mean(owner.value, [*vocabulary.roots(), *self._scope.variables])
        raise Flaw(owner.start, "unknown-name", f"No facts start with `{owner.value}`.", advice)

    def _a_map(self, node: Node) -> Checked | None:
        """The node, if it is a map. If not, it has cost nothing, and is for the caller to check."""
        if node in self._not_maps or self._is_root(node):
            return None
        cost, uses = self._cost, len(self.uses)
        checked = self.check(node)
        if checked.type == MAP:
            return checked
        self._not_maps.add(node)
        self._cost = cost
        del self.uses[uses:]
        return None

    def _has(self, node: Node) -> Checked:
        if len(node.children) != 1 or node.children[0].kind != "field":
            advice = "Write it as in has(memory.site), or for a key in brackets, `key in map`."
            raise Flaw(node.value.start_pos, "wrong-arguments", "`has` needs a name with a dot in it.", advice)
        (asked,) = node.children
        if within := self._a_map(asked.children[0]):
            return lists_and_maps.among(self, node, self.check(_as_text(asked.value)), lists_and_maps.members(within))
        return standard_functions.is_set(asked, self.check(asked))

    def _call(self, node: Node) -> Checked:
        name = str(node.value)
        offset = node.value.start_pos
        arguments = node.children
        functions = self._scope.vocabulary.functions
        if name == "not":
            raise Flaw(offset, "word-operator", "Conditions have no `not`.", "Write `!`.", offset + 3, "!")
        if name == "has" and node.kind == "call":
            return self._has(node)
        if name in standard_functions.FUNCTIONS:
            return standard_functions.call(self, node)
        if name not in functions:
            known = [*functions, *standard_functions.FUNCTIONS, *(MACROS if node.kind == "method" else ["has"])]
            advice = standard_functions.LEFT_OUT.get(name) or did_you_mean(name, known)
            raise Flaw(offset, "unknown-name", f"There is no function called `{name}`.", advice)
        takes = functions[name].takes
        if not len(takes) - functions[name].optional <= len(arguments) <= len(takes):
            wanted = ", then ".join(describe(type) for type in takes)
            fitting = (id for id, each in functions.items() if len(each.takes) == len(arguments))
            advice = f"Give it {wanted}." + "".join(f" Or use `{id}`." for id in fitting if id.startswith(f"{name}_"))
            raise Flaw(offset, "wrong-arguments", f"`{name}` was given {len(arguments)} values.", advice)
        given = [self.expect(argument, type) for argument, type in zip(arguments, takes, strict=False)]
        for argument in (each for each in arguments if each.kind == "text" and each.value not in functions[name].words):
            for meant in get_close_matches(argument.value, functions[name].words, n=1, cutoff=0.8):
                message = f"`{argument.value}` means nothing to `{name}`."
                raise Flaw(argument.start, "unknown-name", message, f"Did you mean `{meant}`?")
        self.charge(node, 10 + sum(each.shape.weight - 1 for each in given))
        return from_outside(Call(name, tuple(each.tree for each in given)), shape_of(functions[name].gives))

    def _macro(self, node: Node) -> Checked:
        name = str(node.value)
        if len(node.children) not in ((3, 4) if name == "map" else (3,)) or node.children[1].kind != "name":
            advice = f"Write it as in: nearby.hostiles.{name}(foe, foe.distance < 5)"
            message = f"`{name}` needs a name for each entry, and then a condition."
            raise Flaw(node.value.start_pos, "wrong-arguments", message, advice)
        owner, variable, *bodies = node.children
        if name in ("all", "exists") and owner.kind == "list" and all(map(self._is_root, owner.children)):
            # A bare name has no type until it is used, so the condition is checked once for each.
            tests = [self.expect(_with(bodies[0], variable.value, each), FLAG).tree for each in owner.children]
            if len(tests) > 1:
                return result(FLAG, "&&" if name == "all" else "||", *tests)
            return Checked(tests[0] if tests else Constant(FLAG, name == "all"), Shape(FLAG))
        items = lists_and_maps.members(lists_and_maps.a_list_or_map(owner, self.check(owner)))
        if len(bodies) == 2:
            items = self._over("filter", items, variable.value, bodies[0])
        return self._over(name, items, variable.value, bodies[-1])

    def _over(self, name: str, items: Checked, variable: str, written: Node) -> Checked:
        element, length = items.shape.element, items.shape.length
        outer = self._scope, self._bound, self._repeats
        self._bound = {**self._bound, variable: lists_and_maps.usable(element)}
        self._scope = self._scope.with_variables({variable: self._bound[variable].type})
        self._repeats *= max(length, 2)
        body = self.expect(written, "" if name == "map" else FLAG)
        self._scope, self._bound, self._repeats = outer
        shapes = {"filter": list_shape(element, length), "map": list_shape(body.shape, length)}
        return Checked(Macro(name, items.tree, variable, body.tree), shapes.get(name, body.shape))


def advice_on_a_memory(name: str, known: Collection[str]) -> str:
    """A procedure can name the memories of every profession, so a list of them would not help."""
    return did_you_mean(name, known if closest(name, known) else (), "Declare it under `memory:` in the profession.")


def _with(node: Node, variable: str, name: Node) -> Node:
    if node.kind == "name" and node.value == variable:
        return name
    return node._replace(children=tuple(_with(each, variable, name) for each in node.children))


def _as_text(word: Token) -> Node:
    """`map.key` is `map['key']`."""
    return Node("text", word.start_pos or 0, word.end_pos or 0, str(word))


def _meant(name: str, known: list[str], variables: Mapping[str, str]) -> str | None:
    """A bare word is compared with the last word of each fact, since `player` is no slip for `places.yew`."""
    if name in _SOMEBODY:
        people = (each for each, type in variables.items() if type == THING and each != "myself")
        return next(people, "event.source")
    if usual := next((each for each in (_USUAL.get(name), f"pack.{name.removesuffix('s')}") if each in known), None):
        return next((fact for fact in known if fact.endswith(f".{name}")), usual)
    by_last_word = {fact.rpartition(".")[2]: fact for fact in reversed(known)}
    run_together = {fact.replace(".", "_"): fact for fact in known if name.startswith(fact.partition(".")[0] + "_")}
    spellings = by_last_word | run_together
    return spellings.get(closest(name, spellings) or "")
