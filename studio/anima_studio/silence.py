"""Why a character lets something that a visitor says go unanswered."""

from collections.abc import Iterator

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.planner.explain import Explainer
from anima_engine.compiler.source.overlay import is_own
from anima_engine.monitoring.reasons import Reasons

_PLAIN_TO_SEE = ("event.text", "event.source")


def _titled(rule: str) -> str:
    return f"“{rule.replace('_', ' ').capitalize()}”"


def reasons_for_silence(agent: Agent) -> list[str]:
    """Ask just after it has heard the words. Those about the author's own rules come first."""
    return [*_reasons(agent)] or ["No rule of its job reacts to speech. Add one there, under “When a player says”."]


def _reasons(agent: Agent) -> Iterator[str]:
    context = agent.context
    reasons = Reasons.within(context.plan, context.persona.profession)
    listeners = (each for each in agent.planner.rule_states if each.rule.on == "heard")
    for state in sorted(listeners, key=lambda each: not is_own(each.rule.source.file)):
        standing, rule = context[Explainer].obstacle(state), state.rule
        if agent.doing == rule.name and not standing.reason:
            yield f"{_titled(rule.name)} was under way, but said nothing."
        elif standing.reason == "no_event":
            yield f"{_titled(rule.name)} took it up or passed it over, and said nothing."
        elif standing.reason:
            standing.values = {name: it for name, it in (standing.values or {}).items() if name not in _PLAIN_TO_SEE}
            yield f"{_titled(rule.name)}: {reasons.in_a_sentence(standing)}."
        else:
            can_cut_in = rule.interrupt or rule.meanwhile
            cure = "Give it a lower priority number." if can_cut_in else "Give it Interrupt, so that it may cut in."
            yield f"{_titled(rule.name)} was ready, but had to wait for {_titled(agent.doing or 'other work')}. {cure}"
