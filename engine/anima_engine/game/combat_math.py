"""The arithmetic of a fight. The simulator rolls it, and a character reckons with it."""

from collections.abc import Callable, Iterable, Sequence

from anima_engine.game.model import Creature, FightingRules, Magic, Weapon

SkillOf = Callable[[str], float]
_SKILL_OFFSET = 20
_CREATURE_PER_STRENGTH, _CREATURE_PER_TACTICS = 0.003, 0.00625
_TICK_MS = 250
_TUNE_SPREAD = 25
BETWEEN_SPELLS_MS, _POISON_A_SECOND = 6_000, 2.5
_MIDDLING_SKILL, _MIDDLING_HARM = 50, 3


def middle(bounds: Sequence[float]) -> float:
    return (bounds[0] + bounds[1]) / 2


def chance_between(skill: float, bounds: Sequence[float]) -> float:
    """Not capped: under 0 or from 1, a try teaches nothing."""
    return (skill - bounds[0]) / max(bounds[1] - bounds[0], 0.1)


def tune_bounds(easier_by: float, difficulty: float) -> tuple[float, float]:
    centre = difficulty - easier_by
    return centre - _TUNE_SPREAD, centre + _TUNE_SPREAD


def hit_chance(attack: float, defence: float) -> float:
    return (attack + _SKILL_OFFSET) / (2 * (defence + _SKILL_OFFSET))


def creature_might(strength: float, tactics: float) -> float:
    """What its blows are multiplied by."""
    return 1 + _CREATURE_PER_STRENGTH * strength + _CREATURE_PER_TACTICS * tactics


def might(rules: FightingRules, strength: int, skill: SkillOf) -> float:
    factor = 1 + rules.per_strength * strength
    for name, per_point in rules.per_skill.items():
        factor += per_point * skill(name)
    return factor


def swing_ms(rules: FightingRules, weapon: Weapon, stamina: int) -> int:
    return max(weapon.speed_ms - _TICK_MS * (stamina // rules.stamina_per_tick), rules.quickest_ms, _TICK_MS)


def spell_might(rules: Magic, intelligence: int, skill: SkillOf) -> float:
    base, per_power, per_intelligence = rules.damage
    return (base + per_power * skill(rules.power)) * (1 + per_intelligence * intelligence)


def let_through(armour: Iterable[float]) -> float:
    share = 1.0
    for piece in armour:
        share -= piece
    return max(share, 0.3)


def harm_a_second(creature: Creature, defence: float) -> float:
    blow = middle(creature.damage) * creature_might(middle(creature.strength), middle(creature.tactics))
    blows = blow * min(hit_chance(middle(creature.wrestling), defence), 1) * 1000 / max(creature.swing_ms, 1)
    if creature.casts:
        blows += middle(creature.casts) * 1000 / BETWEEN_SPELLS_MS
    return blows + _POISON_A_SECOND if creature.poisons else blows


def menace(creature: Creature) -> float:
    """The harm that it does to a middling fighter, in the time that such a one takes to kill it."""
    return harm_a_second(creature, _MIDDLING_SKILL) * middle(creature.hits or (1, 1)) / _MIDDLING_HARM
