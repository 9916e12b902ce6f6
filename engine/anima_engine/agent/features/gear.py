"""Weapons and armour: the one in hand, and better gear in the backpack."""

from typing import NamedTuple

from anima_engine.agent.core.facts import Context, function
from anima_engine.conditions.vocabulary import ConditionError
from anima_engine.game import combat_math
from anima_engine.game.model import Weapon

ORDINARY_SKILL = 50


def wielded(context: Context) -> Weapon:
    game = context.game
    held = next((weapon for id, weapon in game.weapons.items() if context.inventory.worn[id]), game.bare_hands)
    if held is None:
        raise ConditionError("the game facts have no `fighting`")
    return held


class Blows(NamedTuple):
    """Of one character with one weapon."""

    harm: float  # of each that lands
    skill: float
    every_ms: int

    def a_second(self, defence: float) -> float:
        return self.harm * min(combat_math.hit_chance(self.skill, defence), 1) * 1000 / self.every_ms


def blows_with(context: Context, weapon: Weapon) -> Blows:
    rules, me = context.game.fighting, context.me
    skill = context.beliefs.skill_in_checks
    if rules is None or (weapon.strength or 0) > me.strength or (weapon.shoots and not context.pack[weapon.shoots]):
        return Blows(0.0, skill(weapon.skill), 1)
    harm = combat_math.middle(weapon.damage) * combat_math.might(rules, me.strength, skill)
    return Blows(harm, skill(weapon.skill), combat_math.swing_ms(rules, weapon, me.max_stamina))


@function(
    "item",
    gives="item",
    says="the best replacement for {0} in its backpack",
    if_any="it has [something|nothing] better to wear or hold as {0}",
)
def upgrade(context: Context, group: str) -> str:
    """The best item of a group in the backpack that is better than what the character is wearing or holding. It is
    empty if there is none. The persona's `gear` decides what is better, and after that damage or protection.
    """
    game, gear = context.game, context.persona.gear

    def merit(item: str) -> tuple[int, float]:
        liking = max((len(gear) - place for place, liked in enumerate(gear) if liked in game.names_of[item]), default=0)
        if item in game.weapons:
            return liking, blows_with(context, game.weapons[item]).a_second(ORDINARY_SKILL)
        return liking, game.armour.get(item, 0)

    def rivals(item: str) -> list[str]:
        worn = [thing for thing in context.inventory.wearing() if thing.kind]
        same = (thing.kind for thing in worn if thing.layer == game.items[item].layer)
        return [*same, *(thing.kind for thing in worn if item in game.weapons and thing.kind in game.weapons)]

    carried = [item for item in game.members[group] if context.pack[item] and game.items[item].layer and merit(item)[1]]
    better = [item for item in carried if all(merit(item) > merit(rival) for rival in rivals(item))]
    return max(better, key=merit, default="")
