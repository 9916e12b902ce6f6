"""Which rules go before which."""

from collections.abc import Mapping

from anima_engine.agent.all_features import VERBS
from anima_engine.plan.behaviour import Procedure, Rule


def is_last_resort(rule: Rule, procedures: Mapping[str, Procedure]) -> bool:
    """Passing the time is what fills the gaps while other rules back off. A step under an `if` does not count."""
    steps = procedures[rule.do].steps if rule.do and not rule.when and not rule.on else []
    always = [VERBS[step.verb].traits for step in steps if not step.bodies]
    return bool(always) and all(traits.waits or traits.speaks for traits in always)


def can_repeat(rule: Rule) -> bool:
    """Whether `when` and `needs` alone keep it from running again and again."""
    return not (rule.cooldown_ms or rule.on or rule.choose or rule.ask)


def by_priority(rules: list[Rule]) -> list[list[Rule]]:
    """Lowest number first, and each level in file order."""
    levels: dict[int, list[Rule]] = {}
    for rule in rules:
        levels.setdefault(rule.priority, []).append(rule)
    return [levels[priority] for priority in sorted(levels)]
