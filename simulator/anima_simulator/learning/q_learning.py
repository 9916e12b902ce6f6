"""Offline Q-learning over the choices that the rules leave open.

Each open choice is a process of its own. A step runs from one making of the choice to the next, and the state is
whether the character is lightly or heavily loaded. A step earns its reward, less what that much time usually earns.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean, variance
from typing import NamedTuple

from anima_engine.base.json_type import Json
from anima_engine.base.ticks import HOUR_MS
from anima_engine.game.index import Game
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.plan.behaviour import Reward
from anima_simulator.learning.item_values import Flows

HEAVY = 0.5
_HORIZON_MS = 1_800_000
_SWEEPS = 40
_LEAST_STEPS, _MOST_STEPS = 5, 20_000
_SURE = 2.0  # standard errors
_DEATH = "\0death"
Choice = tuple[str, ...]  # a rule that draws, or the rules that were ready together


class Lesson(NamedTuple):
    rule: str
    choice: str
    before: str
    when: str
    because: str


@dataclass
class _Step:
    is_heavy: bool
    action: str
    began_ms: int
    goods: Counter[str] = field(default_factory=Counter)
    ms: int = 0
    ends_heavy: bool = False


class Experience:
    """Give it one persona's records, each character's in order."""

    def __init__(self, game: Game, reward: Reward) -> None:
        self._flows, self._reward = Flows(game.trade.currency), reward
        self._stage = {item: stage for stage, name in enumerate(reward.chain) for item in game.members[name]}
        self._steps: defaultdict[Choice, list[_Step]] = defaultdict(list)
        self._open: defaultdict[str, dict[Choice, _Step]] = defaultdict(dict)

    @property
    def steps(self) -> int:
        return sum(map(len, self._steps.values()))

    def add(self, record: Record) -> None:
        open_steps, currency = self._open[record.character], self._flows.currency
        changes: Json = {}
        if self._flows.add(record) and isinstance(record, records.Outcome):
            changes = record.pack
        elif isinstance(record, records.Sold | records.Bought):
            sign = 1 if isinstance(record, records.Bought) else -1
            changes = {**{item: sign * count for item, count in record.goods.items()}, currency: -sign * record.gold}
        elif isinstance(record, records.Died):
            changes = {_DEATH: 1}
        elif isinstance(record, records.Entered | records.Stopped | records.Disconnected):
            open_steps.clear()
        elif isinstance(record, records.Drew) and isinstance(record.drawn, str):
            self._chose(open_steps, (record.rule,), record.drawn, record)
        elif isinstance(record, records.Explored):
            self._chose(open_steps, tuple(record.among), record.rule, record)
        for step in open_steps.values() if changes else ():
            step.goods.update(changes)

    def _chose(
        self, open_steps: dict[Choice, _Step], choice: Choice, action: str, record: records.Drew | records.Explored
    ) -> None:
        is_heavy, now_ms = record.load > HEAVY, record.t_ms
        if (last := open_steps.get(choice)) and len(self._steps[choice]) < _MOST_STEPS:
            last.ms, last.ends_heavy = now_ms - last.began_ms, is_heavy
            self._steps[choice].append(last)
        open_steps[choice] = _Step(is_heavy, action, now_ms)

    def _credit(self) -> dict[str, float]:
        """What having a piece counts for: the part of its price that the steps so far have earned."""
        links = len(self._reward.chain) + 1
        worth = self._flows.worth(self._stage if self._stage else None)
        shares = {item: value * (self._stage.get(item, 0) + 1) / max(links, 2) for item, value in worth.items()}
        return {**shares, self._flows.currency: 1, _DEATH: -self._reward.death}

    def lessons(self) -> list[Lesson]:
        credit = self._credit()
        processes = (_Process(choice, steps, credit) for choice, steps in sorted(self._steps.items()))
        return [lesson for each in processes for lesson in each.lessons()]


class _Process:
    def __init__(self, choice: Choice, steps: list[_Step], credit: dict[str, float]) -> None:
        self._choice, self._steps = choice, steps
        self._rewards = [sum(credit.get(item, 0) * count for item, count in step.goods.items()) for step in steps]
        self._targets = self._learn()

    def _learn(self) -> list[float]:
        """Fitted Q-iteration. Gives each step's estimate of its action's value, beside the usual for its state."""
        steps = self._steps
        usual = sum(self._rewards) / max(sum(step.ms for step in steps), 1)
        best = {False: 0.0, True: 0.0}
        for _ in range(_SWEEPS):
            targets = [
                reward - usual * step.ms + math.exp(-step.ms / _HORIZON_MS) * best[step.ends_heavy]
                for step, reward in zip(steps, self._rewards, strict=True)
            ]
            by_action: defaultdict[tuple[bool, str], list[float]] = defaultdict(list)
            for step, target in zip(steps, targets, strict=True):
                by_action[step.is_heavy, step.action].append(target)
            q = {key: fmean(values) for key, values in by_action.items() if len(values) >= _LEAST_STEPS}
            best = {state: max((value for key, value in q.items() if key[0] == state), default=0.0) for state in best}
            middle = fmean(best[step.is_heavy] for step in steps)
            best = {state: value - middle for state, value in best.items()}  # only differences between states count
        return [target - best[step.is_heavy] for step, target in zip(steps, targets, strict=True)]

    def lessons(self) -> Iterator[Lesson]:
        light, heavy, either = (self._best(states) for states in ((False,), (True,), (False, True)))
        if light and heavy and light.choice + light.rule != heavy.choice + heavy.rule:
            found = [light._replace(when=f"me.load <= {HEAVY:.0%}"), heavy._replace(when=f"me.load > {HEAVY:.0%}")]
        else:
            found = [either] if either else []
        return (lesson for lesson in found if lesson.rule != lesson.before)

    def _best(self, states: tuple[bool, ...]) -> Lesson | None:
        places: defaultdict[str, list[int]] = defaultdict(list)
        for place, step in enumerate(self._steps):
            if step.is_heavy in states:
                places[step.action].append(place)
        tried = [action for action in sorted(places) if len(places[action]) >= _LEAST_STEPS]
        if not tried:
            return None
        action = max(tried, key=lambda each: fmean(self._targets[place] for place in places[each]))
        own, rest = places[action], [place for other in places if other != action for place in places[other]]
        if len(rest) < _LEAST_STEPS:
            return None
        ours, theirs = ([self._targets[place] for place in group] for group in (own, rest))
        standard_error = math.sqrt(variance(ours) / len(ours) + variance(theirs) / len(theirs))
        if fmean(ours) - fmean(theirs) <= _SURE * standard_error:
            return None
        others = " or ".join(sorted(places.keys() - {action})[:3])
        because = (
            f"After choosing {action}, work paid {self._rate(own):,.0f} gold an hour ({len(own):,} times). "
            f"After {others}, it paid {self._rate(rest):,.0f} ({len(rest):,} times)."
        )
        if len(self._choice) == 1:
            return Lesson(self._choice[0], action, "", "", because)
        return Lesson(action, "", self._choice[0], "", because)

    def _rate(self, places: list[int]) -> float:
        spent_ms = sum(self._steps[each].ms for each in places)
        return sum(self._rewards[each] for each in places) * HOUR_MS / max(spent_ms, 1)
