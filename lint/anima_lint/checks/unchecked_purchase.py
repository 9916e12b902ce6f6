"""Shopping with no look at the purse."""

from collections.abc import Iterator

from anima_engine.diagnostics import Diagnostic
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    money = project.game.names_of[project.game.trade.currency]
    looks = {"can_afford", "me.gold", *(f"{family}.{name}" for family in ("pack", "bank") for name in money)}
    for day in project.days:
        # A rule that sells or draws money on its way may well have enough.
        funded = {deed.rule["name"] for deed in day.doing("sell", "restock")}
        for deed in day.doing("buy"):
            if not deed.guards & looks and deed.rule["name"] not in funded and "or_else" not in deed.step:
                goods = deed.step["slots"]["goods"]["$source"]["text"]
                message = (
                    "Nothing checks that there is gold for this, so a broke character would keep walking to the shop."
                )
                yield finding(project.blame(day, deed.step, deed.rule), message, f"Add `needs: can_afford({goods})`.")
