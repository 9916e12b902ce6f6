"""Figures over several seeds: means with their intervals, and differences with theirs."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from anima_engine.journal.summary_format import CharacterSummary, Summary
from anima_engine.plan.model import Plan
from anima_simulator.run.progress import play
from anima_simulator.run.simulation import Options, Simulation


class Measure(NamedTuple):
    label: str
    better: int  # 1 if more is, -1 if less is, 0 if it is a matter of taste
    of: Callable[[CharacterSummary], float] = lambda character: 0  # none, where `measured` works it out


MEASURES = {
    "gold_gained": Measure("Gold gained", 1, lambda c: c["gold_in_pack"] + c["gold_in_bank"] - c["gold_at_start"]),
    "gold_earned": Measure("Gold earned", 0, lambda c: c["gold_earned"]),
    "gold_spent": Measure("Gold spent", 0, lambda c: c["gold_spent"]),
    "skill_gained": Measure("Skill gained", 1, lambda c: sum(s["end"] - s["start"] for s in c["skills"].values())),
    "stuck_seconds": Measure("Seconds stuck", -1, lambda c: c["stuck_seconds"]),
    "lingering_seconds": Measure("Seconds lingering", 0, lambda c: c["lingering_seconds"]),
    "town_trips": Measure("Town trips", 0, lambda c: c["town_trips"]),
    "deaths": Measure("Deaths", -1, lambda c: c["deaths"]),
    "problems": Measure("Problems", -1),
}


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


def measure_of(key: str) -> Measure:
    return MEASURES.get(key) or Measure(f"{key.removeprefix('share_of_')}, % of time", 0)


def measured(summary: Summary) -> dict[str, float]:
    character = summary["characters"][0]
    shares = {f"share_of_{name}": 100 * each["actual"] for name, each in character["activities"].items()}
    figures = {key: measure.of(character) for key, measure in MEASURES.items()}
    return {**figures, "problems": len(summary["problems"]), **shares}


def columns(summaries: Sequence[Summary]) -> dict[str, list[float]]:
    rows = [measured(summary) for summary in summaries]
    return {key: [row.get(key, 0) for row in rows] for key in dict.fromkeys(key for row in rows for key in row)}


def estimate(values: Sequence[float], confidence: float = 0.95) -> Estimate:
    """Of two or more values, by Student's t."""
    from scipy.special import stdtrit  # slow to import

    t = float(stdtrit(len(values) - 1, (1 + confidence) / 2))
    mean, margin = fmean(values), t * stdev(values) / math.sqrt(len(values))
    return Estimate(*(round(each, 3) + 0.0 for each in (mean, mean - margin, mean + margin)))


def run_once(plan: Plan, name: str, seed: int, end_ms: int, maps: Path | None, options: Options) -> Summary:
    """It opens the maps itself, since it may be in another process."""
    simulation = Simulation(plan, [name], seed, **options | {"maps": maps})
    play(simulation, end_ms)
    return simulation.finish()
