"""What the form for a new character offers, and the file that it makes."""

from itertools import count

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.structs import to_json
from anima_engine.compiler.source.yaml_edits import document
from anima_engine.homes import HomeFinder
from anima_engine.plan.model import Plan
from anima_studio.files import id_from


def _example(plan: Plan, job: str) -> str:
    """Somebody who does it already, and so shows what suits it."""
    return next((id for id, each in plan.personas.items() if each.profession == job), "")


def offer(plan: Plan, job: str) -> Json:
    if job not in plan.professions:
        raise AnimaError(f"The job `{job}` has a mistake. Mend it first.")
    example, finder = _example(plan, job), HomeFinder(Program(plan))
    if not example:
        return {"homes": finder.first_homes(job), "activities": {}}
    sheet = plan.personas[example]
    homes = finder.prospects(example, sheet.radius)[1] if sheet.home else finder.first_homes(job)
    return {
        "homes": list(dict.fromkeys(filter(None, (sheet.home, *homes)))),
        "activities": {name: round(100 * share) for name, share in (sheet.activities or {}).items()},
    }


def _percentages(weights: dict[str, int]) -> dict[str, str]:
    """They add up to 100 exactly."""
    weights = {name: weight for name, weight in weights.items() if weight > 0}
    shares = {name: 100 * weight // sum(weights.values()) for name, weight in weights.items()}
    for name in sorted(shares, key=lambda name: -weights[name])[: 100 - sum(shares.values())]:
        shares[name] += 1
    return {name: f"{share}%" for name, share in shares.items()}


def file_name(plan: Plan, name: str) -> str:
    """With a number, if a character who is now called something else has kept the file of this name."""
    id = id_from(name)
    if id not in plan.personas or any(id_from(each.name) == id for each in plan.personas.values()):
        return name
    return next(free for number in count(2) if (free := f"{id}_{number}") not in plan.personas)


def persona_text(plan: Plan, name: str, job: str, home: str, activities: dict[str, int]) -> str:
    sheet = plan.personas.get(_example(plan, job))
    example = to_json(sheet) if sheet else {}
    values = {
        "name": name.strip(),
        "profession": job,
        "home": home,
        "activities": _percentages(activities),
        **{key: example.get(key) for key in ("radius", "skills", "stats", "gear")},
        "stretch": sheet and f"{sheet.stretch_ms / 60_000:g}m",
    }
    return document({key: value for key, value in values.items() if value})
