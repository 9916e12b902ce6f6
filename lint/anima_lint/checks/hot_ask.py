"""A question that can be asked again and again."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.behaviour import Rule
from anima_lint.analysis.trees import names_in
from anima_lint.project import Project, finding, is_own, span_of

_LEAST_REST_MS = 30_000


def _is_rare(rule: Rule) -> bool:
    asked = names_in(rule.when.tree) if rule.when else frozenset()
    is_occasion = rule.on in ("invited", "trade_offered") or (rule.on and rule.when)
    return bool(rule.cooldown_ms >= _LEAST_REST_MS or is_occasion or "since" in asked)


def check(project: Project) -> Iterator[Diagnostic]:
    for rule in project.rules:
        if rule.ask and is_own(span_of(rule)) and not _is_rare(rule):
            message = f"`{rule.name}` could ask a language model every few seconds."
            yield finding(rule, message, "Add `cooldown: 5m`, or decide this with an ordinary rule.")
