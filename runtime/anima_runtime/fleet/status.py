"""How one character is doing, as a row of its run's status."""

import time
from functools import lru_cache

from anima_engine.agent.agent import Agent
from anima_engine.agent.all_features import VOCABULARY
from anima_engine.agent.core.planner.planner import ERRAND, PAUSED
from anima_engine.agent.features.orders import Orders
from anima_engine.agent.features.talk import Hearing
from anima_engine.base.json_type import Json
from anima_engine.base.ticks import HOUR_MS
from anima_engine.conditions.phrases import Unit
from anima_engine.conditions.sentences import Sentence
from anima_engine.conditions.syntax import as_written
from anima_engine.conditions.tree import Tree
from anima_engine.monitoring.watchdogs.connection import Connection
from anima_runtime.session.clock import GameClock
from anima_runtime.session.reconnect import Session

_LINES = 3


@lru_cache(2_000)
def _in_words(text: str, tree: Tree, units: tuple[tuple[str, Unit], ...]) -> str:
    return str(Sentence(text, as_written(tree, text), VOCABULARY, dict(units)))


def _why(agent: Agent) -> str:
    if agent.doing in (ERRAND, PAUSED):
        return "It has been given an order."
    return f"{agent.reporter.constraint} {_why_this_rule(agent)}".strip()


def _why_this_rule(agent: Agent) -> str:
    rule = next((each.rule for each in agent.rule_states if each.rule.name == agent.doing), None)
    if rule is None:
        return "No rule is ready." if agent.is_settled else ""
    if rule.when:
        units = tuple(agent.context.profession.units().items())
        return f"Chosen, because {_in_words(rule.when.source.text or '', rule.when.tree, units)}."
    return f"It is the turn of {rule.activity}." if rule.activity else "Nothing more urgent is ready."


def _wall_s(clock: GameClock, at_ms: float) -> int:
    return round(time.time() - (clock.now_ms() - at_ms) / 1000 / clock.speed)


def _heard(session: Session) -> list[Json]:
    return [
        {"at_s": _wall_s(session.clock, at_ms), "name": name, "text": text}
        for at_ms, name, text in session.wire_agent.agent.context[Hearing].from_players
    ]


def status_of(name: str, session: Session, kept_offline: str) -> Json:
    """`kept_offline` is why it is not even trying to log in, if that is so."""
    agent, tally = session.wire_agent.agent, session.wire_agent.tally
    context = agent.context
    me, home = context.me, context.places.home
    orders = context[Orders]
    step = agent.step_under_way
    currency, place = context.game.trade.currency, context.places.all.get(context.places.last_reached)
    retrying = session.offline_because and f"Trying to log in again: {session.offline_because}."
    offline = "" if session.is_online else kept_offline or retrying or "Logging in."
    problems = [each for each in tally.problems if each["code"] != Connection.code]  # an outage would mark everyone
    return {
        "name": name,
        "account": session.settings.account,
        "persona": context.persona.id,
        "job": context.persona.profession,
        "online": session.is_online,
        "offline": offline,
        "paused": orders.is_paused,
        "at": [me.x, me.y],
        "place": place.id if place and context.places.is_still_at(place) else "",
        "town": (place and place.town) or (home and home.town) or "",
        "doing": agent.doing,
        "step": (step and step.text) or "",
        "why": offline or _why(agent),
        "order": orders.latest,
        "order_state": "under way" if orders.errand else orders.ending,
        "hits": [me.hits, me.max_hits],
        "gold": context.pack[currency] + context.inventory.bank[currency],
        # One purchase in its first minutes must not be multiplied up to an hour.
        "gold_an_hour": round(HOUR_MS * (tally.gold_earned - tally.gold_spent) / max(tally.played_ms(), HOUR_MS)),
        "earned": tally.gold_earned,
        "spent": tally.gold_spent,
        "bought": tally.goods("bought"),
        "sold": tally.goods("sold"),
        "problems": len(problems),
        "problem": problems[-1]["message"] if problems else "",
        "problem_at_s": _wall_s(session.clock, 1000 * problems[-1]["at_s"]) if problems else None,
        "said": list(tally.lines)[-_LINES:],
        "heard": _heard(session),
    }
