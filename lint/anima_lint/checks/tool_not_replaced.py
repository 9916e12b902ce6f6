"""A tool from the starting kit that wears out, with no rule to get another."""

from collections.abc import Iterator

from anima_engine.diagnostics import Diagnostic
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    for day in project.days:
        for deed in day.doing("use"):
            name = deed.values["what"]
            tools = day.members(name) if name else set()
            if tools & day.kit and not tools & day.obtained and all(project.game.items[each].uses for each in tools):
                message = f"{day.persona.name}'s {name} wears out, and no rule buys or makes another."
                advice = f"Add a rule with `when: pack.{name} < 2`, `do: shop` and `with: {{goods: {name}, count: 4}}`."
                yield finding(project.blame(day, deed.rule), message, advice)
