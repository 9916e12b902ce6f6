"""Runs versions of a persona on the same seeds, and says how one does against another."""

import json
from collections.abc import Iterable, Sequence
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
from anima_engine.terrain.mapfiles.reader import maps_in
from anima_simulator.batch.local import in_parallel
from anima_simulator.batch.statistics import Estimate, estimate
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


def score(
    plan: Plan,
    persona: str,
    seed: int,
    end_ms: int,
    goal: Tree,
    keep: Sequence[Tree],
    world: GameFacts | None,
    maps: Path | None,
) -> Score:
    simulation = Simulation(plan, [persona], seed, world_facts=world, terrain=maps_in(maps, plan.game.server.facet))
    simulation.run_until(end_ms)
    run = simulation.observed()
    try:
        value = float(lower(goal, scenario_facts.VOCABULARY)(run, {}))
        return value if abs(value) < 1e300 else None, all(
            lower(each, scenario_facts.VOCABULARY)(run, {}) for each in keep
        )
    except FAULTS:
        return None, False


class Judge:
    """With a `cache_key`, each result is cached at once, and none that is there is worked out again."""

    def __init__(
        self,
        persona: str,
        end_ms: int,
        goal: Tree,
        keep: Sequence[Tree] = (),
        world: GameFacts | None = None,
        cache_key: str = "",
        maps: Path | None = None,
    ) -> None:
        self.persona, self._cache_key = persona, cache_key
        self._about = end_ms, goal, keep, world, maps
        self._known: dict[str, Score] = {}
        self.runs = 0

    def scores(self, plans: Sequence[Plan], seeds: Iterable[int]) -> list[list[Score]]:
        marks = [
            digest(to_json({"persona": plan.personas[self.persona], "preferences": plan.preferences})) for plan in plans
        ]
        keys = [
            [(f"{self._cache_key}/{mark[:20]}/{seed}", plan, seed) for seed in seeds]
            for mark, plan in zip(marks, plans, strict=True)
        ]
        if self._cache_key:
            saved = _CACHE.get_all(key for row in keys for key, _, _ in row)
            self._known.update((key, tuple(json.loads(result))) for key, result in saved.items())
        jobs = {
            key: (plan, self.persona, seed, *self._about)
            for row in keys
            for key, plan, seed in row
            if key not in self._known
        }
        for key, result in zip(jobs, in_parallel(score, [*jobs.values()]), strict=True):
            self._known[key] = result
            self.runs += 1
            if self._cache_key:
                _CACHE.put({key: json.dumps(result).encode()})
        return [[self._known[key] for key, _, _ in row] for row in keys]

    def means(self, plans: Sequence[Plan], seeds: range) -> list[float]:
        """Minus infinity for one that breaks what is to be kept."""
        return [
            fmean(value or 0 for value, _ in row)
            if all(value is not None and kept for value, kept in row)
            else float("-inf")
            for row in self.scores(plans, seeds)
        ]

    def verdict(self, old: Plan, new: Plan, seeds: range = FRESH_SEEDS) -> Verdict:
        scores = self.scores([old, new], seeds)
        before, after = ([value or 0 for value, _ in row] for row in scores)
        gain = estimate([b - a for a, b in zip(before, after, strict=True)])
        return Verdict(fmean(before), fmean(after), gain, all(value is not None and kept for value, kept in scores[1]))


def failing_scenarios(plan: Plan, persona: str, scenarios: dict[str, Scenario]) -> set[str]:
    own = {id: each for id, each in scenarios.items() if each.persona == persona}
    jobs = [(plan, each, seed + 1, "") for each in own.values() for seed in range(each.seeds)]
    results = iter(list(in_parallel(try_scenario, jobs)))
    by_id = {id: across_seeds([next(results) for _ in range(each.seeds)]) for id, each in own.items()}
    return {id for id, each in by_id.items() if any(result.failure for result in each)}
