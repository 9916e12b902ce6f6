"""The chance that a skill works."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import function
from anima_engine.conditions.vocabulary import NUMBER, THING
from anima_engine.game import combat_math


@function("skill", THING, gives=NUMBER)
def skill_chance(context: Context, skill: str, target: Thing) -> float:
    """The chance that a bard's skill works on a creature, allowing for playing badly. It is 0 without an instrument."""
    talent, creature = context.game.talents.get(skill), context.game.creatures.get(target.kind)
    if not talent or not creature or (talent.instrument and not context.pack[talent.instrument]):
        return 0.0
    chance = combat_math.chance_between(
        context.skill_in_checks(skill), combat_math.tune_bounds(talent, creature.difficulty or 0)
    )
    return min(max(chance, 0.0), 1.0) * (min(context.skill_in_checks(talent.plays) / 100, 1) if talent.plays else 1)
