"""Two rules, of which each makes the other ready by undoing its work."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from typing import Any

from anima_engine.agent.core.interpreter.verb_spec import BANK, GROUND, VENDOR, Flow
from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.behaviour import Procedure, Rule
from anima_lint.analysis.reachability import Reachability, ReachableStep
from anima_lint.analysis.shortlist import Shortlist
from anima_lint.analysis.trees import when_and_needs
from anima_lint.project import Project, finding, span_of

_OPPOSITES = ((BANK, BANK), (VENDOR, VENDOR), (GROUND, VENDOR))  # where goods go, and where they come back from


def _ready_with(
    reach: Reachability, procedures: Mapping[str, Procedure], goods: str, rule: Rule, amount: float
) -> bool:
    """Whether that amount in the pack is enough by itself to make the rule ready."""
    facts = {f"pack.{goods}": amount}
    if reach.game.members[goods] == [currency := reach.game.trade.currency]:
        facts |= {"me.gold": amount, **{f"pack.{name}": amount for name in reach.game.names_of[currency]}}
    when, needs = (reach.value(tree, {}, facts) for tree in when_and_needs(rule, procedures))
    return when is True and needs is not False


def _is_free(rule: Rule) -> bool:
    return not (rule.cooldown_ms or rule.on)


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


def _circles(project: Project, reach: Reachability, shed: str, gain: str) -> Iterator[Diagnostic]:
    procedures = project.plan.procedures
    shedding: dict[str, Shortlist[tuple[Rule, float]]] = {}
    for out, goods in reach.spending(shed):
        if out.certain and None not in (goods, kept := _level(out, out.traits.spends)) and _is_free(out.rule):
            shedding.setdefault(goods, Shortlist()).add(kept, (out.rule, kept))
    for goods in [goods for goods in shedding if shed == VENDOR and _pays(reach, goods)]:
        del shedding[goods]
    for back, goods in reach.gaining(gain):
        most = _level(back, back.traits.gains)
        if not back.certain or most is None or goods not in shedding or not _is_free(back.rule):
            continue
        for rule, kept in shedding[goods].likeliest([most]):
            is_ready_with = partial(_ready_with, reach, procedures, goods)
            if rule is not back.rule and kept < most and is_ready_with(back.rule, kept) and is_ready_with(rule, most):
                message = (
                    f"`{rule.name}` leaves only {kept:g} {goods}, so `{back.rule.name}` brings that back up "
                    f"to {most:g}. The two would undo each other for ever."
                )
                advice = f"Have `{rule.name}` keep at least {most:g}."
                both = span_of(rule), span_of(back.rule)
                yield finding(project.blame(reach, back.rule, rule), message, advice, both)


def check(project: Project) -> Iterator[Diagnostic]:
    for reach, (shed, gain) in product(project.reachabilities, _OPPOSITES):
        yield from _circles(project, reach, shed, gain)
