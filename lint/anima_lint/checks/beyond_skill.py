"""A recipe that a persona cannot try, and has no way to grow into."""

from collections.abc import Iterator
from functools import cache, partial

from anima_engine.base.diagnostics import Diagnostic
from anima_lint.analysis.reachability import Reachability
from anima_lint.project import Project, finding, span_of


def _can_grow(reach: Reachability, skill: str) -> bool:
    game, start = reach.game, reach.persona.skills.get(skill, 0)
    if reach.persona.locks.get(skill, "up") != "up":
        return False
    if any(recipe is None for _, recipe in reach.made):
        return True
    teaching = (recipe for _, recipe in reach.recipes() if game.crafts[recipe.craft].skill == skill)
    return any(0 <= game.craft_chance(recipe, start) < 1 for recipe in teaching)


def check(project: Project) -> Iterator[Diagnostic]:
    game = project.game
    for reach in project.reachabilities:
        can_grow = cache(partial(_can_grow, reach))
        for reached, recipe in reach.recipes():
            skill = game.crafts[recipe.craft].skill
            start = reach.persona.skills.get(skill, 0)
            # A rule that asks about the skill is meant for those who have it. So is what it suggests.
            allowed_for = reached.guards & {f"skill.{skill}", "craft_chance", "can_learn"} or not reached.certain
            if recipe.absent and not allowed_for:
                message, advice = f"{recipe.id} cannot be made: {recipe.absent}.", "Pick another recipe."
                yield finding(project.blame(reach, reached.rule, reached.step), message, advice)
            elif game.craft_chance(recipe, start) < 0 and not allowed_for and not can_grow(skill):
                name = reach.persona.name
                message = (
                    f"{recipe.id} needs a {skill} skill of {recipe.check[0]:g}. {name} has {start:g}, and has "
                    "no way to raise it."
                )
                advice = "Raise the starting skill, pick an easier recipe, or add one to practise on."
                yield finding(project.key_of(reach.persona.id, "skills"), message, advice, (span_of(reached.rule),))
