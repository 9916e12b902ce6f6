"""A survival rule that waits for a model."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.behaviour import Rule
from anima_lint.project import Project, finding, is_own, span_of


def _is_for_survival(rule: Rule) -> bool:
    in_that_file = span_of(rule).file.rpartition("/")[2].partition(".")[0] == "survival"
    return bool(in_that_file or rule.priority == 0 or (rule.interrupt and not rule.back_off))


def check(project: Project) -> Iterator[Diagnostic]:
    for rule in project.rules:
        if rule.ask and is_own(span_of(rule)) and _is_for_survival(rule):
            message = (
                f"`{rule.name}` is a rule for staying alive, so it should not wait for a language model to answer."
            )
            yield finding(rule, message, "Give it an ordinary `do`, and move the `ask` to a less urgent rule.")
