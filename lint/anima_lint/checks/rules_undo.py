"""Two rules, of which each makes the other ready by undoing its work."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from anima_engine.agent.procedures.verb_spec import (
    BANK,
    GROUND,
    VENDOR,
    Flow,
)
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.behaviour import Procedure, Rule
from anima_lint.analysis.reachability import Reachability, ReachableStep
from anima_lint.analysis.trees import when_and_needs
from anima_lint.project import Project, finding, span_of

_OPPOSITES = ((BANK, BANK), (VENDOR, VENDOR), (GROUND, VENDOR))  # where goods go, and where they come back from


def _ready_with(
    reach: Reachability, rule: Rule, procedures: Mapping[str, Procedure], goods: str, amount: float
) -> bool:
    """Whether that amount in the pack is enough by itself to make the rule ready."""
    facts = {f"pack.{goods}": amount}
    if reach.game.members[goods] == [reach.game.trade.currency]:
        facts.update(
            {"me.gold": amount, **{f"pack.{name}": amount for name in reach.game.names_of[reach.game.trade.currency]}}
        )
    when, needs = (reach.value(tree, {}, facts) for tree in when_and_needs(rule, procedures))
    return when is True and needs is not False and not (rule.cooldown_ms or rule.on)


def _level(reached: ReachableStep, flow: Flow | None) -> Any:
    """How many the step leaves in the backpack."""
    return reached.values.get(flow.level, 0) if flow else None


def _pays(reach: Reachability, goods: str) -> bool:
    """Buying from one vendor to sell dearer to another is a trade."""
    vendors = reach.game.vendors.values()
    return any(
        buyer.buys.get(item, 0) > seller.sells[item].price
        for item, buyer, seller in product(reach.members(goods), vendors, vendors)
        if item in seller.sells
    )


def check(project: Project) -> Iterator[Diagnostic]:
    procedures = project.plan.procedures
    for reach, (shed, gain) in product(project.reachabilities, _OPPOSITES):
        for (out, shed_goods), (back, goods) in product(reach.spending(shed), reach.gaining(gain)):
            kept, most = _level(out, out.traits.spends), _level(back, back.traits.gains)
            if (
                out.rule is back.rule
                or not (out.certain and back.certain)
                or None in (goods, most, kept)
                or most <= kept
            ):
                continue
            if goods != shed_goods or (shed == VENDOR and _pays(reach, goods)):
                continue
            if _ready_with(reach, back.rule, procedures, goods, kept) and _ready_with(
                reach, out.rule, procedures, goods, most
            ):
                message = (
                    f"`{out.rule.name}` leaves {kept:g} {goods}, so `{back.rule.name}` brings that up to "
                    f"{most:g}, and so on for ever."
                )
                advice = f"Have `{out.rule.name}` keep at least {most:g}."
                yield finding(
                    project.blame(reach, back.rule, out.rule), message, advice, (span_of(out.rule), span_of(back.rule))
                )
