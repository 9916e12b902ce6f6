"""A condition as an English sentence. It goes by how it is written, since a journal keeps no types."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from anima_engine.conditions.phrases import Phrase, Unit, amount, filled, head_of, unit_as_written, with_article
from anima_engine.conditions.syntax import Node
from anima_engine.conditions.tree import MACROS
from anima_engine.conditions.vocabulary import FLAG, ID_TYPES, LIST, Vocabulary

COMPARED = {
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
    "==": "exactly",
    "!=": "not",
}
OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
# The names that a rule's `choose` gives.
OF_A_CHOICE = {"it": Phrase("the candidate"), "held": Phrase("the time since it made this choice", "seconds")}
STANDARD = {
    "int": Phrase("the whole part of {0}", "as given"),
    "double": Phrase("the number in {0}", "as given"),
    "string": Phrase("{0} as text"),
    "bool": Phrase("{0} [reads|does not read] as true"),
    "has": Phrase("{0} [is|is not] set"),
    "contains": Phrase("{0} [contains|does not contain] {1}"),
    "startsWith": Phrase("{0} [starts|does not start] with {1}"),
    "endsWith": Phrase("{0} [ends|does not end] with {1}"),
    "matches": Phrase("{0} [fits|does not fit] the pattern {1}"),
}
_QUOTED_KINDS = ("rule", "procedure", "interaction", "spell", "label", "recipe")
_ASKS_IF_ANY = {(">", 0): True, ("!=", 0): True, (">=", 1): True, ("==", 0): False, ("<=", 0): False, ("<", 1): False}
_TRUE_OR_FALSE = ("&&", "||", "!", "in", "exists", "all", "exists_one", *COMPARED)


class Mention(NamedTuple):
    """A value as the sentence has it."""

    node: Node
    words: str
    unit: Unit


def spaced(id: str) -> str:
    return id.replace("_", " ")


def _listed(parts: list[str], joiner: str) -> str:
    return f" {joiner} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def key_of(node: Node) -> tuple[Any, ...]:
    """The same for two ways of writing one thing."""
    return node.kind, node.value, *map(key_of, node.children)


class Sentence:
    """One condition's words. `units` are those of params and memories, and `variables` the names that are no ids."""

    def __init__(
        self,
        text: str,
        written: Node,
        vocabulary: Vocabulary,
        units: Mapping[str, Unit] = {},
        variables: Collection[str] = (),
    ) -> None:
        self.text, self.variables = text, variables
        self._vocabulary, self._units = vocabulary, units
        self.bound: dict[str, str] = {}  # how the variables of the list tests round about are said
        self.mentions: dict[tuple[Any, ...], Mention] = {}
        self.root = self._resolved(written, frozenset(variables))

    def __str__(self) -> str:
        return self.clause(self.root)

    def _resolved(self, node: Node, variables: frozenset[str]) -> Node:
        """With a `fact` or a `family` for each that is read, a `call` however it is written, and macros by name."""
        first, word = node.children[0] if node.children else node, str(node.value)
        if node.kind == "field" and first.kind == "name" and first.value not in variables:
            if f"{first.value}.{word}" in self._vocabulary.facts:
                return node._replace(kind="fact", value=f"{first.value}.{word}", children=())
            if first.value in self._vocabulary.families:
                return node._replace(kind="family", value=first.value, children=(first._replace(value=word),))
        if node.kind == "method" and word in MACROS and len(node.children) > 2:
            variable = str(node.children[1].value)
            bodies = (self._resolved(each, variables | {variable}) for each in node.children[2:])
            return node._replace(kind=word, value=variable, children=(self._resolved(first, variables), *bodies))
        node = node._replace(children=tuple(self._resolved(each, variables) for each in node.children))
        is_call = node.kind in ("call", "method") or (node.kind == "field" and word in self._vocabulary.functions)
        return node._replace(kind="call", value=word) if is_call else node

    def declared(self, node: Node) -> tuple[Phrase, str, tuple[str, ...]] | None:
        """Its phrase, its type and the types of its arguments, if the vocabulary has it."""
        if node.kind == "fact":
            fact = self._vocabulary.facts[node.value]
            return fact.phrase, fact.type, ()
        if node.kind == "family":
            family = self._vocabulary.families[node.value]
            return family.phrase, family.type, (family.names,)
        if node.kind == "call" and (function := self._vocabulary.functions.get(node.value)):
            is_whole = len(function.takes) - function.optional <= len(node.children) <= len(function.takes)
            return (function.phrase, function.gives, function.takes) if is_whole else None
        if node.kind == "call" and (phrase := STANDARD.get(node.value)):
            takes = ("",) * phrase.says.count("{")
            return (phrase, FLAG if "[" in phrase.says else "", takes) if len(takes) == len(node.children) else None
        return None

    def unit(self, node: Node) -> Unit:
        if node.kind == "number":
            return unit_as_written(self.text[node.start : node.end])
        if node.kind == "name":
            return OF_A_CHOICE[node.value].unit if node.value in OF_A_CHOICE else ""
        if node.kind == "family" and (name := f"{node.value}.{node.children[0].value}") in self._units:
            return self._units[name]
        if node.kind == "index" and node.children[0].kind == "family":
            return self.unit(node.children[0])
        if node.kind == "call" and node.value == "size":
            return "count"
        if (declared := self.declared(node)) and declared[0].unit != "as given":
            return declared[0].unit
        if not declared and node.kind not in (*ARITHMETIC, "%", "negate", "?"):
            return ""
        units = [self.unit(each) for each in node.children]
        if node.kind == "/":
            return "share" if units[0] and units[0] == units[1] else units[0]
        if node.kind == "*" and not all(
            unit or each.kind == "number" for unit, each in zip(units, node.children, strict=True)
        ):
            units = [unit for unit in units if unit != "share"]  # a share of something unknown
        return most_telling(units)

    def is_flag(self, node: Node) -> bool:
        declared = self.declared(node)
        return node.kind in _TRUE_OR_FALSE or bool(declared and declared[1] == FLAG)

    def clause(self, node: Node, is_true: bool = True) -> str:
        """That the node is true, or that it is not."""
        match node.kind, node.children:
            case "!", [inner]:
                return self.clause(inner, not is_true)
            case "&&" | "||", parts:
                return self._joined([self._part(each, is_true) for each in parts], (node.kind == "&&") == is_true)
            case "flag", _:
                return "always" if node.value == is_true else "never"
            case "?", [test, yes, no]:
                yes_words, no_words = self._part(yes, is_true), self._part(no, is_true)
                return f"if {self._part(test)} then {yes_words}, and otherwise {no_words}"
            case "in", [member, items]:
                among = self._entries(items, "or") if items.kind == "list" else f"among {self.value(items)}"
                return f"{self.value(member)} {'is' if is_true else 'is not'} {among}"
            case "exists" | "all" | "exists_one", [items, body]:
                return self._quantified(node, items, body, is_true)
            case kind, [left, right] if kind in COMPARED:
                return self._comparison(left, kind if is_true else OPPOSITE[kind], right)
            case "call", [asked] if node.value in ("known", "has") and (words := self.if_any(asked, is_true)):
                return words
        if (declared := self.declared(node)) and declared[1] == FLAG:
            return filled(declared[0].says, self._arguments(node), is_true)
        return f"{self.value(node)} is {'on' if is_true else 'off'}"

    def _part(self, node: Node, is_true: bool = True) -> str:
        words = self.clause(node, is_true)
        return f"({words})" if _has_parts(node) else words

    def _joined(self, parts: list[str], is_and: bool) -> str:
        return (", and " if is_and else ", or ").join(dict.fromkeys(parts))

    def _comparison(self, left: Node, sign: str, right: Node) -> str:
        unit = most_telling([self.unit(left), self.unit(right)])
        if sign in ("==", "!=") and right.kind == "flag":
            return self.clause(left, right.value == (sign == "=="))
        if right.kind in ("number", "text"):
            asked = _ASKS_IF_ANY.get((sign, right.value or 0)) if unit == "count" or not right.value else None
            if asked is not None and (words := self.if_any(left, asked)):
                return words
        declared = self.declared(left)
        kind = declared[1] if declared else ""
        named = "item" if right.kind == "name" and sign in ("==", "!=") else ""  # any kind of id is said alike
        subject, other = self.value(left, unit, named), self.value(right, unit, kind or named)
        if declared and declared[0].compared and right.kind == "number":
            return filled(declared[0].compared, [*self._arguments(left), f"{COMPARED[sign]} {other}"])
        return f"{subject} is {other}" if sign == "==" else f"{subject} is {COMPARED[sign]} {other}"

    def if_any(self, node: Node, is_true: bool) -> str:
        """That it is not zero or empty, if there are special words for that."""
        items = node.children[0] if node.kind == "call" and node.value == "size" and node.children else node
        if self._is_list(items):
            entry = self.entry(items)[0]
            return f"there is {with_article(entry)}" if is_true else f"there is no {entry}"
        if (declared := self.declared(node)) and declared[0].if_any:
            self.value(node)
            return filled(declared[0].if_any, self._arguments(node), is_true)
        return ""

    def _is_list(self, node: Node) -> bool:
        declared = self.declared(node)
        return node.kind == "filter" or bool(declared and declared[1].startswith(LIST))

    def entry(self, items: Node, is_one: bool = True) -> tuple[str, str]:
        """What one entry of a list is called, or several, and what one is called for short."""
        if items.kind == "filter":
            entry, short = self.entry(items.children[0], is_one)
            said = self._with(items.value, f"the {short}", items.children[1])
            if said.startswith(f"the {short} is ") and said.count(f"the {short}") == 1:
                return f"{entry} that {'is' if is_one else 'are'} {said.removeprefix(f'the {short} is ')}", short
            return f"{entry} (counting only where {said})", short
        if (declared := self.declared(items)) and declared[1].startswith(LIST):
            says, arguments = declared[0].says, self._arguments(items)
            return filled(says, arguments, is_one), filled(head_of(says), arguments)
        return f"{'entry' if is_one else 'entries'} of {self.value(items)}", "entry"

    def _with(self, variable: str, words: str, body: Node, is_true: bool = True) -> str:
        outer, self.bound = self.bound, {**self.bound, variable: words}
        said = self.clause(body, is_true) if self.is_flag(body) else self.value(body)
        self.bound = outer
        return said

    def _quantified(self, node: Node, items: Node, body: Node, is_true: bool) -> str:
        is_simple = not _has_parts(body) and body.kind not in ("!", "!=")
        if _is_spelt_out(node):
            bodies = tuple(_with_name(body, node.value, each) for each in items.children)
            joined = Node("&&" if node.kind == "all" else "||", 0, 0, None, bodies)
            return self.clause(joined if len(bodies) > 1 else bodies[0], is_true)
        if items.kind == "list" and node.kind == "exists" and is_simple and is_true:
            return self._with(node.value, self._entries(items, "or"), body)
        entry, short = self.entry(items)
        if node.kind == "exists_one":
            said = self._with(node.value, f"that {short}", body)
            return f"there {'is' if is_true else 'is not'} exactly one {entry} for which {said}"
        if node.kind == "all" and is_true:
            return f"for every {entry}, {self._with(node.value, f'that {short}', body)}"
        mark = f"…\0{node.value}\0"  # stands for the entry, which is "some enemy" first and "that enemy" after
        said = self._with(node.value, mark, body, node.kind == "exists")
        is_none = node.kind == "exists" and not is_true
        if mark not in said or (is_none and not is_simple):
            said = f"there is {f'no {entry}' if is_none else with_article(entry)} for which {said}"
        else:
            said = said.replace(mark, f"{'no' if is_none else 'some'} {entry}", 1)
        return said.replace(mark, f"that {short}")

    def finding(self, node: Node, text: str) -> str:
        """That it gives this text, if there are special words for that."""
        declared = self.declared(node)
        return filled(declared[0].found, [*self._arguments(node), spaced(text)]) if declared else ""

    def stand_ins(self) -> set[str]:
        """The variables that say less than their values do, as "the job" does."""
        parts, names = [self.root], set()
        for node in parts:
            parts += node.children
            takes = declared[2] if (declared := self.declared(node)) else ()
            given = zip(node.children, takes, strict=False)
            names |= {each.value for each, kind in given if each.kind == "name" and kind in ("interaction", "item")}
        return names & {*self.variables}

    def _arguments(self, node: Node) -> list[str]:
        declared = self.declared(node)
        assert declared
        if node.kind == "family":
            return [spaced(node.children[0].value)]
        unit = self.unit(node) if declared[0].unit == "as given" else ""
        said = [self.value(each, unit, kind) for each, kind in zip(node.children, declared[2], strict=False)]
        function = self._vocabulary.functions.get(node.value)
        return [*map(spaced, said)] if function and function.words else said  # its texts are ids of its own

    def _entries(self, items: Node, joiner: str, kind: str = "item") -> str:
        return _listed([self.value(each, kind=kind) for each in items.children], joiner) or "nothing"

    def value(self, node: Node, like: Unit = "", kind: str = "") -> str:
        """`like` is the unit of what it is compared with, and `kind` the type that is wanted of it."""
        unit = most_telling([self.unit(node), like])
        words = self._value(node, unit, kind)
        self.mentions.setdefault(key_of(node), Mention(node, words, unit))
        return words

    def _value(self, node: Node, unit: Unit, kind: str) -> str:
        match node.kind, node.children:
            case "number", _:
                return amount(node.value, unit)
            case "text", _:
                text = spaced(node.value) if node.value.isidentifier() else node.value  # it may be a phrase's name
                return f"“{text}”" if text else "empty"
            case "flag", _:
                return "true" if node.value else "false"
            case "name", _:
                return self._name(node.value, kind)
            case "list", _:
                return self._entries(node, "and", kind.removeprefix("list of ") or "item")
            case "negate", [inner]:
                return f"minus {self._operand(inner, unit)}"
            case "+" | "-", [left, right]:
                return f"{self.value(left, unit)} {ARITHMETIC[node.kind]} {self._operand(right, unit)}"
            case "*", [left, right] if right.kind == "number" and self.unit(right) == "share":
                return f"{self.value(right)} of {self._operand(left)}"
            case "*", [left, right] if right.kind == "number":
                return f"{self.value(right)} times {self._operand(left)}"
            case "*" | "/", [left, right]:
                divisor = f"({self.value(right)})" if right.kind in ("*", "/") else self._operand(right)
                return f"{self._operand(left)} {ARITHMETIC[node.kind]} {divisor}"
            case "%", [left, right]:
                return f"the remainder of {self._operand(left, unit)} divided by {self._operand(right, unit)}"
            case "?", [test, yes, no]:
                yes_words, no_words = self.value(yes, unit, kind), self.value(no, unit, kind)
                return f"({yes_words} if {self.clause(test)}, and otherwise {no_words})"
            case "call", [items] if node.value == "size":
                if self._is_list(items):
                    return f"the number of {self.entry(items, is_one=False)[0]}"
                return f"the length of {self.value(items)}"
            case "index", [memory, person] if memory.kind == "family":
                return f"{self.value(memory)} of {self.value(person, kind='thing')}"
            case "index", [items, position] if self._is_list(items) and position.kind == "number":
                entry = self.entry(items)[0]
                return f"{entry} number {position.value + 1:g}" if position.value else f"the first {entry}"
            case "index", [items, position]:
                return f"the entry for {self.value(position)} in {self.value(items)}"
            case "field", [owner]:
                return f"the “{spaced(node.value)}” of {self.value(owner)}"
            case "map", [items, *tests, body] if node.value:
                entry, short = self.entry(items)
                said = [self._with(node.value, f"that {short}", each) for each in (body, *tests)]
                return f"(for each {entry}, {' if '.join(said)})"
            case "map", parts:
                pairs = zip(parts[::2], parts[1::2], strict=True)
                return f"the table ({', '.join(f'{self.value(key)} gives {self.value(each)}' for key, each in pairs)})"
        if self._is_list(node):
            return f"the {self.entry(node, is_one=False)[0]}"
        if self.is_flag(node):
            return f"whether {self._part(node)}"
        if declared := self.declared(node):
            is_a_name = any(each in ID_TYPES for each in kind.split("|"))
            return filled((is_a_name and declared[0].named) or declared[0].says, self._arguments(node))
        given = _listed([self.value(each) for each in node.children], "and")  # a function that has since gone
        return f"the “{spaced(str(node.value))}”" + (f" of {given}" if given else "")

    def _operand(self, node: Node, like: Unit = "") -> str:
        words = self.value(node, like)
        return f"({words})" if node.kind in ("+", "-") else words

    def _name(self, name: str, kind: str) -> str:
        if name in self.bound:
            return self.bound[name]
        if name in OF_A_CHOICE:
            return OF_A_CHOICE[name].says
        kinds = kind.split("|")
        if name not in self.variables and any(each in ID_TYPES for each in kinds):
            return f"“{spaced(name)}”" if kinds[0] in _QUOTED_KINDS else spaced(name)
        return f"the {spaced(name)}" if kind not in ("", "number", "text") else f"the value “{spaced(name)}”"


def _is_spelt_out(test: Node) -> bool:
    """The checker repeats a test for each of a list of bare names, and a plan must be said just as its text is."""
    items = test.children[0]
    is_of_names = items.kind == "list" and {each.kind for each in items.children} == {"name"}
    return is_of_names and test.kind != "exists_one"


def _with_name(node: Node, variable: str, name: Node) -> Node:
    if node.kind == "name" and node.value == variable:
        return name
    return node._replace(children=tuple(_with_name(each, variable, name) for each in node.children))


def _has_parts(node: Node) -> bool:
    """Whether its words need brackets among other clauses."""
    if node.kind == "!":
        return _has_parts(node.children[0])
    if node.kind in ("exists", "all", "exists_one"):
        return _has_parts(node.children[-1]) or (_is_spelt_out(node) and len(node.children[0].children) > 1)
    return node.kind in ("&&", "||", "?")


def most_telling(units: list[Unit]) -> Unit:
    """A price times a count is gold, and a share of a weight is a weight."""
    vague = ("share", "count", "plain", "")
    return min(units, key=lambda unit: vague.index(unit) if unit in vague else -1, default="")
