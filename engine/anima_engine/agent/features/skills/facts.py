"""The chance that a skill works."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import function
from anima_engine.conditions.vocabulary import NUMBER, THING
from anima_engine.game import combat_math


@function("skill", THING, gives=NUMBER)
def skill_chance(context: Context, skill: str, target: Thing) -> float:
    """The chance that a bard's skill works on a creature, allowing for playing badly. It is 0 without an instrument."""
    way, creature = context.game.by_skill_used.get(skill), context.game.creatures.get(target.kind)
    if not way or way.tames or not creature or (way.instrument and not context.pack[way.instrument]):
        return 0.0
    bounds = way.check or combat_math.tune_bounds(way.easier_by, creature.difficulty or 0)
    chance = combat_math.chance_between(context.skill_in_checks(skill), bounds)
    return min(max(chance, 0.0), 1.0) * (min(context.skill_in_checks(way.plays) / 100, 1) if way.plays else 1)
