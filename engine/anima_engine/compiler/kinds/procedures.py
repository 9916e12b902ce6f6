"""Compiles procedures: their steps, and who calls whom."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from anima_engine.agent.core.interpreter.interpreter import MYSELF
from anima_engine.agent.core.interpreter.verb_spec import VerbSpec
from anima_engine.base import limits
from anima_engine.base.diagnostics import Mistake, Report, Span
from anima_engine.base.structs import to_json
from anima_engine.compiler.expressions import expression_at
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.source.nodes import Map, Seq, Text, section
from anima_engine.compiler.source.overlay import UNREADABLE
from anima_engine.compiler.source.yaml_mistakes import unquoted_speech
from anima_engine.compiler.steps.answers import check_answers
from anima_engine.compiler.steps.parser import parse_sentence
from anima_engine.compiler.steps.slots import Reach, Signatures, SlotCompiler, require_free_name
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import BROKEN, FLAG, NUMBER, TEXT, THING
from anima_engine.plan.behaviour import ANSWER, ANSWER_AS_TYPED, Outcome, Procedure, Source, Step
from anima_engine.plan.scenario import PLAYERS_STEPS

_PROGRESS = f"{NUMBER}|{FLAG}|{TEXT}"
OR_ELSE = re.compile(r",?\s+or else$")
_ELSE_IF = re.compile(r"else\s+if\b")
_LAST_NAME = re.compile(r"\bas\s+(\w+)(?:,?\s+or else)?$")


def signature(document: Map) -> dict[str, str] | None:
    takes = section(document, "takes")
    if takes.faulty or document.faulty & {UNREADABLE, "takes"}:
        return None
    return {str(name): str(type) for name, type in takes.items()}


def compile_procedure(
    id: str, document: Map, scope: Scope, catalogue: Catalogue, signatures: Signatures, report: Report
) -> tuple[Procedure, Reach]:
    compiler = ProcedureCompiler(id, catalogue, signatures, report)
    return compiler.compile(document, scope), compiler.reach


class ProcedureCompiler:
    def __init__(self, id: str, catalogue: Catalogue, signatures: Signatures, report: Report) -> None:
        self._id, self._catalogue = id, catalogue
        self._signatures, self._report = signatures, report
        self.reach = Reach()

    def compile(self, document: Map, scope: Scope) -> Procedure:
        takes, source = self._signatures[self._id], Source.at(document.span)
        if takes is None:
            return Procedure({}, None, None, [], source)
        for name in section(document, "takes"):
            with self._report.catching():
                require_free_name(name, scope)
        scope = scope.with_variables(takes)
        needs = expression_at(document, "needs", FLAG, scope, self.reach.mentions, self._report)
        progress = expression_at(document, "progress", _PROGRESS, scope, self.reach.mentions, self._report)
        written = document.get("steps", Seq(document.span))
        steps = self._steps(written, written.span, scope.with_variables({MYSELF: THING}))
        return Procedure(dict(takes), needs, progress, steps, source)

    def _steps(self, written: Any, span: Span, scope: Scope) -> list[Step]:
        """A list of steps, or a single one."""
        steps: list[Step] = []
        for entry, at in zip(written, written.spans, strict=True) if isinstance(written, Seq) else [(written, span)]:
            step = Step(BROKEN, {}, Source.at(at))
            binds: dict[str, str] = {}
            with self._report.catching():
                text, body, body_span = _sentence_and_body(entry, at)
                if text == "else" or _ELSE_IF.match(text):
                    if not (steps and _lacks_an_else(steps[-1])):
                        advice = "Put it right after an `if` step, with the same indentation."
                        raise Mistake(at, "bad-step", "There is no `if` just before this `else`.", advice)
                    if text == "else":
                        steps[-1] = _with_else(steps[-1], self._steps(body, body_span, scope))
                    else:
                        steps[-1] = _with_else(steps[-1], [self._step(text, body, body_span, scope, {})])
                    continue
                step = self._step(text, body, body_span, scope, binds)
            steps.append(step)
            scope = scope.with_variables(binds) if binds else scope
        return [*map(_as_plain_ifs, steps)]

    def _step(self, text: Text, body: Any, body_span: Span, scope: Scope, binds: dict[str, str]) -> Step:
        """`binds` receives the names that later steps may use, even if this one has a mistake."""
        if named := _LAST_NAME.search(text):
            binds[named[1]] = BROKEN
        or_else = OR_ELSE.search(text)
        step = Step(BROKEN, {}, Source.at(text.span, str(text)))
        spec = None
        with self._report.catching():
            spec, trees = parse_sentence(text, or_else.start() if or_else else len(text))
            slots = SlotCompiler(text, scope, self._catalogue, self._signatures, self.reach)
            step = Step(spec.name, to_json(slots.compile(spec, trees)), step.source)
            step = replace(step, languages=slots.languages or None)
            binds.clear()
            binds.update(slots.binds)
            self._note(spec, step, text)
        if spec is None:
            return step
        if spec.body and or_else:
            raise Mistake(text.span, "bad-step", "This kind of step cannot have `or else`.", "Remove those two words.")
        if body is None and (spec.body or or_else):
            advice = "End this line with `:`, and write what belongs to it on indented lines below."
            raise Mistake(text.span, "bad-step", "This step needs more under it.", advice)
        if body is not None and not (spec.body or or_else):
            raise Mistake(text.span, "bad-step", "Nothing can go under this step.", "Remove the `:` and what follows.")
        if or_else:
            step = replace(step, or_else=self._steps(body, body_span, scope))
        elif spec.body == "steps":
            step = replace(step, steps=self._steps(body, body_span, scope.with_variables(binds)))
            binds.clear()
        elif spec.body == "outcomes":
            step = replace(step, outcomes=self._outcomes(body, body_span, scope))
        elif spec.body == "answers":
            step = replace(step, outcomes=self._answers(body, body_span, scope))
        return step

    def _note(self, spec: VerbSpec, step: Step, text: Text) -> None:
        if spec.traits.is_for_players and self._id != PLAYERS_STEPS:
            advice = "Write it in a scenario, under `players`. A character has other steps for this."
            raise Mistake(text.span, "bad-step", f"`{spec.usage}` is only for scripted players.", advice)
        self.reach.moves = self.reach.moves or spec.traits.moves
        other = step.slots.get("procedure")
        if other and any(slot.kind == "arguments" for slot in spec.slots):
            self.reach.calls.setdefault(other, text.span)
        elif other:
            self.reach.suggests.add(other)
            if other != self._id and self._signatures[other]:
                message = f"`{other}` must be given values, and `suggest` cannot give any."
                advice = f"Suggest a procedure that does `do {other} with ...`."
                raise Mistake(text.span, "wrong-arguments", message, advice)

    def _outcomes(self, body: Any, span: Span, scope: Scope) -> list[Outcome]:
        if not isinstance(body, Map) or not body:
            advice = "Write one line for each message, as `MESSAGE: step`, with no `-`. "
            advice += "Indent them further than the word `wait`."
            raise Mistake(span, "bad-step", "These are not messages to wait for.", advice)
        for message in body:
            with self._report.catching():
                self._catalogue.require("message", message)
        return self._branches(body, scope)

    def _answers(self, body: Any, span: Span, scope: Scope) -> list[Outcome]:
        check_answers(body, span)
        return self._branches(body, scope.with_variables({ANSWER: TEXT, ANSWER_AS_TYPED: TEXT}))

    def _branches(self, body: Map, scope: Scope) -> list[Outcome]:
        return [
            Outcome(str(key), [] if steps in (None, []) else self._steps(steps, body.spans[key], scope))
            for key, steps in body.items()
        ]


def _next_in_chain(step: Step) -> Step | None:
    """Its `else if`. One that has a mistake may be that."""
    below = step.otherwise or []
    return below[0] if len(below) == 1 and below[0].verb in ("else_if", BROKEN) else None


def _lacks_an_else(step: Step) -> bool:
    if following := _next_in_chain(step):
        return _lacks_an_else(following)
    return step.verb in ("if", "else_if", BROKEN) and step.otherwise is None


def _with_else(step: Step, steps: list[Step], depth: int = 0) -> Step:
    if depth > limits.NESTING:
        message = f"This `if` has more than the limit of {limits.NESTING} `else if` steps."
        raise Mistake(step.source.span, "past-limit", message, "Move the rest to a procedure of their own.")
    following = _next_in_chain(step)
    return replace(step, otherwise=[_with_else(following, steps, depth + 1)] if following else steps)


def _as_plain_ifs(step: Step) -> Step:
    """In a plan, an `else if` is an `if` under an `else`."""
    if following := _next_in_chain(step):
        step = replace(step, otherwise=[_as_plain_ifs(following)])
    return replace(step, verb="if") if step.verb == "else_if" else step


def _sentence_and_body(entry: Any, span: Span) -> tuple[Text, Any, Span]:
    if isinstance(entry, Text):
        for below, line in enumerate(entry.raw.split("\n") if entry.raw[:1] not in "|>'\"" else ()):
            if below and line.lstrip().startswith("- "):
                if line.index("-") == (dash := span.column - 3) + 1 and dash % 2:  # people indent by twos
                    message = "This is indented less than the step below it."
                    raise Mistake(span, "bad-step", message, "Put one more space before its dash.")
                advice = "Line it up with that step, or end that step with `:` if this belongs under it."
                place = Span(span.file, span.line + below, line.index("-") + 1)
                raise Mistake(place, "bad-step", "This is indented further than the step above it.", advice)
        return entry, None, span
    if not isinstance(entry, Map) or not entry:
        raise Mistake(span, "bad-step", "This is not a step.", "Write one sentence, such as: wait 5s")
    text, *others = entry
    if text.count('"') % 2:
        message = "This step has a `: ` in it, which YAML reads as the end of a key."
        slip = unquoted_speech(text.span, text.ending[0])
        raise slip or Mistake(span, "needs-quotes", message, "Put the whole step in single quotes.")
    if others:
        advice = "If it is a step of its own, start it with `- `. If not, indent it further."
        raise Mistake(others[0].span, "bad-step", "This is lined up with the step above, not under it.", advice)
    return text, None if entry[text] == [] else entry[text], entry.spans[text]


def check_calls(reaches: Mapping[str, Reach], report: Report) -> None:
    """A procedure may not call itself, even by way of others, so that every one of them ends."""
    depths: dict[str, int] = {}

    def depth(id: str, callers: tuple[str, ...]) -> int:
        if id not in depths:
            deepest = 0
            for called, span in reaches[id].calls.items():
                if called in (*callers, id):
                    circle = " -> ".join((*callers, id, called)[(*callers, id).index(called) :])
                    message = f"These procedures would call each other for ever: {circle}."
                    report.add(span, "circular-call", message, "Use `suggest` or `repeat`.")
                elif (
                    len(callers) >= limits.CALL_DEPTH
                    or len(callers) + (below := depth(called, (*callers, id))) >= limits.CALL_DEPTH
                ):
                    message = f"Procedures call one another past the limit of {limits.CALL_DEPTH} levels."
                    advice = "Move the steps of some of them into the procedure that calls them."
                    report.add(span, "past-limit", message, advice)
                else:
                    deepest = max(deepest, below + 1)
            depths[id] = deepest
        return depths[id]

    for id in reaches:
        depth(id, ())
