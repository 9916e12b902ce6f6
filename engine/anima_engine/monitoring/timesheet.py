"""Notes where each minute on duty goes, and says from that why a character gains so little."""

from collections import Counter, deque
from typing import NamedTuple

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.planner.explain import Explainer
from anima_engine.agent.features.party import Party
from anima_engine.agent.features.routine import Routine
from anima_engine.agent.features.scenes.state import Actor
from anima_engine.agent.features.service import Service
from anima_engine.journal import records, wording
from anima_engine.journal.earnings import Minute
from anima_engine.journal.records import Standing
from anima_engine.journal.summary import Tally
from anima_engine.monitoring import reasons
from anima_engine.monitoring.purpose import Purpose

IN_A_PARTY, TIME_OFF = "in a party", "time off"
_NAMED = 3
_NOTABLE = 0.2  # of the time, or of the gold that is missing
_A_PILE = 10
_SEARCHES, _SEARCHES_KEPT = 3, 500


class Account(NamedTuple):
    sentences: list[str]
    rules: set[str]


class Timesheet:
    def __init__(self, agent: Agent, tally: Tally, purpose: Purpose) -> None:
        self._agent = agent
        self._context = agent.context
        self._tally = tally
        self._purpose = purpose
        self._earnings = tally.earnings
        self._states = [each for each in agent.rule_states if each.rule.name in purpose.work or each.rule.draw]
        self._activities = {each.rule.name: each.rule.activity for each in agent.rule_states}
        self._empty_handed: deque[records.Outcome] = deque(maxlen=_SEARCHES_KEPT)
        self.latest: Minute | None = None  # None while it is off duty

    @property
    def pastime(self) -> str:
        """The one under way, if any."""
        activity = self._activities.get(self._agent.doing, "")
        return activity if activity in self._purpose.pastimes else ""

    @property
    def is_off_duty(self) -> bool:
        """By its routine, by the cap on gold, in someone's service, or in a scene."""
        entry = self._context[Routine].entry(self._context.now_ms)
        is_taken = self._context[Service].left_s > 0 or self._context[Actor].is_acting
        return bool(entry and entry.activity in self._purpose.pastimes) or is_taken

    def ready_work(self) -> list[str]:
        states = (each for each in self._states if each.rule.name in self._purpose.work)
        return [each.rule.name for each in states if self._agent.context[Explainer].is_ready(each)]

    def is_past_its_share(self, activity: str) -> bool:
        """By more than the mix's stretches explain."""
        target, total_ms = self._agent.planner.strategy.mix.targets().get(activity, 0), self._tally.played_ms()
        allowed_ms = (1 + target) / 2 * total_ms + self._context.persona.stretch_ms if target else 0
        return self._tally.shares().get(activity, 0) * total_ms > allowed_ms

    def each_minute(self) -> None:
        if not self._purpose.is_a_worker or self.is_off_duty:
            self.latest = None
            return
        doing = self._agent.doing
        excuse = ""
        pastime = self.pastime
        if self._context[Party].members:
            excuse = IN_A_PARTY
        elif pastime and not self.is_past_its_share(pastime) and self.ready_work():
            excuse = TIME_OFF
        obstacles = () if excuse or doing in self._purpose.work else self._obstacles()
        self.latest = Minute(self._context.now_ms, doing, excuse, obstacles)
        self._earnings.minutes.append(self.latest)
        self._earnings.minutes_on_duty += 1

    def after(self, outcome: records.Outcome) -> None:
        if outcome.failure:
            self._earnings.setbacks.append((outcome.t_ms, outcome.rule, outcome.failure))
        elif outcome.reason == records.NONE_THERE:
            self._empty_handed.append(outcome)

    def _obstacles(self) -> tuple[Standing, ...]:
        """Of the chief work; then of other work that is called for and cannot be done."""
        explainer = self._agent.context[Explainer]
        found: list[Standing] = []
        for state in self._states:
            rule = state.rule
            if rule.name == self._purpose.chief:
                found.insert(0, chief := explainer.obstacle(state))
                chief.reason = chief.reason or "outranked"
                continue
            reason = explainer.obstacle(state, unless=("when", "needs")).reason
            if (rule.when and reason == "needs") or (reason == "no_candidates" and rule.when is None):
                found.append(explainer.obstacle(state))
        if found and found[0].rule == self._purpose.chief and found[0].reason != "needs":
            # Then it is not for want of a choice that the chief work waits.
            found = [each for each in found if each.reason != "no_candidates" or each.rule == self._purpose.chief]
        return tuple(found[:_NAMED])

    def since(self, minutes_of_work: int) -> int:
        """When so many began, as far back as the sheet goes."""
        worked = [each.at_ms for each in self._earnings.minutes if not each.excuse]
        return max(worked[-minutes_of_work:][0] - 60_000, 0)

    def account(self, since_ms: int, missing: float = 0) -> Account:
        """Where its time has gone since then, and each likely cause of the `missing` gold."""
        minutes = [each for each in self._earnings.minutes if each.at_ms > since_ms]
        causes = self._setback(since_ms)
        for rule, sentence in self._held_back(minutes).items():
            causes.setdefault(rule, sentence)
        spent = Counter(IN_A_PARTY if each.excuse == IN_A_PARTY else each.rule for each in minutes).most_common(_NAMED)
        parts = [f"{count / len(minutes):.0%} {self._on(rule)}" for rule, count in spent]
        time = [f"Its time went {wording.joined(parts)}."] if parts else []
        sentences = [
            *self._losses(since_ms, missing),
            *self._unsold(),
            *time,
            *self._searches(since_ms),
            *causes.values(),
        ]
        return Account(sentences, {*causes, *(rule for rule, _ in spent if rule in self._activities)})

    def _on(self, rule: str) -> str:
        if rule in self._activities:
            return f"on `{rule}`" + (" (time off)" if self._activities[rule] in self._purpose.pastimes else "")
        return "on following a party" if rule == IN_A_PARTY else "on waiting for a rule to be ready"

    def _setback(self, since_ms: int) -> dict[str, str]:
        setbacks = [(rule, failure) for at_ms, rule, failure in self._earnings.setbacks if at_ms > since_ms]
        steps = Counter((rule, failure.file, failure.line) for rule, failure in setbacks)
        for step, count in steps.most_common(1):
            first = next(failure for rule, failure in setbacks if (rule, failure.file, failure.line) == step)
            often = "Once" if count == 1 else f"{count} times"
            return {step[0]: f"{often}, under `{step[0]}`, {wording.failure_in_words(first)}"}
        return {}

    def _searches(self, since_ms: int) -> list[str]:
        searches = [each for each in self._empty_handed if each.t_ms > since_ms]
        for rule, count in Counter(each.rule for each in searches).most_common(1):
            if count >= _SEARCHES:
                places = Counter(each.place or "" for each in searches if each.rule == rule).most_common(_NAMED)
                where = wording.joined([place for place, _ in places])
                return [f"{count} times, `{rule}` found nothing to work on, at {where}."]
        return []

    def _held_back(self, minutes: list[Minute]) -> dict[str, str]:
        obstacles = [each for minute in minutes for each in minute.obstacles]
        latest = {(each.rule, each.reason): each for each in obstacles}
        sentences: dict[str, str] = {}
        for key, count in Counter((each.rule, each.reason) for each in obstacles).most_common(_NAMED):
            if count >= _NOTABLE * len(minutes):
                obstacle = reasons.obstacle_in_words(self._context, latest[key])
                words = f"`{key[0]}` could not run for {wording.minutes(count)}: {obstacle}."
                sentences.setdefault(key[0], words)
        return sentences

    def _losses(self, since_ms: int, missing: float) -> list[str]:
        sentences, least = [], max(_NOTABLE * missing, 1)
        if (lost := sum(each.gold for each in self._earnings.losses if each.at_ms > since_ms)) >= least:
            sentences.append(f"By dying it lost {lost:,} in gold and goods.")
        spent: Counter[str] = Counter()
        for at_ms, item, gold in self._earnings.purchases:
            if at_ms > since_ms and item:
                spent[item] += gold
        if spent.total() >= least:
            bought = wording.listed(item for item, _ in spent.most_common(_NAMED))
            sales = sum(gold for at_ms, gold in self._earnings.sales if at_ms > since_ms)
            sold = f"sold goods for {sales:,}" if sales else "sold nothing"
            sentences.append(f"It spent {spent.total():,} gold on {bought}, and {sold}.")
        return sentences

    def _unsold(self) -> list[str]:
        earnings = self._earnings
        new = earnings.held() - earnings.at_start
        piles = [
            f"{amount:,} `{item}`"
            for item, amount in new.most_common()
            if amount >= _A_PILE and item not in earnings.paid and not earnings.price(item)
        ]
        named = wording.joined(piles[:_NAMED])
        return [f"It has gathered {named}, which no vendor in its radius buys."] if piles else []
