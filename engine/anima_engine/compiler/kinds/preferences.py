"""Compiles a persona's preferences, and holds them to the choices that its rules leave open."""

from collections.abc import Mapping

from anima_engine.base.diagnostics import Mistake, Report, Span, did_you_mean
from anima_engine.compiler.expressions import compile_expression
from anima_engine.compiler.kinds.scenarios import scope_of
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.source.nodes import Map, text_at
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import FLAG
from anima_engine.plan.behaviour import Preference, Profession, Source


def compile_preferences(
    id: str, document: Map, cast: Mapping[str, Profession], catalogue: Catalogue, report: Report
) -> list[Preference]:
    """`cast` holds each persona's profession. The rest of the content must have compiled."""
    if id not in cast:
        advice = did_you_mean(id, cast, "Name the file after a persona.")
        report.add(Span(document.span.file), "unknown-name", f"There is no persona called `{id}`.", advice)
        return []
    profession = cast[id]
    scope, compiled = scope_of(profession, catalogue.ids), []
    for written in document.get("prefer", ()):
        with report.catching():
            if not written.faulty and not {written.get("rule"), written.get("before")} & {*profession.retired}:
                compiled.append(_preference(written, profession, scope, catalogue))
    return compiled


def _preference(written: Map, profession: Profession, scope: Scope, catalogue: Catalogue) -> Preference:
    rules = {rule.name: rule for rule in profession.rules}
    for name in (written[key] for key in ("rule", "before") if key in written):
        if name not in rules:
            message = f"This persona has no rule called `{name}`."
            raise Mistake(name.span, "unknown-name", message, did_you_mean(name, rules, "Remove this preference."))
    rule = rules[written["rule"]]
    if ("choice" in written) == ("before" in written):
        advice = "Give either `choice:` or `before:`."
        raise Mistake(written.span, "missing-key", "This does not say what is preferred.", advice)
    other = rules.get(written.get("before", ""), rule)
    if (rule.priority, rule.activity) != (other.priority, other.activity):
        message = "A preference can only choose between rules that have the same priority and the same activity."
        raise Mistake(written["before"].span, "bad-value", message, "Change the rules' priorities instead.")
    if "choice" in written:
        if not rule.choose:
            message = f"`{rule.name}` has no `choose`."
            raise Mistake(written.key("choice").span, "bad-value", message, "Name a rule that has `choose`.")
        if (kind := profession.memory[rule.choose.remember].type) in catalogue.ids:
            catalogue.require(kind, written["choice"])
    return Preference(
        **{key: " ".join(written.get(key, "").split()) for key in ("rule", "choice", "before", "because")},
        when=compile_expression(text_at(written, "when"), FLAG, scope, []) if "when" in written else None,
        source=Source.at(written.span),
    )
