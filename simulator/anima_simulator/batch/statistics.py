"""Figures over several seeds: means with their intervals, and differences with theirs."""

import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from anima_engine.base.json_type import Json
from anima_engine.plan.model import Plan
from anima_engine.terrain.mapfiles.reader import maps_in
from anima_simulator.run.simulation import Simulation


class Measure(NamedTuple):
    label: str
    better: int  # 1 if more is, -1 if less is, 0 if it is a matter of taste
    of: Callable[[Json], float]


MEASURES = {
    "gold_gained": Measure("Gold gained", 1, lambda c: c["gold_in_pack"] + c["gold_in_bank"] - c["gold_at_start"]),
    "gold_earned": Measure("Gold earned", 0, lambda c: c["gold_earned"]),
    "gold_spent": Measure("Gold spent", 0, lambda c: c["gold_spent"]),
    "skill_gained": Measure("Skill gained", 1, lambda c: sum(s["end"] - s["start"] for s in c["skills"].values())),
    "stuck_seconds": Measure("Seconds stuck", -1, lambda c: c["stuck_seconds"]),
    "lingering_seconds": Measure("Seconds lingering", 0, lambda c: c["lingering_seconds"]),
    "town_trips": Measure("Town trips", 0, lambda c: c["town_trips"]),
    "deaths": Measure("Deaths", -1, lambda c: c["deaths"]),
    "problems": Measure("Problems", -1, lambda c: c["problems"]),
}


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


def measure_of(key: str) -> Measure:
    return MEASURES.get(key) or Measure(f"{key.removeprefix('share_of_')}, % of time", 0, lambda _: 0)


def measured(summary: Json) -> dict[str, float]:
    character = {**summary["characters"][0], "problems": len(summary["problems"])}
    shares = {f"share_of_{name}": 100 * each["actual"] for name, each in character["activities"].items()}
    return {**{key: measure.of(character) for key, measure in MEASURES.items()}, **shares}


def columns(summaries: Sequence[Json]) -> dict[str, list[float]]:
    rows = [measured(summary) for summary in summaries]
    return {key: [row.get(key, 0) for row in rows] for key in dict.fromkeys(key for row in rows for key in row)}


def _t_within(t: float, freedom: int) -> float:
    """The chance that Student's t lies within t of 0 (Abramowitz and Stegun, 26.7.3 and 26.7.4)."""
    angle, odd = math.atan(t / math.sqrt(freedom)), freedom % 2
    term, total = math.cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * total) if odd else math.sin(angle) * total


def estimate(values: Sequence[float], confidence: float = 0.95) -> Estimate:
    """Of two or more values."""
    low, high = 0.0, 1e5
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if _t_within(middle, len(values) - 1) < confidence else (low, middle)
    mean, margin = fmean(values), low * stdev(values) / math.sqrt(len(values))
    return Estimate(*(round(each, 3) + 0.0 for each in (mean, mean - margin, mean + margin)))


def run_once(
    plan: Plan,
    name: str,
    seed: int,
    end_ms: int,
    faults: Mapping[str, int],
    maps: Path | None,
    flags: str,
    seasoned: bool = False,
    start_minute: int | None = None,
    gold_a_day: int = 0,
    strides: bool = True,
) -> Json:
    terrain = maps_in(maps, plan.game.server.facet)
    simulation = Simulation(
        plan,
        [name],
        seed,
        terrain=terrain,
        faults=faults,
        flags=flags,
        seasoned=seasoned,
        start_minute=start_minute,
        gold_a_day=gold_a_day,
        strides=strides,
    )
    simulation.run_until(end_ms)
    return simulation.finish()
