"""Shopping with no look at the purse."""

from collections.abc import Iterator

from anima_engine.agent.core.interpreter.verb_spec import BANK, VENDOR
from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import Project, finding

_MESSAGE = "Nothing checks that there is gold for this, so a broke character would keep walking to the shop."


def check(project: Project) -> Iterator[Diagnostic]:
    money = project.game.names_of[project.game.trade.currency]
    looks = {"can_afford", "me.gold", *(f"{family}.{name}" for family in ("pack", "bank") for name in money)}
    for reach in project.reachabilities:
        # A rule that sells or draws money on its way may well have enough.
        funded = {reached.rule.name for reached, _ in (*reach.spending(VENDOR), *reach.gaining(BANK))}
        for reached, _ in reach.gaining(VENDOR):
            if not reached.guards & looks and reached.rule.name not in funded and reached.step.or_else is None:
                goods = reached.traits.gains and reached.step.expressions[reached.traits.gains.goods].source.text
                blame = project.blame(reach, reached.step, reached.rule)
                yield finding(blame, _MESSAGE, f"Add `needs: can_afford({goods})`.")
