"""Searches a persona's params. The search is a function of its seed and the scores, so one that is begun again
retraces its steps through the judge's cache, and no number of workers changes it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import optuna

from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import Scenario
from anima_simulator.learning.paired_runs import Judge, Verdict, failing_scenarios

_BATCH, _FINALISTS = 4, 4
_SEARCH_SEEDS, _FINAL_SEEDS = range(1, 3), range(1, 7)
_PROBES = (0.15, 0.5, 0.85)  # of the way along a range
_ACCEPTED_LOSS = 0.15  # of the gain, for a shorter diff
Values = dict[str, float]


class Knob(NamedTuple):
    low: float
    high: float
    step: float

    @property
    def steps(self) -> int:
        return round((self.high - self.low) / self.step)

    def at(self, steps: int) -> float:
        return round(min(self.low + steps * self.step, self.high), 6)

    def nearest(self, value: float) -> int:
        return min(max(round((value - self.low) / self.step), 0), self.steps)


class Tuned(NamedTuple):
    values: Values  # only those that change; empty if nothing is reliably better
    verdict: Verdict | None
    broken: set[str]  # scenarios that ruled a better candidate out


class Tuner:
    def __init__(self, plan: Plan, judge: Judge, knobs: Mapping[str, Knob], tell: Callable[[str], None]) -> None:
        self._plan, self._judge, self._knobs, self._tell = plan, judge, knobs, tell
        self._now: Values = {name: float(plan.personas[judge.persona].params[name]) for name in knobs}

    def _with(self, values: Values) -> Plan:
        return self._plan.with_params(self._judge.persona, values)

    def _means(self, candidates: Sequence[Values], seeds: range) -> list[float]:
        return self._judge.means([self._with(each) for each in candidates], seeds)

    def tune(self, trials: int, seed: int, suspects: Sequence[str], scenarios: dict[str, Scenario]) -> Tuned:
        ranked = self._search(trials, seed, suspects)[:_FINALISTS]
        self._tell("Comparing the best values in more simulations")
        baseline, *means = self._means([{}, *ranked], _FINAL_SEEDS)
        broken: set[str] = set()
        for mean, place in sorted(((mean, -place) for place, mean in enumerate(means)), reverse=True):
            if mean <= baseline:
                break
            self._tell("Taking out the changes that do not matter")
            values = self._trimmed(ranked[-place], baseline, mean)
            self._tell("Running the scenarios")
            failing = failing_scenarios(self._with(values), self._judge.persona, scenarios)
            if failing and (failing := failing - failing_scenarios(self._plan, self._judge.persona, scenarios)):
                broken |= failing
                continue
            # Only one candidate ever meets the fresh seeds, or chance would get several tries at passing.
            self._tell("Checking the result in new simulations")
            verdict = self._judge.verdict(self._plan, self._with(values))
            return Tuned(values if verdict.is_better else {}, verdict, broken)
        return Tuned({}, None, broken)

    def _search(self, trials: int, seed: int, suspects: Sequence[str]) -> list[Values]:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        knobs, tried = self._knobs, []
        sampler = optuna.samplers.TPESampler(
            seed=seed % 2**32, n_startup_trials=min(trials // 3, 12), constant_liar=True
        )
        study = optuna.create_study(direction="maximize", sampler=sampler)
        here = {name: knob.nearest(self._now[name]) for name, knob in knobs.items()}
        probes = [{name: round(share * knobs[name].steps)} for name in suspects for share in _PROBES]
        for probe in ({}, *probes[: trials // 3]):
            study.enqueue_trial({**here, **probe})
        for done in range(0, trials, _BATCH):
            self._tell(f"Trying candidates ... {done} of {trials}")
            batch = [study.ask() for _ in range(min(_BATCH, trials - done))]
            steps = [{name: trial.suggest_int(name, 0, knob.steps) for name, knob in knobs.items()} for trial in batch]
            candidates = [
                {name: knobs[name].at(at) for name, at in each.items() if knobs[name].at(at) != self._now[name]}
                for each in steps
            ]
            for trial, values, mean in zip(batch, candidates, self._means(candidates, _SEARCH_SEEDS), strict=True):
                study.tell(trial, mean)
                tried.append((mean, values))
        ranked = [
            values for mean, values in sorted(tried, key=lambda each: -each[0]) if values and mean > float("-inf")
        ]
        return [values for place, values in enumerate(ranked) if values not in ranked[:place]]

    def _trimmed(self, values: Values, baseline: float, mean: float) -> Values:
        """The fewest of the changes, the weightiest first, that keep most of the gain."""
        if len(values) == 1:
            return values
        lacking = [{name: value for name, value in values.items() if name != left_out} for left_out in values]
        losses = dict(zip(values, (-each for each in self._means(lacking, _FINAL_SEEDS[:3])), strict=True))
        weightiest = sorted(values, key=lambda name: -losses[name])
        enough = mean - _ACCEPTED_LOSS * (mean - baseline) if baseline > float("-inf") else float("-inf")
        for count in sorted({1, 2, 3, 5, 8} & set(range(len(values)))):
            fewer = {name: values[name] for name in weightiest[:count]}
            if self._means([fewer], _FINAL_SEEDS)[0] > enough:
                return fewer
        return values
