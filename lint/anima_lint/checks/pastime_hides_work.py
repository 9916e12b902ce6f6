"""Work that comes after a pastime which is always ready."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.behaviour import Rule
from anima_lint.analysis.precedence import can_repeat
from anima_lint.analysis.reachability import Reachability
from anima_lint.project import Project, finding, is_own, span_of

_AT_LEISURE = {"me.load": 0.5}


def _is_always_ready(project: Project, reach: Reachability, rule: Rule) -> bool:
    if not rule.do or not can_repeat(rule) or project.plan.procedures[rule.do].needs:
        return False
    return rule.when is None or reach.value(rule.when.tree, {}, _AT_LEISURE) is True


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        rules, pastimes = reach.profession.rules, reach.profession.pastimes
        ready = [rule for rule in rules if rule.activity in pastimes and _is_always_ready(project, reach, rule)]
        if not ready:
            continue
        pastime = min(ready, key=lambda rule: rule.priority)
        work, is_after = project.program.work_of(reach.persona.profession), False
        for rule in rules:
            is_after |= rule is pastime
            loses_the_tie = is_after and not reach.persona.activities.keys() - pastimes
            is_behind = rule.priority > pastime.priority or (rule.priority == pastime.priority and loses_the_tie)
            if is_behind and rule.name in work and is_own(span_of(rule)):
                message = f"`{rule.name}` never runs: the pastime `{pastime.name}` is always ready, and goes first."
                yield finding(rule, message, f"Give `{rule.name}` a priority below {pastime.priority}.")
