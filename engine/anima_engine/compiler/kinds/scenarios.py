"""Compiles scenarios. They are no part of the plan: a test changes nothing that a character does."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base import units
from anima_engine.base.diagnostics import Mistake, Report, Span, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.compiler.expressions import compile_expression
from anima_engine.compiler.kinds.days import check_supplies
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import FAMILIES, declared_by, typed_value, types_in
from anima_engine.compiler.source.nodes import Map, Text, section, texts_at
from anima_engine.compiler.source.overlay import Content
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import FLAG, THING, split_memory
from anima_engine.monitoring import scenario_facts
from anima_engine.plan.behaviour import Expression, Profession
from anima_engine.plan.faults import FAULTS

MOMENT_KEYS, TIMED_KEYS = ("rule", "do", "not_rule"), ("always", "sometime", "some_seed", "at_end")
_LONGEST_MS = 48 * 3_600_000


def scope_of(profession: Profession, ids: Mapping[str, Collection[str]]) -> Scope:
    """What the conditions of one profession can name."""
    rules = {*(rule.name for rule in profession.rules), *profession.retired}
    return Scope(VOCABULARY, {**ids, "rule": rules}, types_in(declared_by(profession)))


def compile_scenario(
    document: Map, content: Content, cast: Mapping[str, Profession], catalogue: Catalogue, report: Report
) -> Json:
    """`cast` holds each persona's profession, and must have compiled. This is a Scenario if it has no mistake."""
    scenario: Json = {**catalogue.resolved("scenario", document), "$source": document.span._asdict()}
    if not (profession := cast.get(scenario.get("persona", ""))):
        return {}
    scope = replace(scope_of(profession, catalogue.ids), vocabulary=scenario_facts.VOCABULARY)
    _check_shape(document, report)
    players = [scenario, *scenario.get("others", ())]
    personas = content.documents["persona"]
    sheets = (personas[each["persona"]] for each in players if each.get("persona") in personas)
    named = (*players, *sheets, scenario.get("given", {}))
    check_supplies(document, {each.get(key, "") for each in named for key in ("persona", "name")}, report)
    _check_the_past(section(document, "given"), profession, catalogue, report)
    scenario["faults"] = _faults(scenario.get("faults", {}))
    scenario["given"] = {**scenario.get("given", {}), **_settings(document, scope, catalogue, report)}
    expect = section(document, "expect")
    scenario["expect"] = {
        key: _decision(expect[key], key, scope, catalogue, report) for key in MOMENT_KEYS if key in expect
    }
    scenario["expect"] |= {key: _conditions(expect, key, scope, report) for key in TIMED_KEYS}
    _check_answers(section(section(document, "model"), "answers"), profession, catalogue, report)
    return scenario


def _check_shape(document: Map, report: Report) -> None:
    expect, present = section(document, "expect"), {*document, *document.faulty}
    if "expect" in document and not expect.faulty and not any(value != [] for value in expect.values()):
        advice = "Add `rule:` for a decision, or `lasts:` with `always:`, `sometime:` or `at_end:`."
        report.add(document.key("expect").span, "missing-key", "This scenario expects nothing.", advice)
    timed = [key for key in (*document, *expect) if key in (*TIMED_KEYS, "happenings")]
    if timed and "lasts" not in present:
        message = f"`{timed[0]}` means nothing without `lasts`."
        report.add(timed[0].span, "missing-key", message, "Say how long it runs, as in `lasts: 30m`.")
    lasts_ms = units.duration_ms(document.get("lasts", "48h"))
    if not 1_000 <= lasts_ms <= _LONGEST_MS:
        report.add(document.spans["lasts"], "past-limit", "A scenario lasts from 1s to 48h.", "Write, say, 30m.")
    for happening in document.get("happenings", ()):
        if not happening.faulty and happening.keys() <= {"at", "about"}:
            advice = "Add `attack:`, `give:` or the like."
            report.add(happening.span, "missing-key", "This does not say what happens.", advice)
        elif units.duration_ms(happening.get("at", "0s")) > lasts_ms:
            message = "This would happen after the scenario has ended."
            report.add(happening.spans["at"], "bad-value", message, "Make it earlier, or make `lasts` longer.")


def _check_the_past(given: Map, profession: Profession, catalogue: Catalogue, report: Report) -> None:
    _check_answers(section(given, "answered"), profession, catalogue, report)
    own = [rule.name for rule in profession.rules]
    named = [name for key in ("ran", "chose", "put_off") for name in section(given, key)]
    for name in (*named, *texts_at(given, "pursuing"), *texts_at(section(given, "follows"), "rule")):
        if name in catalogue.ids["rule"] and name not in own:
            report.add(name.span, "unknown-name", f"This persona has no rule called `{name}`.", did_you_mean(name, own))


def _check_answers(answers: Map, profession: Profession, catalogue: Catalogue, report: Report) -> None:
    asking = {rule.name: [each.name for each in rule.ask.answers] for rule in profession.rules if rule.ask}
    for rule, answer in answers.items():
        if rule in asking and answer not in asking[rule]:
            advice = did_you_mean(answer, asking[rule])
            report.add(answer.span, "unknown-name", f"`{answer}` is not one of the answers of `{rule}`.", advice)
        elif rule not in asking and rule in catalogue.ids["rule"]:
            message = f"This persona has no rule `{rule}` that asks a question."
            report.add(rule.span, "unknown-name", message, did_you_mean(rule, asking, "Name a rule with `ask`."))


def _faults(written: Json | str) -> dict[str, int]:
    if isinstance(written, str):
        return {name: units.duration_ms(fault.usual) for name, fault in FAULTS.items()}
    return {name: 0 if value is True else units.duration_ms(value) for name, value in written.items() if value}


def _settings(document: Map, scope: Scope, catalogue: Catalogue, report: Report) -> Json:
    given, players = section(document, "given"), section(document, "players")

    def checked(value: Any, span: Span, type: str) -> Any:
        held, key = split_memory(type)
        if key and isinstance(value, Map):
            return {checked(each, each.span, key): checked(it, value.spans[each], held) for each, it in value.items()}
        if key:
            raise Mistake(span, "wrong-type", "This memory has a `per`.", "Say whose each value is, as in {Ann: 2}.")
        if isinstance(value, Map):
            raise Mistake(span, "wrong-type", "This memory has no `per`.", "Write just one value.")
        if type != THING:
            return typed_value(value, span, type, catalogue)
        if str(value) not in players:
            advice = did_you_mean(str(value), players, "Name one of the scenario's `players`.")
            raise Mistake(span, "unknown-name", f"There is no player called `{value}`.", advice)
        return str(value)

    settings: Json = {family: {} for family in FAMILIES}
    for family in FAMILIES:
        written, types = section(given, family), scope.declared[family]
        for name, value in written.items():
            with report.catching():
                if name not in types:
                    message = f"This persona has no `{family}.{name}`."
                    raise Mistake(name.span, "unknown-name", message, did_you_mean(name, types))
                settings[family][str(name)] = checked(value, written.spans[name], types[name])
    return settings


def _decision(name: Text, key: str, scope: Scope, catalogue: Catalogue, report: Report) -> Json:
    if key != "do" and name in catalogue.ids["rule"] and name not in scope.ids["rule"]:
        message = f"This persona has no rule called `{name}`."
        report.add(name.span, "unknown-name", message, did_you_mean(name, scope.ids["rule"]))
    return {"name": str(name), "$source": name.span._asdict()}


def _conditions(expect: Map, key: str, scope: Scope, report: Report) -> list[Expression]:
    compiled = []
    for text in texts_at(expect, key):
        with report.catching():
            compiled.append(compile_expression(text, FLAG, scope, []))
    return compiled
