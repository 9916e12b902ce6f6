"""A procedure's steps as a tree that the page can change, and that tree as text again, comments and all."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any

import yaml
from msgspec import Struct, field
from msgspec.structs import replace

from anima_engine.agent.all_features import VERBS
from anima_engine.agent.core.interpreter.interpreter import MYSELF
from anima_engine.agent.core.interpreter.verb_spec import BLANK, VerbSpec
from anima_engine.base.diagnostics import Mistake, Span
from anima_engine.base.json_type import Json
from anima_engine.base.patterns import blanks_in
from anima_engine.compiler.kinds.procedures import OR_ELSE
from anima_engine.compiler.source.nodes import Text
from anima_engine.compiler.source.yaml_edits import Path, UnsafeEdit, comments_in, edited, inline, values_of
from anima_engine.compiler.source.yaml_loader import LOADER
from anima_engine.compiler.steps.parser import SYNONYMS, parse_sentence
from anima_engine.conditions.vocabulary import TEXT, THING
from anima_engine.plan.behaviour import ANSWER, ANSWER_AS_TYPED

UNFILLED = "___"
ELSE, ELSE_IF = "else", "else_if"
_MISLAID = "These steps are not laid out as steps. Mend them under YAML."
_PART = re.compile(rf"{BLANK.pattern}|[a-z/]+")

# What someone may type to find a step, besides its own words and the synonyms of the first.
_LOOKED_FOR_AS = {
    "take_from": "pay paid payment gold money coin coins charge fee price receive",
    "take_any": "receive borrow repair",
    "give": "gold money coin coins",
    "ask": "question riddle answer choice listen hear",
    "miss": "stop end",
    "fail": "stop end",
    "lead": "guide escort",
}


class Step(Struct):
    """One line. That of an outcome has the message as its `text`, and no verb. Nor has one that cannot be read."""

    text: str = ""
    verb: str = ""
    blanks: dict[str, Any] = field(default_factory=dict)  # speech is a list of lines, and arguments are by name
    or_else: bool = False
    under: list["Step"] = field(default_factory=list)
    is_outcome: bool = False
    is_changed: bool = False  # so `text` is out of date
    is_on_one_line: bool = False  # with the one step under it
    who: str = ""  # in a scene
    joins_the_last: bool = False  # the two are listed under one name
    above: list[str] = field(default_factory=list)  # comments
    beside: str = ""
    path: Path = field(default_factory=list)
    variables: dict[str, str] = field(default_factory=dict)


def verbs() -> dict[str, Json]:
    return {
        name: {
            "usage": spec.usage.rstrip(":"),
            "about": spec.about,
            "also": _also(spec),
            "body": spec.body,
            "is_offered": not spec.traits.is_generated and name != ELSE_IF,  # which is added from its `if`
            "phrases": _phrases(spec),
        }
        for name, spec in VERBS.items()
    }


def _also(spec: VerbSpec) -> str:
    words = (word for start, others in SYNONYMS.items() if f"{spec.syntax} ".startswith(f"{start} ") for word in others)
    return " ".join([*words, *_LOOKED_FOR_AS.get(spec.name, "").split()])


def _phrases(spec: VerbSpec) -> list[Json]:
    """The stretches of its sentence, each of words and blanks, and each needed or not."""
    return [
        {
            "is_optional": stretch.startswith("["),
            "parts": [
                {"name": part[1], "kind": part[2]} if part[1] else {"word": part[0].partition("/")[0]}
                for part in _PART.finditer(stretch)
            ],
        }
        for stretch in re.findall(r"\[[^]]*]|[^[\s][^[]*", spec.syntax)
    ]


def _blank_text(kind: str, value: Any) -> str:
    if kind == "speech":
        return " or ".join('"' + re.sub(r'(\\.)|["\\]', _escaped, each) + '"' for each in value or [""])
    if kind == "pattern":
        return _blank_text("speech", [value or ""])
    if kind == "arguments":
        return ", ".join(f"{each or UNFILLED} as {name}" for name, each in value.items())
    written = " ".join(str(value or UNFILLED).split())
    return f"({written})" if kind == "amount" and re.search(r"[\s(),\[\]]", written) else written


def _escaped(mark: re.Match[str]) -> str:
    return mark[1] or f"\\{mark[0]}"


def sentence(step: Step) -> str:
    if not step.is_changed or step.verb not in VERBS:
        return step.text
    words = []
    for phrase in _phrases(VERBS[step.verb]):
        names = [part["name"] for part in phrase["parts"] if "name" in part]
        if not phrase["is_optional"] or all(step.blanks.get(name) not in (None, {}) for name in names):
            parts = phrase["parts"]
            words += [each.get("word") or _blank_text(each["kind"], step.blanks.get(each["name"])) for each in parts]
    return " ".join(words) + (" or else" if step.or_else else "")


def _understand(step: Step) -> None:
    text = step.text

    def within(tree: Any) -> str:
        return text[tree.meta.start_pos : tree.meta.end_pos].replace(UNFILLED, "")

    or_else = OR_ELSE.search(text)
    with suppress(Mistake):
        spec, trees = parse_sentence(Text.at(text, Span("")), or_else.start() if or_else else len(text))
        step.verb, step.or_else = spec.name, bool(or_else)
        for slot, tree in ((slot, tree) for slot, tree in zip(spec.slots, trees, strict=False) if tree is not None):
            if slot.kind == "speech":
                step.blanks[slot.name] = [each[1:-1].replace('\\"', '"') for each in tree.children]
            elif slot.kind == "arguments":
                pairs = (each.children for each in tree.children if hasattr(each, "children"))
                step.blanks[slot.name] = {str(name): within(value) for value, name in pairs}
            elif slot.kind == "pattern":
                step.blanks[slot.name] = within(tree).strip("\"'")
            elif slot.kind == "amount":
                step.blanks[slot.name] = re.sub(r"^\((.*)\)$", r"\1", within(tree))
            else:
                step.blanks[slot.name] = within(tree)


def _named_by(step: Step) -> dict[str, str]:
    slots = VERBS[step.verb].slots if step.verb in VERBS else ()
    named = {step.blanks.get(each.name): each.kind[4:] for each in slots if each.kind.startswith("new ")}
    named |= (blank for each in slots if each.kind == "pattern" for blank in blanks_in(step.blanks.get(each.name, "")))
    return {name: THING if type == "element" else type for name, type in named.items() if name}


class _Reader:
    def __init__(self, text: str) -> None:
        self.comments: dict[int, tuple[int, str]] = {}  # by line, with the column
        for found in comments_in(text):
            at = found.start()
            self.comments[text.count("\n", 0, at)] = at - text.rfind("\n", 0, at) - 1, found[0]
        self.line = 0  # the last that has been read

    def _line(self, node: yaml.Node, path: Path, variables: Mapping[str, str]) -> Step:
        if not isinstance(node, yaml.ScalarNode):
            raise UnsafeEdit(_MISLAID)
        step = Step(node.value, path=path, variables=dict(variables))
        step.above = [self.comments[at][1] for at in range(self.line + 1, node.end_mark.line) if at in self.comments]
        if node.end_mark.line > self.line and node.end_mark.line in self.comments:
            column, comment = self.comments[node.end_mark.line]
            step.beside = comment.rjust(len(comment) + column)  # so that it keeps its column
        self.line = max(self.line, node.end_mark.line)
        return step

    def steps(self, node: yaml.Node, path: Path, variables: Mapping[str, str]) -> list[Step]:
        if isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null"):
            return []
        is_list, steps = isinstance(node, yaml.SequenceNode), []
        for index, entry in enumerate(node.value if is_list else [node]):
            has_body = isinstance(entry, yaml.MappingNode) and len(entry.value) == 1
            head, body = entry.value[0] if has_body else (entry, None)
            step = self._line(head, [*path, index] if is_list else path, variables)
            _understand(step)
            step.verb = ELSE if step.text == ELSE else step.verb
            kind = VERBS[step.verb].body if step.verb in VERBS else ""
            has_steps = kind == "steps"
            if isinstance(body, yaml.MappingNode) and kind in ("outcomes", "answers"):
                inner = {**variables, ANSWER: TEXT, ANSWER_AS_TYPED: TEXT} if kind == "answers" else variables
                for message, answer in body.value:
                    step.under.append(outcome := self._line(message, [*step.path, step.text, message.value], variables))
                    outcome.is_outcome = True
                    self._fill(outcome, answer, outcome.path, inner)
            elif body is not None:
                self._fill(step, body, [*step.path, step.text], {**variables, **(_named_by(step) if has_steps else {})})
            variables = variables if has_steps else {**variables, **_named_by(step)}
            steps.append(step)
        return steps

    def script(self, node: yaml.Node, variables: Mapping[str, str]) -> list[Step]:
        """A scene's steps in one list, each with who does it."""
        steps: list[Step] = []
        for index, entry in enumerate(node.value if isinstance(node, yaml.SequenceNode) else [node]):
            if not (isinstance(entry, yaml.MappingNode) and len(entry.value) == 1):
                steps += self.steps(entry, ["steps", index], variables)
                continue
            head = self._line(entry.value[0][0], [], variables)
            if not (own := self.steps(entry.value[0][1], ["steps", index, head.text], variables)):
                raise UnsafeEdit(_MISLAID)
            own[0].above[:0], own[0].beside = head.above, own[0].beside or head.beside
            for step in own:
                step.who, step.joins_the_last = head.text, step is not own[0]
            steps += own
        return steps

    def _fill(self, step: Step, body: yaml.Node, path: Path, variables: Mapping[str, str]) -> None:
        step.is_on_one_line = isinstance(body, yaml.ScalarNode) and bool(body.value)
        step.under = self.steps(body, path, variables)


def _entry(text: str) -> tuple[yaml.Node, yaml.Node] | None:
    try:
        top = yaml.compose(text, LOADER)
    except yaml.YAMLError:
        raise UnsafeEdit(_MISLAID) from None
    return next(((key, value) for key, value in top.value if key.value == "steps"), None) if top else None


def _read(text: str) -> tuple[list[Step], range]:
    """With the lines that they take up, from the word `steps` on."""
    values = values_of(text) or {}
    takes, cast = values.get("takes"), values.get("cast")
    if not (entry := _entry(text)):
        return [], range(0)
    reader, (key, value) = _Reader(text), entry
    reader.line = key.start_mark.line
    if isinstance(cast, list):
        steps = reader.script(value, dict.fromkeys([MYSELF, *filter(None, map(str, cast))], THING))
    else:
        steps = reader.steps(value, ["steps"], {MYSELF: THING, **(takes if isinstance(takes, dict) else {})})
    last = max(reader.line, value.end_mark.line) if getattr(value, "flow_style", False) else reader.line
    return steps, range(key.start_mark.line, last + 1)


def read(text: str) -> list[Step]:
    return _read(text)[0]


def _has_body(step: Step) -> bool:
    is_declared = step.verb in VERBS and bool(VERBS[step.verb].body)
    return bool(step.under) or step.is_outcome or step.or_else or step.verb == ELSE or is_declared


def _lines(steps: list[Step], indent: str) -> Iterator[str]:
    for step in steps:
        line = f"{indent}{'' if step.is_outcome else '- '}{inline(sentence(step))}{':' if _has_body(step) else ''}"
        under, beside = step.under, step.beside
        if step.is_on_one_line and len(under) == 1 and not (_has_body(under[0]) or under[0].above or under[0].beside):
            line, under = f"{line} {inline(sentence(under[0]))}", []
        yield from (indent + each for each in step.above)
        yield f"{line}  ".ljust(beside.index("#")) + beside.strip() if "#" in beside else line
        yield from _lines(under, indent + ("  " if step.is_outcome else "    "))


def _under_names(steps: list[Step]) -> list[Step]:
    """As a scene has them: each below the name of whoever does it."""
    named: list[Step] = []
    for before, step in pairwise([Step(), *steps]):
        if before.who and (step.verb in (ELSE, ELSE_IF) or (step.joins_the_last and step.who == before.who)):
            named[-1].under.append(step)
        elif step.who:
            first = replace(step, above=[], beside="")
            named.append(Step(step.who, under=[first], is_on_one_line=True, above=step.above, beside=step.beside))
        else:
            named.append(step)
    return named


def written(text: str, steps: list[Step]) -> str:
    """The text with these steps in place of its own."""
    if not _entry(text):
        text = edited(text, "set", ["steps"], [])
    lines, place = text.split("\n"), _read(text)[1]
    heading = "  ".join(["steps:" if steps else "steps: []", _Reader(text).comments.get(place.start, (0, ""))[1]])
    after = "\n".join(
        [*lines[: place.start], heading.strip(), *_lines(_under_names(steps), "  "), *lines[place.stop :]]
    )
    with suppress(Mistake):
        if values_of(after) | {"steps": None} == values_of(text) | {"steps": None}:
            return after
    raise UnsafeEdit("The form cannot change these steps safely. Change them under YAML.")
