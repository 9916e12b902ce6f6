"""A day of `town` at both speeds. They take turns by the hour."""

import json

from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.base.structs import from_json
from anima_engine.base.ticks import HOUR_MS
from anima_engine.compiler import compile_folder
from anima_engine.plan.model import Plan
from anima_simulator.run.population import PopulationSimulation
from measuring import cpu_seconds, verdict


def main() -> bool:
    plan = from_json(json.loads(compile_folder(BUNDLED_CONTENT)), Plan)
    PopulationSimulation(plan, "town", 2, fast=True).run_until(60_000)  # so that neither has to prepare the map
    towns = {speed: PopulationSimulation(plan, "town", 1, fast=speed == "fast") for speed in ("fast", "exact")}
    seconds = dict.fromkeys(towns, 0.0)
    for hour in range(1, 25):
        for speed, town in towns.items():
            seconds[speed] += cpu_seconds(lambda town=town, hour=hour: town.run_until(hour * HOUR_MS))
    print("A day of town")
    for speed, town in towns.items():
        summary = town.finish()
        gold = sum(each["gold_earned"] for each in summary["characters"])
        troubled = len({each["character"] for each in summary["problems"]})
        print(f"  {speed:5}  {seconds[speed]:6.0f} s of CPU, {gold:,} gold earned, {troubled} members with a problem")
    share = seconds["fast"] / seconds["exact"]
    return verdict(f"fast takes at most 0.1 of exact: {share:.2f}", share <= 0.1)
