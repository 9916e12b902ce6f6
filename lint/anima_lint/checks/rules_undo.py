"""Two rules, of which each makes the other ready by undoing its work."""

from collections.abc import Iterator
from itertools import product

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.base.json_type import Json
from anima_lint.analysis.reachability import Reachability
from anima_lint.analysis.trees import when_and_needs
from anima_lint.project import Project, finding, span_of

_OPPOSITES = (("put_away", "restock"), ("sell", "buy"), ("drop", "buy"))


def _ready_with(reach: Reachability, rule: Json, procedures: Json, goods: str, amount: float) -> bool:
    """Whether that amount in the pack is enough by itself to make the rule ready."""
    facts = {f"pack.{goods}": amount}
    if reach.game.members[goods] == [reach.game.trade.currency]:
        facts.update(
            {"me.gold": amount, **{f"pack.{name}": amount for name in reach.game.names_of[reach.game.trade.currency]}}
        )
    when, needs = (reach.value(tree, {}, facts) for tree in when_and_needs(rule, procedures))
    return when is True and needs is not False and not (rule["cooldown_ms"] or rule["on"])


def _pays(reach: Reachability, goods: str) -> bool:
    """Buying from one vendor to sell dearer to another is a trade."""
    vendors = reach.game.vendors.values()
    return any(
        buyer.buys.get(item, 0) > seller.sells[item]["price"]
        for item, buyer, seller in product(reach.members(goods), vendors, vendors)
        if item in seller.sells
    )


def check(project: Project) -> Iterator[Diagnostic]:
    procedures = project.plan["procedures"]
    for reach, (shed, gain) in product(project.reachabilities, _OPPOSITES):
        for out, back in product(reach.doing(shed), reach.doing(gain)):
            goods, most = back.values["goods"], back.values["count"]
            kept = out.values.get("keep", 0)
            if (
                out.rule is back.rule
                or not (out.certain and back.certain)
                or None in (goods, most, kept)
                or most <= kept
            ):
                continue
            if goods != out.values.get("goods", out.values.get("what")) or (shed == "sell" and _pays(reach, goods)):
                continue
            if _ready_with(reach, back.rule, procedures, goods, kept) and _ready_with(
                reach, out.rule, procedures, goods, most
            ):
                message = (
                    f"`{out.rule['name']}` leaves {kept:g} {goods}, so `{back.rule['name']}` brings that up to "
                    f"{most:g}, and so on for ever."
                )
                advice = f"Have `{out.rule['name']}` keep at least {most:g}."
                yield finding(
                    project.blame(reach, back.rule, out.rule), message, advice, (span_of(out.rule), span_of(back.rule))
                )
