"""Compiles what fills each blank of a step."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from anima_engine.agent.core.interpreter.verb_spec import Slot, VerbSpec
from anima_engine.base import patterns
from anima_engine.base.diagnostics import AlreadyReported, Mistake, Span, did_you_mean
from anima_engine.compiler.expressions import Mention, compile_expression
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.source.nodes import Text
from anima_engine.compiler.source.overlay import is_own
from anima_engine.conditions.checker import Scope, advice_on_a_memory
from anima_engine.conditions.vocabulary import BROKEN, FLAG, NUMBER, TEXT, THING, element_of, split_memory
from anima_engine.game.languages.phrasebook import NAMED
from anima_engine.plan.behaviour import Expression
from anima_engine.protocol.commands import LONGEST_SPEECH

_WANTED = {"amount": NUMBER, "duration": NUMBER, "condition": FLAG}
_SPEECH_PART = re.compile(r"\\(.)|\{([^{}]*)\}|([^\\{]+)|\{", re.DOTALL)
_PATTERN = re.compile(r"""(["'])(?:(?!\1)[^{}]|\{[^{}]*\})*\1""")
_READABLE = (NUMBER, TEXT, "item", "recipe")
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
# The arguments of each procedure, with their types. None where a fault hides them.
Signatures = Mapping[str, Mapping[str, str] | None]
Line = list[str | Expression]
# What fills a blank: a name, a value, a procedure's arguments, or the variants of a spoken line.
Blank = str | Expression | dict[str, Expression] | list[Line]


@dataclass
class Reach:
    """What a rule or a procedure depends on."""

    mentions: list[Mention] = field(default_factory=list)
    calls: dict[str, Span] = field(default_factory=dict)
    suggests: set[str] = field(default_factory=set)
    moves: bool = False


def compile_arguments(
    procedure: Text,
    given: Iterable[tuple[Text, Text, int, int | None]],
    signatures: Signatures,
    scope: Scope,
    mentions: list[Mention],
) -> dict[str, Expression]:
    """Each given argument is its name, then a text and the part of it that is the value."""
    takes = signatures[procedure]
    if takes is None:
        raise AlreadyReported
    arguments = {}
    for name, text, start, end in given:
        if name not in takes:
            advice = did_you_mean(name, takes, "" if takes else "That procedure takes no values, so remove this.")
            raise Mistake(name.span, "wrong-arguments", f"`{procedure}` takes no `{name}`.", advice)
        arguments[str(name)] = compile_expression(text, takes[name], scope, mentions, start, end)
    if missing := [name for name in takes if name not in arguments]:
        advice = f"In a rule add `with: {{{missing[0]}: ...}}`; in a step, `with ... as {missing[0]}`."
        raise Mistake(procedure.span, "wrong-arguments", f"`{procedure}` must be given `{missing[0]}`.", advice)
    return arguments


def memory_type(name: Text, scope: Scope, mentions: list[Mention], has_a_key: bool = False) -> str:
    """Of the value that is put in it."""
    declared = scope.declared["memory"]
    if declared.get(name) == BROKEN or (name not in declared and "memory" in scope.uncertain):
        raise AlreadyReported
    if name not in declared:
        advice = advice_on_a_memory(name, declared)
        raise Mistake(name.span, "unknown-name", f"There is no memory called `{name}`.", advice)
    mentions.append(Mention("memory", name, declared[name], name.span))
    held, key = split_memory(declared[name])
    if key and not has_a_key:
        each, whose = ("person", "guest") if key == THING else ("text", "guest.name")
        advice = f"Say whose it is, as in `remember ... as {name} of {whose}` or `forget {name} of {whose}`."
        raise Mistake(name.span, "wrong-type", f"`{name}` is kept for each {each}.", advice)
    if has_a_key and not key:
        advice = "To keep it for each person, add `per: person` where it is declared."
        raise Mistake(name.span, "wrong-type", f"`{name}` holds only one value.", advice)
    return held


class SlotCompiler:
    """For one sentence. `binds` is the name that it gives to something, with the type."""

    def __init__(self, text: Text, scope: Scope, catalogue: Catalogue, signatures: Signatures, reach: Reach) -> None:
        self._text, self._scope = text, scope
        self._catalogue = catalogue
        self._signatures, self._reach = signatures, reach
        self.binds: dict[str, str] = {}
        self.languages: list[str] = []  # of each line, if it says a phrase

    def compile(self, spec: VerbSpec, trees: list[Any]) -> dict[str, Blank]:
        blanks = {slot.name: tree for slot, tree in zip(spec.slots, trees, strict=False)}
        filled: dict[str, Blank] = {}
        for slot in spec.slots:
            if slot.kind == "arguments":
                filled[slot.name] = self._arguments(self.word(blanks["procedure"]), blanks[slot.name])
            elif blanks[slot.name] is not None:
                filled[slot.name] = self._fill(slot, blanks, filled)
        return filled

    def word(self, tree: Any) -> Text:
        token = tree.children[-1]
        return Text.at(str(token), self._text.locate(token.start_pos))

    def _fill(self, slot: Slot, blanks: Mapping[str, Any], filled: Mapping[str, Blank]) -> Blank:
        tree = blanks[slot.name]
        if slot.kind == "speech":
            return self._speech(tree.children)
        if slot.kind == "memory":
            self._memory_type(blanks)
            return str(self.word(tree))
        if slot.is_word:
            return self._name(slot, self.word(tree), filled)
        wanted = _WANTED.get(slot.kind, slot.kind)
        if slot.kind == "value":
            wanted = self._memory_type(blanks)
        elif slot.name == "person" and "memory" in filled:
            wanted = split_memory(self._scope.declared["memory"][str(filled["memory"])])[1]
        start, end = _extent(tree)
        if slot.kind == "duration" and (bare := re.fullmatch(r"([0-9.]+)(?:\s+([smh])[a-z]*)?", self._text[start:end])):
            advice = f"Write the unit right after the number: {bare[1]}{bare[2] or 's'}. The units are ms, s, m and h."
            raise Mistake(self._text.locate(start), "bad-value", "This is not a duration.", advice)
        if slot.kind == "pattern":
            return self._pattern(start, end)
        return self._expression(wanted, start, end)

    def _pattern(self, start: int, end: int) -> Expression:
        written, at = self._text[start:end], self._text.locate(start)
        if not _PATTERN.fullmatch(written) or not re.search(r"\w", written):
            advice = 'Put them in quotes, with a name in curly brackets for each value: "durability {now} / {most}"'
            raise Mistake(at, "bad-step", "These are not words to look for.", advice)
        blanks = patterns.blanks_in(written)
        for name, type in blanks:
            if type not in _READABLE:
                advice = did_you_mean(type, _READABLE, f"After `as`, write one of: {', '.join(_READABLE)}.")
                raise Mistake(at, "bad-step", f"A blank cannot be read as `{type}`.", advice)
            if name in self.binds:
                raise Mistake(at, "repeated-name", f"Two blanks are called `{name}`.", "Pick another name.")
            self._name(Slot(name, f"new {type}", False), Text.at(name, at), {})
        if len(blanks) > patterns.MOST_BLANKS or sum(it.kind != NUMBER for it in blanks) > patterns.MOST_WORDY_BLANKS:
            message = f"The limit is {patterns.MOST_BLANKS} blanks, of which {patterns.MOST_WORDY_BLANKS} may be words."
            raise Mistake(at, "past-limit", message, "Split it over two steps.")
        return self._expression(TEXT, start, end)

    def _memory_type(self, blanks: Mapping[str, Any]) -> str:
        has_a_key = blanks.get("person") is not None
        return memory_type(self.word(blanks["memory"]), self._scope, self._reach.mentions, has_a_key)

    def _expression(self, wanted: str, start: int, end: int) -> Expression:
        return compile_expression(self._text, wanted, self._scope, self._reach.mentions, start, end)

    def _name(self, slot: Slot, word: Text, filled: Mapping[str, Blank]) -> str:
        if slot.kind == "procedure":
            self._catalogue.require("procedure", word)
        elif not _NAME.fullmatch(word):
            raise Mistake(word.span, "bad-name", f"`{word}` cannot be a name.", "Use letters, digits and underscores.")
        elif slot.kind.startswith("new "):
            require_free_name(word, self._scope)
            type = slot.kind.removeprefix("new ")
            if type == "element":
                listed = next(each for each in filled.values() if isinstance(each, Expression))
                type = element_of(listed.type) or THING
            if self._scope.variables.get(word, type) not in (type, BROKEN):
                message = f"`{word}` already means something else."
                raise Mistake(word.span, "repeated-name", message, "Pick another name.")
            self.binds[word] = type
        return str(word)

    def _arguments(self, procedure: Text, tree: Any) -> dict[str, Expression]:
        pairs = [child for child in tree.children if hasattr(child, "children")] if tree else []
        given = [(self.word(pair), self._text, *_extent(pair.children[0])) for pair in pairs]
        return compile_arguments(procedure, given, self._signatures, self._scope, self._reach.mentions)

    def _speech(self, tokens: Iterable[Any]) -> list[Line]:
        lines = [each for token in tokens for each in self._variants(token.start_pos + 1, token.end_pos - 1)]
        if any(language for language, _ in lines):
            self.languages = [language for language, _ in lines]
        return [line for _, line in lines]

    def _variants(self, start: int, end: int) -> Iterator[tuple[str, Line]]:
        """With their languages. A phrase's blanks are compiled as if they stood in the step."""
        named, at = NAMED.fullmatch(self._text, start, end), self._text.locate(start - 1)
        if not named or not (phrase := self._catalogue.phrase(named[1], at)):
            yield "", self._line(self._text, start, end, at)
            return
        for language, line in phrase:
            try:
                yield language, self._line(line, 0, len(line), line.span)
            except Mistake as mistake:
                if is_own(line.span.file):
                    raise
                message = f"The phrase `{named[1]}` cannot be said here. {mistake.diagnostic.message}"
                raise Mistake(at, "unknown-name", message, f"Its blanks must mean something here: {line}") from None

    def _line(self, text: Text, start: int, end: int, at: Span) -> Line:
        parts: Line = []
        for part in _SPEECH_PART.finditer(text, start, end):
            if part[2] is not None:
                wanted = f"{TEXT}|{NUMBER}"
                parts.append(compile_expression(text, wanted, self._scope, self._reach.mentions, *part.span(2)))
            elif part[0] == "{":
                advice = "Close it, as in {me.name}, or write \\{ for a plain one."
                raise Mistake(text.locate(part.start()), "bad-step", "This `{` is not closed.", advice)
            else:
                parts.append(part[1] or part[3])
        if sum(len(part) for part in parts if isinstance(part, str)) > LONGEST_SPEECH:
            message = f"The server drops a line of more than {LONGEST_SPEECH} characters."
            raise Mistake(at, "bad-value", message, "Split it over two steps.")
        return parts


def _extent(tree: Any) -> tuple[int, int]:
    return tree.meta.start_pos, tree.meta.end_pos


def require_free_name(name: Text, scope: Scope) -> None:
    if name in ("true", "false", "null", "in", *scope.vocabulary.roots()):
        raise Mistake(name.span, "repeated-name", f"`{name}` has a meaning of its own.", "Pick another name.")
