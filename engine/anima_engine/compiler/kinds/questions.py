"""Compiles a rule's `ask`, and the `do` and `with` that a rule and an answer both have."""

from anima_engine.base import units
from anima_engine.base.diagnostics import Mistake, Report, did_you_mean
from anima_engine.base.structs import Scalar
from anima_engine.compiler.expressions import compile_expression, expression_at
from anima_engine.compiler.source.nodes import Map, Text, section, text_at, texts_at
from anima_engine.compiler.steps.slots import Reach, Signatures, compile_arguments
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, list_of
from anima_engine.plan.behaviour import Answer, Expression, Question, ShownFact

_SHOWABLE = "|".join((NUMBER, FLAG, TEXT, THING, list_of(THING), "place", "item", "recipe"))
_DEADLINES_MS = (1_000, 600_000)


def compile_deed(
    holder: Map, scope: Scope, signatures: Signatures, reach: Reach, report: Report
) -> dict[str, Expression]:
    """Gives the arguments."""
    if holder.get("do") in signatures:
        reach.calls[holder["do"]] = holder["do"].span
        values = section(holder, "with")
        if "with" not in holder.faulty and not values.faulty:
            with report.catching():
                given = [(key, text_at(values, key), 0, None) for key in values]
                return compile_arguments(holder["do"], given, signatures, scope, reach.mentions)
    return {}


def compile_question(ask: Map, scope: Scope, signatures: Signatures, reach: Reach, report: Report) -> Question:
    written = section(ask, "answers")
    answers = [_answer(name, _spelt_out(written, name, report), scope, signatures, reach, report) for name in written]
    facts = []
    for text in texts_at(ask, "facts"):
        with report.catching():
            value = compile_expression(text, _SHOWABLE, scope, reach.mentions)
            facts.append(ShownFact(value.source.text or "", value))
    deadline_ms = units.duration_ms(ask.get("deadline", "10s"))
    if not _DEADLINES_MS[0] <= deadline_ms <= _DEADLINES_MS[1]:
        report.add(ask.spans["deadline"], "past-limit", "A deadline is from 1s to 10m.", "Write, say, 10s.")
    if "answers" in ask and not written.faulty:
        if len(written) < 2 and not ask.get("offers_ambitions"):
            report.add(ask.key("answers").span, "missing-key", "A question needs two answers or more.", "Add another.")
        elif "default" in ask and ask["default"] not in written:
            advice = did_you_mean(ask["default"], written)
            report.add(ask.spans["default"], "unknown-name", f"`{ask['default']}` is not one of the answers.", advice)
    return Question(
        question=" ".join(ask.get("question", "").split()),
        tier=str(ask.get("tier", "small")),
        facts=facts,
        answers=answers,
        default=str(ask.get("default", "")),
        deadline_ms=deadline_ms,
    )


def _answer(name: Text, answer: Map, scope: Scope, signatures: Signatures, reach: Reach, report: Report) -> Answer:
    arguments = compile_deed(answer, scope, signatures, reach, report)
    when, params = expression_at(answer, "when", FLAG, scope, reach.mentions, report), None
    with report.catching():
        params = _new_params(answer["params"], scope, reach) if "params" in answer else None
    return Answer(str(name), str(answer.get("means", "")), str(answer.get("do", "")), arguments, when, params)


def _new_params(written: Map, scope: Scope, reach: Reach) -> dict[str, Scalar]:
    values = {}
    for name in written:
        type = compile_expression(Text.at(f"params.{name}", name.span, ""), _SHOWABLE, scope, reach.mentions).type
        value = written[name] if type == TEXT else None
        if value is None:
            tree = compile_expression(text_at(written, name), type, scope, reach.mentions).lists
            if not isinstance(value := tree[-1], str | int | float) or tree[0] == "fact":
                message = "This must be a fixed value, not a calculation."
                raise Mistake(written.spans[name], "bad-value", message, "Write, say, 5 or 60%.")
        values[str(name)] = str(value) if isinstance(value, str) else value
    return values


def _spelt_out(answers: Map, name: Text, report: Report) -> Map:
    written = answers[name]
    if isinstance(written, Map):
        if "with" in written and "do" not in {*written, *written.faulty}:
            report.add(written.key("with").span, "missing-key", "`with` means nothing without `do`.", "Add `do:`.")
        return written
    return Map(answers.spans[name]).changed({"do": written})
