"""The functions behind the public API. Each imports its machinery when called, so that `anima --help` is quick."""

import json
import os
from pathlib import Path
from typing import Any

from anima_engine.base.diagnostics import AnimaError, did_you_mean

PathLike = str | os.PathLike[str]
LONGEST_HOURS = 24 * 365


class Plan:
    """Compiled content. Get one from `compile_content` or `load_plan`."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data

    @property
    def digest(self) -> str:
        """Equal for content that means the same."""
        return str(self._data["digest"])

    @property
    def personas(self) -> list[str]:
        return list(self._data["personas"])

    def save(self, path: PathLike) -> None:
        from anima_engine.base import outputs
        from anima_engine.plan.format import canonical

        outputs.save(Path(path), outputs.PLAN, canonical(self._data))


def compile_content(folder: PathLike | None = None) -> Plan:
    """Compiles a content folder, or the bundled world. Raises ContentError with every mistake in it."""
    from anima_engine.base.files import BUNDLED_CONTENT
    from anima_engine.compiler import compile_folder

    return Plan(json.loads(compile_folder(BUNDLED_CONTENT if folder is None else Path(folder))))


def load_plan(path: PathLike) -> Plan:
    """Reads and checks a plan file."""
    from anima_engine.base.structs import to_json
    from anima_engine.plan_loader import read_plan

    return Plan(to_json(read_plan(Path(path))))


def lint(folder: PathLike) -> list[dict[str, Any]]:
    """What `anima lint --format json` prints."""
    from anima_lint.linting import lint_folder
    from anima_lint.output_formats import as_records

    return as_records(lint_folder(Path(folder)))


def simulate(plan: Plan, name: str, *, hours: float, seed: int = 1, fast: bool = False) -> dict[str, Any]:
    """What `anima simulate --json` prints."""
    from anima_engine.base.structs import from_json
    from anima_engine.plan import model
    from anima_simulator.run.population import PopulationSimulation
    from anima_simulator.run.simulation import Simulation

    decoded = from_json(plan._data, model.Plan)
    is_population = name in decoded.populations
    if name not in plan.personas and not is_population:
        raise AnimaError(f"There is no persona called `{name}`. {did_you_mean(name, plan.personas)}")
    if not 0 < hours <= LONGEST_HOURS:
        raise AnimaError(f"The hours must be above 0 and at most {LONGEST_HOURS}.")
    simulation = (
        PopulationSimulation(decoded, name, seed, fast=fast)
        if is_population
        else Simulation(decoded, [name], seed, fast=fast)
    )
    simulation.run_until(round(hours * 3_600_000))
    return dict(simulation.finish())
