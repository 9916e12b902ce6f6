"""Compiles one rule."""

from anima_engine.base import units
from anima_engine.base.diagnostics import Report
from anima_engine.base.json_type import Json
from anima_engine.compiler.expressions import compile_expression
from anima_engine.compiler.kinds.questions import compile_deed, compile_question
from anima_engine.compiler.source.nodes import Map, Text, section, source_of, text_at
from anima_engine.compiler.steps.slots import Reach, Signatures, memory_type
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import FLAG, NUMBER, list_of


def compile_rule(name: Text, rule: Map, scope: Scope, signatures: Signatures, report: Report) -> tuple[Json, Reach]:
    given = name, name.span, scope, signatures
    return rule.compiled(given, report, lambda: _compiled(name, rule, scope, signatures, report))


def _compiled(name: Text, rule: Map, scope: Scope, signatures: Signatures, report: Report) -> tuple[Json, Reach]:
    reach = Reach()

    def condition(holder: Map, key: str, wanted: str, scope: Scope) -> Json | None:
        with report.catching():
            return compile_expression(text_at(holder, key), wanted, scope, reach.mentions) if key in holder else None
        return None

    compiled = {
        "name": str(name),
        "priority": int(rule.get("priority", 0)),
        "activity": str(rule.get("activity", "")),
        "when": condition(rule, "when", FLAG, scope),
        "until": condition(rule, "until", FLAG, scope),
        "do": str(rule.get("do", "")),
        "with": {},
        "choose": None,
        "on": str(rule.get("on", "")),
        "time_limit_ms": units.duration_ms(rule.get("time_limit", "15m")),
        "expires_ms": units.duration_ms(rule.get("expires", "10s")),
        "cooldown_ms": units.duration_ms(rule.get("cooldown", "0s")),
        "interrupt": rule.get("interrupt", False),
        "meanwhile": rule.get("meanwhile", False),
        "back_off": rule.get("back_off", True),
        "$source": source_of(name.span),
    }
    _check_keys(name, rule, report)
    if in_hours := _in_hours(rule):
        span = rule.spans["hours" if "hours" in rule else "days"]
        for key, joined in (("when", f"{in_hours} && ({{}})"), ("until", f"!({in_hours}) || ({{}})")):
            if compiled[key] or (key == "when" and key not in rule):
                text = joined.format(text_at(rule, key)) if key in rule else in_hours
                with report.catching():
                    compiled[key] = compile_expression(Text.at(text, span, ""), FLAG, scope, [])
    compiled["with"] = compile_deed(rule, scope, signatures, reach, report)
    if "ask" in rule:
        compiled["ask"] = compile_question(rule["ask"], scope, signatures, reach, report)
    draw = section(rule, "choose")
    if "remember" in draw:
        with report.catching():
            type = memory_type(draw["remember"], scope, reach.mentions)
            with_candidate = scope.with_variables({"it": type})
            compiled["choose"] = {
                "from": condition(draw, "from", list_of(type), scope),
                "where": condition(draw, "where", FLAG, with_candidate),
                "score": condition(draw, "score", NUMBER, with_candidate),
                "keep_until": condition(draw, "keep_until", FLAG, with_candidate.with_variables({"held": NUMBER})),
                "remember": str(draw["remember"]),
                **({"best": True} if draw.get("best") else {}),
            }
    return compiled, reach


def _in_hours(rule: Map) -> str:
    """As a condition, which the linter and `anima why` read like any other. A night belongs to its evening."""
    hours = list(rule.get("hours", ()))
    clauses = [f"time_is_between('{hours[0]}', '{hours[1]}')"] if len(hours) == 2 else []
    if days := rule.get("days"):
        today = f"weekday_from('{hours[0]}')" if clauses else "time.weekday"
        clauses.append(f"{today} in {[*map(str, days)]}")
    return " && ".join(clauses)


def _check_keys(name: Text, rule: Map, report: Report) -> None:
    present = {*rule, *rule.faulty}
    if not present & {"do", "choose", "ask"} and not rule.faulty - {"priority"}:
        report.add(name.span, "missing-key", f"`{name}` has nothing to do.", "Add `do:` and the name of a procedure.")
    for key, partner in (("with", "do"), ("time_limit", "until"), ("expires", "on")):
        if key in rule and partner not in present:
            message = f"`{key}` means nothing without `{partner}`."
            report.add(rule.key(key).span, "missing-key", message, f"Add `{partner}:`, or remove `{key}`.")
    if "ask" in rule and (other := next((key for key in ("do", "choose", "until") if key in rule), None)):
        advice = f"Remove `{other}`. Each answer names its own procedure."
        report.add(rule.key(other).span, "bad-value", f"A rule cannot have both `ask` and `{other}`.", advice)
    if rule.get("interrupt") and rule.get("meanwhile"):
        message = "A rule cannot both stop the current job and let it go on."
        report.add(rule.key("meanwhile").span, "bad-value", message, "Keep either `interrupt` or `meanwhile`.")
