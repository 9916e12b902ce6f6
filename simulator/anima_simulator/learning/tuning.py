"""Searches a persona's params. The search is a function of its seed and the scores, so one that is begun again
retraces its steps through the judge's cache, and no number of workers changes it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

import numpy as np
from scipy.stats.qmc import LatinHypercube

from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import Scenario
from anima_simulator.learning.paired_runs import FRESH_SEEDS, Judge, Verdict, newly_failing
from anima_simulator.learning.response import Response
from anima_simulator.run import progress

_BATCH, _FINALISTS = 4, 4
_RUNS_A_TRIAL, _FIRST_SEARCH_SEED = 3, 2_001
_FINAL_SEEDS = range(1, 11)
_RUNS_AFTER_THE_SEARCH = (1 + _FINALISTS) * len(_FINAL_SEEDS) + 2 * len(FRESH_SEEDS)  # about
_PROBES = (0.15, 0.5, 0.85)  # of the way along a range
_ACCEPTED_LOSS = 0.1  # of the gain, for a shorter diff
Values = dict[str, float]


class Knob(NamedTuple):
    low: float
    high: float
    step: float

    def at(self, position: float) -> float:
        """The step nearest to a position, which runs from 0 to 1 along the range."""
        steps = round(position * (self.high - self.low) / self.step)
        return round(min(self.low + steps * self.step, self.high), 6)

    def position(self, value: float) -> float:
        return min(max((value - self.low) / ((self.high - self.low) or 1), 0), 1)


class Trial(NamedTuple):
    values: Values
    mean: float


class Tuned(NamedTuple):
    values: Values  # only those that change; empty if nothing is reliably better
    verdict: Verdict | None
    broken: set[str]  # scenarios that ruled a better candidate out


class Tuner:
    def __init__(self, plan: Plan, judge: Judge, knobs: Mapping[str, Knob], tell: Callable[[str], None]) -> None:
        self._plan, self._judge = plan, judge
        self._knobs, self._tell = knobs, tell
        given: dict[str, Any] = plan.personas[judge.persona].params
        self._now: Values = {name: float(given[name]) for name in knobs}

    def _with(self, values: Values) -> Plan:
        return self._plan.with_params(self._judge.persona, values)

    def _means(self, candidates: Sequence[Values], seeds: range) -> list[float]:
        return self._judge.means([self._with(each) for each in candidates], seeds)

    def tune(self, trials: int, seed: int, suspects: Sequence[str], scenarios: dict[str, Scenario]) -> Tuned:
        finalists = self._finalists(self._search(trials, seed, suspects))
        progress.expect(_RUNS_AFTER_THE_SEARCH)
        self._tell("Comparing the best values")
        baseline, *means = self._means([{}, *finalists], _FINAL_SEEDS)
        broken: set[str] = set()
        for mean, finalist in sorted(zip(means, finalists, strict=True), key=lambda each: -each[0]):
            if mean <= baseline:
                break
            values = self._that_matter(finalist)
            self._tell("Running the scenarios")
            if failing := newly_failing(self._plan, self._with(values), self._judge.persona, scenarios):
                broken |= failing
                continue
            # Only one candidate ever meets the fresh seeds, or chance would get several tries at passing.
            self._tell("Checking the result")
            verdict = self._judge.verdict(self._plan, self._with(values))
            return Tuned(values if verdict.is_better else {}, verdict, broken)
        return Tuned({}, None, broken)

    def _positions(self, values: Values) -> list[float]:
        return [knob.position(values.get(name, self._now[name])) for name, knob in self._knobs.items()]

    def _changes(self, positions: Iterable[float]) -> Values:
        values = {name: knob.at(at) for (name, knob), at in zip(self._knobs.items(), positions, strict=True)}
        return {name: value for name, value in values.items() if value != self._now[name]}

    def _response(self, tried: Sequence[Trial]) -> Response:
        """One that broke what is to be kept counts as the worst."""
        worst = min((each.mean for each in tried if each.mean > -inf), default=0)
        return Response([self._positions(each.values) for each in tried], [max(each.mean, worst) for each in tried])

    def _search(self, trials: int, seed: int, suspects: Sequence[str]) -> list[Trial]:
        """The first third is spread over the ranges. The rest go where the best may be, by the trials so far."""
        chance, tried = np.random.default_rng(seed % 2**32), list[Trial]()
        probes = [{name: self._knobs[name].at(position)} for name in suspects for position in _PROBES][: trials // 4]
        spread = LatinHypercube(len(self._knobs), seed=chance).random(max(trials // 3, _BATCH))
        waiting = [*probes, *map(self._changes, spread.tolist())]
        for done in range(0, trials, _BATCH):
            progress.expect((trials - done) * _RUNS_A_TRIAL + _RUNS_AFTER_THE_SEARCH)
            self._tell(f"Tried {done} of {trials}")
            batch = [
                waiting.pop(0) if waiting else self._changes(self._response(tried).peak(chance))
                for _ in range(min(_BATCH, trials - done))
            ]
            first_seed = _FIRST_SEARCH_SEED + done * _RUNS_A_TRIAL
            tried += map(Trial, batch, self._means(batch, range(first_seed, first_seed + _RUNS_A_TRIAL)))
        return tried

    def _finalists(self, tried: Sequence[Trial]) -> list[Values]:
        """The peak of the response, and the best trials, since a goal may have a cliff that no parabola shows."""
        response, best = self._response(tried), sorted(tried, key=lambda each: -each.mean)
        hopefuls = [self._changes(response.peak()), *(each.values for each in best if each.mean > -inf)]
        trimmed = [self._trimmed(values, response) for values in hopefuls]
        return [each for place, each in enumerate(trimmed) if each and each not in trimmed[:place]][:_FINALISTS]

    def _trimmed(self, values: Values, response: Response) -> Values:
        """Without the changes that add least."""
        effects = response.effects(self._positions(values)) - response.effects(self._positions({}))
        gains = {name: gain for name, gain in zip(self._knobs, effects.tolist(), strict=True) if gain > 0}
        spare = _ACCEPTED_LOSS * sum(gains.values())
        for name in sorted(gains, key=gains.__getitem__):
            if (spare := spare - gains[name]) >= 0:
                del gains[name]
        return {name: values[name] for name in gains}

    def _that_matter(self, values: Values) -> Values:
        """Without the changes that leave a few runs exactly as they were. Luck can make one of those look good."""
        lacking = [{name: value for name, value in values.items() if name != left_out} for left_out in values]
        whole, *means = self._means([values, *lacking], _FINAL_SEEDS[:3])
        return {name: values[name] for name, mean in zip(values, means, strict=True) if mean != whole} or values
