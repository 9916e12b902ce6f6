"""Running the scenarios, and trying out a condition."""

from typing import Any

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.terrain.mapfiles.reader import MapFiles
from anima_simulator.scenarios.coverage import coverage
from anima_simulator.scenarios.run import across_seeds, try_scenario
from anima_studio.calls import call
from anima_studio.evaluate import Evaluator, WiderPlans
from anima_studio.studio import Studio


@call
def run_scenario(studio: Studio, id: str) -> Json:
    """`untried` are the folder's own rules and outcomes that this one did not reach."""
    plan, scenario = studio.checker.with_scenario(id)
    results = across_seeds([try_scenario(plan, scenario, seed + 1, "", studio.maps) for seed in range(scenario.seeds)])
    failed = [(each.seed, each.failure) for each in results if each.failure]
    covered = coverage(plan, [(scenario.persona, each) for each in results], BUNDLED_PREFIX)
    return {
        "seeds": scenario.seeds,
        "failures": [
            {"seed": seed, "message": each.message, "at_ms": each.at_ms, "talk": each.talk} for seed, each in failed
        ],
        "happenings_ms": sorted({each.at_ms for each in scenario.happenings}),
        "problems": list(dict.fromkeys(problem["message"] for each in results for problem in each.problems)),
        "untried": [{"kind": kind, **spot._asdict()} for kind, each in covered.items() for spot in each.missed],
    }


@call
def work_out(studio: Studio, persona: str, expression: str) -> Any:
    """Its value for that character, just arrived."""
    plan = studio.checker.plan(persona)
    if persona not in plan.personas:
        raise AnimaError(f"There is no character called `{persona}`. Choose one from the list.")
    plan = WiderPlans(studio.files.folder).plan_for(expression) or plan
    terrain = MapFiles(studio.maps, plan.game.server.facet) if studio.maps else None
    return Evaluator(plan, persona, terrain).value(expression)
