"""Sizing up a fight: what it would cost, and what it would bring."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.core.vocabulary import fact, function
from anima_engine.agent.features.gear.facts import blows_a_second, wielded
from anima_engine.agent.features.magic.facts import cast_chance, equipped_for
from anima_engine.agent.features.surroundings.facts import monsters
from anima_engine.agent.features.surroundings.state import UnknownCreatures
from anima_engine.agent.features.vendors.facts import pays
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, list_of
from anima_engine.game import combat_math
from anima_engine.game.model import Creature
from anima_engine.navigation.wildlife import share_in_sight

_HOPELESS = 100.0
_ORDINARY_SKILL = 50
# A crowd that starts fights comes in twos and threes.
_PER_HOSTILE, _WORST_CROWD = 0.1, 2.0
_trifling_harm = temperament("trifling_harm", 0.25)  # of the health that it has left


def _spells_a_second(context: Context) -> float:
    rules, best = context.game.magic, 0.0
    for spell in context.game.spells.values():
        if rules and spell.harms and equipped_for(context, spell.id):
            harm = combat_math.middle(spell.harms) * combat_math.spell_might(
                rules, context.me.intelligence, context.skill_in_checks
            )
            best = max(best, harm * cast_chance(context, spell.id) * 1000 / max(spell.takes_ms + rules.recovery_ms, 1))
    return best


def _kinds(context: Context, what: str | Thing) -> list[tuple[Creature, float]]:
    creatures = context.game.creatures
    if isinstance(what, Thing):
        return [(creatures[what.kind], 1)] if what.kind in creatures else []
    return [(creatures[kind], count) for kind, count in context.places.all[what].creatures] if what else []


def _tolls(context: Context, creatures: Iterable[Creature], spells: float) -> Iterator[float]:
    """`spells` is the harm that its spells do in a second."""
    weapon = wielded(context)
    skill = context.skill_in_checks(weapon.skill)
    exposed = combat_math.let_through(share for piece, share in context.game.armour.items() if context.worn[piece])
    for creature in creatures:
        blows = blows_a_second(context, weapon, combat_math.middle(creature.wrestling))
        dealt = max(blows * (1 - (creature.resists or 0)), spells * (1 - (creature.resists_spells or 0)))
        if dealt and creature.hits:
            taken = combat_math.harm_a_second(creature, skill) * exposed
            yield combat_math.middle(creature.hits) / dealt * taken / max(context.me.max_hits, 1)
        else:
            yield _HOPELESS


@function(f"place|{THING}", gives=NUMBER)
def danger(context: Context, what: str | Thing) -> float:
    """How much of its full health the character would lose in beating a creature, with its present skills and gear.
    Over 100% means that it would die. An unknown creature counts as deadly until it has been seen to fight. For a
    place, it is the danger of the worst creature that starts fights there: less if that one is rare, and up to double
    if there are many. If none starts fights, it is that of the easiest.
    """
    kinds = _kinds(context, what)
    if not kinds and isinstance(what, Thing):
        cost = context[UnknownCreatures].cost_of(what)
        return _HOPELESS if cost is None else cost / max(context.me.max_hits, 1)
    if (
        kinds
        and isinstance(what, str)
        and not (what in context.atlas.locations and context.atlas.locations[what].creatures)
    ):
        kinds = [(creature, count * share_in_sight(context.places.all[what].extent)) for creature, count in kinds]
    hostiles = sum(count for creature, count in kinds if creature.hostile)
    crowd = min(1 + _PER_HOSTILE * max(hostiles - 1, 0), _WORST_CROWD)
    chances = (min(count, 1) if creature.hostile else 0 for creature, count in kinds)
    each_toll = _tolls(context, (creature for creature, _ in kinds), _spells_a_second(context))
    tolls = list(zip(each_toll, chances, strict=True)) if kinds else []
    return max([min(tolls, default=(0, 0))[0], *(toll * crowd * likely for toll, likely in tolls)])


@fact("nearby.threats", list_of(THING))
def threats(context: Context) -> list[Thing]:
    """The same as `nearby.monsters`, but empty if they are not worth running from: the character could beat them all
    where it stands, and lose under a quarter of the health that it has left (the param `trifling_harm`).
    """
    found, me = monsters(context), context.me
    kinds = [context.game.creatures[each.kind] for each in found]
    if not found or not context.game.fighting or any(k.casts or k.poisons or (k.reach or 1) > 1 for k in kinds):
        return found
    # Unasked, it hits back but casts nothing. While it fights one, the others bite too.
    toll = len(kinds) * max(_tolls(context, kinds, 0)) * (len(kinds) + 1) / 2
    return found if toll * me.max_hits >= _trifling_harm(context) * me.hits else []


@function(f"place|{THING}", gives=NUMBER)
def reward(context: Context, what: str | Thing) -> float:
    """What killing a creature is worth on average: the gold on its corpse, plus what vendors within the character's
    `radius` pay for its meat, hides and so on.
    """
    total = heads = 0.0
    worth = cache(partial(pays, context))
    for creature, count in _kinds(context, what):
        carved = sum(amount * worth(item) for item, amount in (creature.carves or {}).items())
        total, heads = total + count * (combat_math.middle(creature.gold or (0, 0)) + carved), heads + count
    return total / max(heads, 1)


@function(f"place|{THING}", gives=FLAG)
def teaches(context: Context, what: str | Thing) -> bool:
    """Whether fighting a creature can still raise the skill for the weapon in hand. For a place, whether that is true
    of most creatures there.
    """
    skill, kinds = wielded(context).skill, _kinds(context, what)
    value = context.skill_in_checks(skill)
    teachers = sum(
        count for creature, count in kinds if combat_math.hit_chance(value, combat_math.middle(creature.wrestling)) < 1
    )
    return context.can_gain(skill) and 2 * teachers > sum(count for _, count in kinds)


@fact("me.prowess", NUMBER)
def prowess(context: Context) -> float:
    """How well the character fights: the damage that it does each second to an average enemy, with its weapon or its
    spells.
    """
    return max(blows_a_second(context, wielded(context), _ORDINARY_SKILL), _spells_a_second(context))
