"""Runs versions of a persona on the same seeds, and says how one does against another."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from anima_engine.base.cache import Cache
from anima_engine.base.structs import to_json
from anima_engine.conditions.lowering import lower
from anima_engine.conditions.tree import Tree
from anima_engine.conditions.vocabulary import FAULTS
from anima_engine.game.model import GameFacts
from anima_engine.monitoring import scenario_facts
from anima_engine.plan.format import digest
from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import Scenario
from anima_simulator.batch.local import in_parallel
from anima_simulator.batch.statistics import Estimate, estimate
from anima_simulator.run import progress
from anima_simulator.run.simulation import Simulation
from anima_simulator.scenarios.run import across_seeds, try_scenario

FRESH_SEEDS = range(1_001, 1_013)
_CACHE = Cache("tuning")
Score = tuple[float | None, bool]  # the goal, if it has a value, and whether all that is to be kept was kept


class Verdict(NamedTuple):
    before: float
    after: float
    gain: Estimate
    is_kept: bool

    @property
    def is_better(self) -> bool:
        return self.is_kept and self.gain.low > 0


@dataclass
class Judge:
    """With a `cache_key`, each result is cached at once, and none that is there is worked out again."""

    persona: str
    end_ms: int
    goal: Tree
    keep: Sequence[Tree] = ()
    world: GameFacts | None = None
    cache_key: str = ""
    maps: Path | None = None
    fast: bool = False
    runs: int = 0
    _known: dict[str, Score] = field(default_factory=dict)

    def _score(self, plan: Plan, seed: int) -> Score:
        simulation = Simulation(plan, [self.persona], seed, world_facts=self.world, maps=self.maps, fast=self.fast)
        progress.play(simulation, self.end_ms)
        run = simulation.observed()
        try:
            value = float(lower(self.goal, scenario_facts.VOCABULARY)(run, {}))
            is_kept = all(lower(each, scenario_facts.VOCABULARY)(run, {}) for each in self.keep)
        except FAULTS:
            return None, False
        return value if abs(value) < 1e300 else None, is_kept

    def _key(self, plan: Plan) -> str:
        mark = digest(to_json({"persona": plan.personas[self.persona], "preferences": plan.preferences}))
        return f"{self.cache_key}/{mark[:20]}"

    def scores(self, plans: Sequence[Plan], seeds: range) -> list[list[Score]]:
        keys = [*map(self._key, plans)]
        runs = {f"{key}/{seed}": (plan, seed) for key, plan in zip(keys, plans, strict=True) for seed in seeds}
        if self.cache_key:
            self._known.update((key, tuple(json.loads(result))) for key, result in _CACHE.get_all(runs).items())
        jobs = {key: run for key, run in runs.items() if key not in self._known}
        score = replace(self, _known={})._score  # each worker is sent a copy
        for key, result in zip(jobs, in_parallel(score, [*jobs.values()]), strict=True):
            self._known[key] = result
            self.runs += 1
            if self.cache_key:
                _CACHE.put({key: json.dumps(result).encode()})
        return [[self._known[f"{key}/{seed}"] for seed in seeds] for key in keys]

    def means(self, plans: Sequence[Plan], seeds: range) -> list[float]:
        """Minus infinity for one that breaks what is to be kept."""
        rows = self.scores(plans, seeds)
        return [fmean(value or 0 for value, _ in row) if _is_kept(row) else float("-inf") for row in rows]

    def verdict(self, old: Plan, new: Plan, seeds: range = FRESH_SEEDS) -> Verdict:
        progress.expect(2 * len(seeds))
        scores = self.scores([old, new], seeds)
        before, after = ([value or 0 for value, _ in row] for row in scores)
        gain = estimate([b - a for a, b in zip(before, after, strict=True)])
        return Verdict(fmean(before), fmean(after), gain, _is_kept(scores[1]))


def _is_kept(scores: list[Score]) -> bool:
    return all(value is not None and kept for value, kept in scores)


def newly_failing(old: Plan, new: Plan, persona: str, scenarios: dict[str, Scenario]) -> set[str]:
    failing = _failing(new, persona, scenarios)
    return failing and failing - _failing(old, persona, scenarios)


def _failing(plan: Plan, persona: str, scenarios: dict[str, Scenario]) -> set[str]:
    own = {id: each for id, each in scenarios.items() if each.persona == persona}
    jobs = [(plan, each, seed + 1, "") for each in own.values() for seed in range(each.seeds)]
    results = iter(list(in_parallel(try_scenario, jobs)))
    by_id = {id: across_seeds([next(results) for _ in range(each.seeds)]) for id, each in own.items()}
    return {id for id, each in by_id.items() if any(result.failure for result in each)}
