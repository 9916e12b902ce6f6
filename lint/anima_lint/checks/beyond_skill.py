"""A recipe that a persona cannot try, and has no way to grow into."""

from collections.abc import Iterator

from anima_engine.diagnostics import Diagnostic
from anima_lint.project import Project, finding, span_of
from anima_lint.reasoning.day import Day


def _can_grow(day: Day, skill: str) -> bool:
    game, start = day.game, day.persona.skills.get(skill, 0)
    if day.persona.locks.get(skill, "up") != "up":
        return False
    if any(deed.values["option"] is None for deed in day.doing("choose")):
        return True
    teaching = (recipe for _, recipe in day.recipes() if game.crafts[recipe.craft].skill == skill)
    return any(0 <= game.craft_chance(recipe, start) < 1 for recipe in teaching)


def check(project: Project) -> Iterator[Diagnostic]:
    game = project.game
    for day in project.days:
        for deed, recipe in day.recipes():
            skill = game.crafts[recipe.craft].skill
            start = day.persona.skills.get(skill, 0)
            # A rule that asks about the skill is meant for those who have it. So is what it suggests.
            allowed_for = deed.guards & {f"skill.{skill}", "craft_chance", "can_learn"} or not deed.certain
            if game.craft_chance(recipe, start) < 0 and not allowed_for and not _can_grow(day, skill):
                message = (
                    f"{recipe.id} takes {recipe.check[0]:g} {skill}. {day.persona.name} has {start:g}, and cannot gain."
                )
                advice = "Raise the starting skill, pick an easier recipe, or add one to practise on."
                yield finding(project.key_of(day.persona.id, "skills"), message, advice, (span_of(deed.rule),))
