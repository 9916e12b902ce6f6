"""A tool from the starting kit that wears out, with no rule to get another."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for reach in project.reachabilities:
        for reached, name in reach.used:
            tools = reach.members(name) if name else set()
            wears_out = all(project.game.items[each].uses for each in tools)
            if wears_out and tools & reach.kit and not tools & reach.obtained:
                message = f"{reach.persona.name}'s {name} wears out, and no rule buys or makes another."
                advice = f"Add a rule with `when: pack.{name} < 2`, `do: shop` and `with: {{goods: {name}, count: 4}}`."
                yield finding(project.blame(reach, reached.rule), message, advice)
