"""A rule that an earlier one always goes before."""

from collections.abc import Iterator, Mapping

from anima_engine.agent.procedures.verbs import VERBS
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.conditions.tree import (
    operation,
)
from anima_engine.plan.behaviour import Procedure, Rule
from anima_lint.analysis.trees import names_in, when_and_needs
from anima_lint.project import Project, finding, is_own, span_of


def _is_last_resort(rule: Rule, procedures: Mapping[str, Procedure]) -> bool:
    """Passing the time is what fills the gaps while other rules back off."""
    steps = procedures[rule.do].steps if rule.do and not rule.when and not rule.on else None
    return steps is not None and all(VERBS[step.verb].traits.waits or VERBS[step.verb].traits.speaks for step in steps)


def _always_goes_first(earlier: Rule, later: Rule) -> bool:
    if earlier.cooldown_ms or earlier.on or earlier.choose or earlier.ask:
        return False
    return bool(earlier.priority < later.priority or earlier.activity in ("", later.activity))


def check(project: Project) -> Iterator[Diagnostic]:
    procedures, impossible = project.plan.procedures, project.impossible
    for profession in project.plan.professions.values():
        rules = sorted(profession.rules, key=lambda rule: rule.priority)
        ready = [operation("&&", *when_and_needs(rule, procedures)) for rule in rules]
        asked = [names_in(each) for each in ready]
        for place, rule in enumerate(rules):
            if _is_last_resort(rule, procedures):
                continue
            for before, earlier in enumerate(rules[:place]):
                if not (asked[before] <= asked[place] and _always_goes_first(earlier, rule)):
                    continue
                own = next((each for each in (rule, earlier) if is_own(span_of(each))), None)
                if (
                    own
                    and impossible(operation("&&", ready[place], operation("!", ready[before])))
                    and not impossible(ready[place])
                ):
                    message = f"`{rule.name}` is ready only when `{earlier.name}` is too, and that goes first."
                    advice = f"Give `{rule.name}` the lower priority number, or narrow the other's `when`."
                    yield finding(own, message, advice, (span_of(rule), span_of(earlier)))
                    break
