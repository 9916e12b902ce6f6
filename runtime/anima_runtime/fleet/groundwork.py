"""Surveys the map before anyone logs in. Done in play, each survey would hold up the whole fleet."""

from anima_engine.agent.program import Program
from anima_engine.conditions.tree import Id
from anima_runtime.agents.run_agents import Crowd


def survey_workplaces(crowd: Crowd) -> None:
    """It only fills caches, so play is the same without it."""
    places_by_job_and_home = {
        (each.persona.profession, each.persona.home, each.persona.radius): each.agent.context.places
        for each in crowd.agents.values()
    }
    for (profession, *_), places in places_by_job_and_home.items():
        for tag in _destinations(crowd.population.program, profession):
            places.survey(tag)


def _destinations(program: Program, profession: str) -> set[str]:
    steps = (step for rule in program.plan.professions[profession].rules for step in program.steps_under(rule))
    trees = (each.tree for step in steps for each in step.expressions.values())
    return {tree.value for tree in trees if isinstance(tree, Id) and tree.kind == "tag"}
