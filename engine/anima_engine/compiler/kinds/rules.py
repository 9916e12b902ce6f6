"""Compiles one rule."""

from anima_engine.base import units
from anima_engine.base.diagnostics import Report
from anima_engine.compiler.expressions import compile_expression, expression_at
from anima_engine.compiler.kinds.questions import compile_deed, compile_question
from anima_engine.compiler.source.nodes import Map, Text, section, text_at
from anima_engine.compiler.steps.slots import Reach, Signatures, memory_type
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import FLAG, NUMBER, list_of
from anima_engine.plan.behaviour import Draw, Expression, Rule, Source


def compile_rule(name: Text, rule: Map, scope: Scope, signatures: Signatures, report: Report) -> tuple[Rule, Reach]:
    reach = Reach()
    _check_keys(name, rule, report)
    when, until = (expression_at(rule, key, FLAG, scope, reach.mentions, report) for key in ("when", "until"))
    if in_hours := _in_hours(rule):

        def joined(text: str) -> Expression:
            at = rule.spans["hours" if "hours" in rule else "days"]
            return compile_expression(Text.at(text, at, ""), FLAG, scope, [])

        with report.catching():
            when = joined(f"{in_hours} && ({text_at(rule, 'when')})" if when else in_hours)
            until = until and joined(f"!({in_hours}) || ({text_at(rule, 'until')})")
    compiled = Rule(
        name=str(name),
        priority=int(rule.get("priority", 0)),
        activity=str(rule.get("activity", "")),
        when=when,
        until=until,
        do=str(rule.get("do", "")),
        arguments=compile_deed(rule, scope, signatures, reach, report),
        ask=compile_question(rule["ask"], scope, signatures, reach, report) if "ask" in rule else None,
        choose=_draw(section(rule, "choose"), scope, reach, report),
        on=str(rule.get("on", "")),
        time_limit_ms=units.duration_ms(rule.get("time_limit", "15m")),
        expires_ms=units.duration_ms(rule.get("expires", "10s")),
        cooldown_ms=units.duration_ms(rule.get("cooldown", "0s")),
        interrupt=rule.get("interrupt", False),
        meanwhile=rule.get("meanwhile", False),
        back_off=rule.get("back_off", True),
        source=Source.at(name.span),
    )
    return compiled, reach


def _draw(choose: Map, scope: Scope, reach: Reach, report: Report) -> Draw | None:
    def condition(key: str, wanted: str, **variables: str) -> Expression | None:
        return expression_at(choose, key, wanted, scope.with_variables(variables), reach.mentions, report)

    with report.catching():
        if "remember" in choose:
            type = memory_type(choose["remember"], scope, reach.mentions)
            where, score = condition("where", FLAG, it=type), condition("score", NUMBER, it=type)
            keep_until = condition("keep_until", FLAG, it=type, held=NUMBER)
            if candidates := condition("from", list_of(type)):
                return Draw(candidates, where, score, keep_until, str(choose["remember"]), choose.get("best", False))
    return None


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
    if "$" in name or "for_each" in rule:
        message = "`$` and `for_each` belong in a rule file that takes values."
        report.add(name.span, "missing-key", message, "Put this rule in rules/, in a file with `takes: {goods: item}`.")
    for key, partner in (("with", "do"), ("time_limit", "until"), ("expires", "on")):
        if key in rule and partner not in present:
            message = f"`{name}` has `{key}`, which means nothing without `{partner}`."
            report.add(name.span, "missing-key", message, f"Add `{partner}:`, or remove `{key}`.")
    if "ask" in rule and (other := next((key for key in ("do", "choose", "until") if key in rule), None)):
        advice = f"Remove `{other}`. Each answer names its own procedure."
        report.add(rule.key(other).span, "bad-value", f"A rule cannot have both `ask` and `{other}`.", advice)
    if rule.get("interrupt") and rule.get("meanwhile"):
        message = "A rule cannot both stop the current job and let it go on."
        report.add(rule.key("meanwhile").span, "bad-value", message, "Keep either `interrupt` or `meanwhile`.")
