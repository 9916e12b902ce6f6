"""Follows constructors, properties and a class's own methods, and notes what they set and call."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from tree_sitter import Node

from anima_engine.importing.csharp.classes import Class, Classes, descendants, last_word, part, parts, text
from anima_engine.importing.csharp.expressions import Frame, Instance
from anima_engine.importing.csharp.values import UNKNOWN, Call, Name, New, TypeOf, chance_of, combined, one_of, options

_DEEPEST = 24
_MOST_ROUNDS = 200
_MOST_STEPS = 200_000
_KINDS: dict[str, tuple[type, ...]] = {
    "string": (str, type(None)), "int": (int,), "double": (int, float), "bool": (bool,), "Type": (TypeOf, type(None)),
}  # fmt: skip


class _Returned(Exception):
    pass


class Reader:
    """`known` holds values by their dotted names. The classes in `roots` are the server's machinery, and are not read:
    what is passed to them, and the calls made on them, are the facts."""

    def __init__(self, classes: Classes, known: Mapping[str, Any], roots: Collection[str]) -> None:
        self._classes = classes
        self._known = known
        self._roots = roots
        self._depth = self._steps = 0
        self._statics: dict[tuple[Class, str], Any] = {}

    def build(self, of: Class, arguments: list[Any] | None = None) -> Instance | None:
        """None if no constructor takes such arguments."""
        instance, self._steps = Instance(of), 0
        return instance if self._construct(instance, of, arguments or []) else None

    def calls_in(self, instance: Instance, method: str) -> list[Call]:
        self._steps, first = 0, len(instance.calls)
        self.call(Frame(self, instance, instance.of, {}), method, [], instance.of.node)
        return instance.calls[first:]

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def _line_of(self, of: Class | None) -> Iterator[Class]:
        for _ in range(_DEEPEST):
            if of is None or of.name in self._roots:
                return
            yield of
            of = self._classes.named(of.base, of.outer)

    def _construct(self, instance: Instance, of: Class | None, arguments: list[Any]) -> bool:
        if of is None or of.name in self._roots or self._depth > _DEEPEST:
            instance.passed_on = arguments
            return True
        base = self._classes.named(of.base, of.outer)
        if of.name not in of.members:
            return not arguments and base is not of and self._construct(instance, base, [])
        if not (chosen := self._overload(instance, of, of.name, arguments)):
            return False
        constructor, frame = chosen
        instance.given.update(frame.variables)
        onward = part(constructor, "constructor_initializer")
        with self._deeper():
            passed = frame.arguments(part(onward, "argument_list")) if onward else []
            self._construct(instance, of if onward and onward.children[1].type == "this" else base, passed)
            self._body(frame, constructor)
        return True

    def _overload(self, instance: Instance, of: Class, name: str, arguments: list[Any]) -> tuple[Node, Frame] | None:
        for member in of.members.get(name, ()):
            frame, listed = Frame(self, instance, of, {}), member.child_by_field_name("parameters")
            if listed is None:
                continue
            fixed = [each for each in parts(listed) if each.type == "parameter"]
            rest = listed.child_by_field_name("name")  # after `params`
            fits = bool(rest) or len(arguments) <= len(fixed)
            for place, parameter in enumerate(fixed):
                is_given, has_default = place < len(arguments), any(each.type == "=" for each in parameter.children)
                value = arguments[place] if is_given else frame.value(parts(parameter)[-1] if has_default else None)
                fits &= (is_given or has_default) and _suits(value, last_word(parameter.child_by_field_name("type")))
                frame.variables[text(parameter.child_by_field_name("name"))] = value
            if fits:
                frame.variables.update({text(rest): arguments[len(fixed) :]} if rest else {})
                return member, frame
        return None

    def call(self, frame: Frame, name: str, arguments: list[Any], node: Node) -> Any:
        line = self._line_of(frame.within if name.startswith("base.") else frame.instance.of)
        for of in list(line)[name.startswith("base.") :] if self._depth <= _DEEPEST else ():
            if chosen := self._overload(frame.instance, of, name.removeprefix("base."), arguments):
                return self._body(replace(chosen[1], chance=frame.chance), chosen[0])
        return UNKNOWN

    def read(self, instance: Instance, name: str, within: Class | None = None) -> Any:
        if name in instance.fields or name in self._known:
            return instance.fields.get(name, self._known.get(name))
        owners = *self._line_of(instance.of), *filter(None, [within and within.outer])
        for of in owners if self._depth <= _DEEPEST else ():
            for member in of.members.get(name, ())[:1]:
                return self._held_by(Frame(self, instance, of, {}), member)
        return UNKNOWN

    def _held_by(self, frame: Frame, member: Node) -> Any:
        for accessor in parts(part(member, "accessor_list")):
            if accessor.child_by_field_name("body"):
                return self._body(frame, accessor)
        if member.type == "variable_declarator" and len(parts(member)) == 1:
            return 0 if text(member.parent).startswith("int ") else UNKNOWN
        written = parts(member)[-1] if member.type == "variable_declarator" else member.child_by_field_name("value")
        with self._deeper():
            value = frame.value(written)
        holder = member.parent if member.type == "variable_declarator" and member.parent else member
        is_untyped = isinstance(value, New) and not value.name
        return New(last_word(holder.child_by_field_name("type")), value.arguments) if is_untyped else value

    def read_static(self, owner: str, name: str, within: Class) -> Any:
        if (dotted := f"{owner}.{name}") in self._known:
            return self._known[dotted]
        of = self._classes.named(owner, within)
        if of is None or of.node.type == "enum_declaration" or name not in of.members:
            return Name(owner, name)
        if (of, name) not in self._statics:
            self._statics[of, name] = UNKNOWN  # should it refer to itself
            self._statics[of, name] = self._held_by(Frame(self, Instance(of), of, {}), of.members[name][0])
        return self._statics[of, name]

    def number_of(self, name: Name, within: Class) -> Any:
        number: Any = -1
        of, frame = self._classes.named(name.owner, within), Frame(self, Instance(within), within, {})
        for member, (node, *_) in of.members.items() if of else ():
            written = node.child_by_field_name("value")
            number = frame.value(written) if written else combined(lambda it: it + 1, number)
            if member == name.member:
                return number
        return UNKNOWN

    def _body(self, frame: Frame, member: Node) -> Any:
        body, maybe = member.child_by_field_name("body"), list[Any]()
        with self._deeper(), suppress(_Returned):
            if body and body.type == "arrow_expression_clause":
                return frame.value(body)
            for each in parts(body):
                self._statement(frame, each, maybe, frame.chance)
        return one_of(maybe) if maybe else None

    def _statement(self, frame: Frame, node: Node, returned: list[Any], sure: float | None) -> None:
        """`sure` is the chance with which the method itself was entered."""
        inner, self._steps = parts(node), self._steps + 1

        def follow(steps: list[Node], chance: float | None = 1) -> None:
            if chance != 0 and self._steps < _MOST_STEPS:
                overall = None if chance is None or frame.chance is None else frame.chance * chance
                for each in steps:
                    self._statement(replace(frame, chance=overall), each, returned, sure)

        match node.type:
            case "block":
                follow(inner)
            case "expression_statement":
                frame.value(inner[0] if inner else None)
            case "local_declaration_statement" | "variable_declaration":
                for name, *written in map(parts, descendants(node, "variable_declarator")):
                    frame.variables[text(name)] = frame.value(written[-1] if written else None)
            case "return_statement":
                returned.append(frame.value(inner[0]) if inner else None)
                if frame.chance == sure:
                    raise _Returned
            case "if_statement":
                chance = chance_of(frame.value(inner[0]))
                follow(inner[1:2], chance)
                follow(inner[2:], None if chance is None else 1 - chance)
            case "switch_statement":
                for steps, chance in _cases(frame, inner):
                    follow(steps, chance)
            case "for_statement":
                follow(node.children_by_field_name("initializer"))
                for _ in range(_MOST_ROUNDS):
                    goes_on = frame.value(node.child_by_field_name("condition"))
                    follow(inner[-1:], 1 if goes_on is True else 0 if goes_on is False else None)
                    if goes_on is not True:
                        break
                    for each in node.children_by_field_name("update"):
                        frame.value(each)
            case "foreach_statement":
                listed = frame.value(node.child_by_field_name("right"))
                for each in listed if isinstance(listed, list) else [UNKNOWN]:
                    frame.variables[text(node.child_by_field_name("left"))] = each
                    follow(inner[-1:], None if each is UNKNOWN else 1)


def _suits(value: Any, kind: str) -> bool:
    if kind == "Serial" or value is UNKNOWN:
        return kind != "Serial"
    given = type(options(value)[0])
    if kind in _KINDS:
        return given in _KINDS[kind]
    return given not in (int, float, bool, str) or not kind[:1].isupper() or kind == "TextDefinition"


def _cases(frame: Frame, switch: list[Node]) -> Iterator[tuple[list[Node], float | None]]:
    """The steps of each, with the chance that it is taken."""
    subject = frame.value(switch[0])
    labels = list[Any]()
    sections = list[tuple[list[Any], list[Node]]]()
    for section in parts(switch[1]):
        steps = [each for each in parts(section) if each.type.endswith("_statement") or each.type == "block"]
        labels += [frame.value(each) for each in parts(section) if each not in steps] or [None]
        if steps:
            sections.append((labels, steps))
            labels = []
    named = [label for labels, _ in sections for label in labels]
    for labels, steps in sections:
        taken = [each in labels or (None in labels and each not in named) for each in options(subject)]
        yield steps, None if subject is UNKNOWN else sum(taken) / len(taken)
