"""What a change to the content does to each character, on the same seeds before and after."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from anima_engine.base.structs import to_json
from anima_engine.journal.summary_format import Problem, Summary
from anima_engine.plan.format import digest
from anima_engine.plan.model import Plan
from anima_simulator.batch.local import in_parallel
from anima_simulator.batch.statistics import Estimate, columns, estimate, measure_of, run_once
from anima_simulator.run import progress
from anima_simulator.run.simulation import Options

_FALSE_ALARMS = 0.05


class Row(NamedTuple):
    label: str
    old: float
    new: float
    change: Estimate
    verdict: str  # gain, loss, changed, noise or same


class Comparison(NamedTuple):
    persona: str
    name: str
    verdict: str
    rows: Sequence[Row] = ()
    new_problems: Sequence[Problem] = ()


def _all_that_steers(plan: Plan, id: str) -> str:
    profession = plan.profession_of(id)
    procedures = [plan.procedures[name] for name in plan.procedures_under(profession.rules)]
    own = [replace(plan.personas[id], voice=""), profession.rules, profession.memory, plan.preferences.get(id)]
    return digest({"parts": to_json([*own, procedures, plan.game, plan.locations])})


def compare(
    old: Plan,
    new: Plan,
    personas: Sequence[str],
    seeds: range,
    end_ms: int,
    options: Options,
    maps: Path | None = None,
) -> Iterator[Comparison]:
    in_both = [id for id in personas if id in old.personas and id in new.personas]
    changed = [id for id in in_both if _all_that_steers(old, id) != _all_that_steers(new, id)]
    progress.expect(2 * len(seeds) * len(changed))
    for id in personas:
        name = (new.personas.get(id) or old.personas[id]).name
        if id not in in_both:
            yield Comparison(id, name, "added" if id in new.personas else "removed")
        elif id not in changed:
            yield Comparison(id, name, "no change")
        else:
            jobs = [(plan, id, seed, end_ms, maps, options) for seed in seeds for plan in (old, new)]
            summaries = list(in_parallel(run_once, jobs))
            yield judge(id, name, summaries[::2], summaries[1::2])


def judge(id: str, name: str, old: list[Summary], new: list[Summary]) -> Comparison:
    twins = zip(old, new, strict=True)
    if all(one["digest"] == other["digest"] and columns([one]) == columns([other]) for one, other in twins):
        return Comparison(id, name, "no change")
    before = columns(old)
    after = columns(new)
    zeros = [0.0] * len(old)
    pairs = {key: (before.get(key, zeros), after.get(key, zeros)) for key in {**before, **after}}
    # Asking several questions of one set of runs would let chance answer one of them, so each is asked more strictly.
    asked = [bool(measure_of(key).better) for key, (first, second) in pairs.items() if first != second]
    rows = []
    for key, (first, second) in pairs.items():
        measure = measure_of(key)
        confidence = 1 - _FALSE_ALARMS / max(asked.count(bool(measure.better)), 1)
        change = estimate([b - a for a, b in zip(first, second, strict=True)], confidence)
        direction = (change.low > 0) - (change.high < 0)
        real = {1: "gain", -1: "loss", 0: "changed"}[direction * measure.better]
        verdict = real if direction else "same" if first == second else "noise"
        rows.append(Row(measure.label, fmean(first), fmean(second), change, verdict))
    verdicts = {row.verdict for row in rows}
    overall = next((each for each in ("loss", "gain", "changed") if each in verdicts), "within noise")
    known = {problem["code"] for summary in old for problem in summary["problems"]}
    problems = [each for summary in new for each in summary["problems"] if each["code"] not in known]
    fresh = {each["code"]: each for each in reversed(problems)}
    return Comparison(id, name, "gain and loss" if {"gain", "loss"} <= verdicts else overall, rows, [*fresh.values()])
