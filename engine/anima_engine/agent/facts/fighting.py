"""Sizing up a fight, gear, and the spoils."""

from anima_engine import odds
from anima_engine.agent.facts import magic
from anima_engine.agent.facts.goods import pays
from anima_engine.agent.facts.surroundings import nearest_first
from anima_engine.agent.facts.table import fact, function
from anima_engine.agent.situation import Situation
from anima_engine.agent.things import Thing
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, ConditionError, list_of
from anima_engine.game import Creature, Weapon

_HOPELESS = 100.0
_ORDINARY_SKILL = 50
# A crowd that starts fights comes in twos and threes.
_PER_HOSTILE, _WORST_CROWD = 0.1, 2.0


def wielded(situation: Situation) -> Weapon:
    game = situation.game
    held = next((weapon for id, weapon in game.weapons.items() if situation.worn[id]), game.bare_hands)
    if held is None:
        raise ConditionError("the game facts have no `fighting`")
    return held


def _blows_a_second(situation: Situation, weapon: Weapon, defence: float) -> float:
    rules, me, skill = situation.game.fighting, situation.me, situation.skill_in_checks
    if rules is None or (weapon.strength or 0) > me.strength:
        return 0.0
    blow = odds.middle(weapon.damage) * odds.might(rules, me.strength, skill)
    return (
        blow
        * min(odds.hit_chance(skill(weapon.skill), defence), 1)
        * 1000
        / odds.swing_ms(rules, weapon, me.max_stamina)
    )


def _spells_a_second(situation: Situation) -> float:
    rules, best = situation.game.magic, 0.0
    for spell in situation.game.spells.values():
        if rules and spell.harms and magic.equipped_for(situation, spell.id):
            harm = odds.middle(spell.harms) * odds.spell_might(
                rules, situation.me.intelligence, situation.skill_in_checks
            )
            best = max(
                best, harm * magic.cast_chance(situation, spell.id) * 1000 / max(spell.takes_ms + rules.recovery_ms, 1)
            )
    return best


def _kinds(situation: Situation, what: str | Thing) -> list[tuple[Creature, int]]:
    creatures = situation.game.creatures
    if isinstance(what, Thing):
        return [(creatures[what.kind], 1)] if what.kind in creatures else []
    return [(creatures[kind], count) for kind, count in situation.places.all[what].creatures] if what else []


def _toll(situation: Situation, creature: Creature) -> float:
    weapon, game = wielded(situation), situation.game
    dealt = max(
        _blows_a_second(situation, weapon, odds.middle(creature.wrestling)) * (1 - (creature.resists or 0)),
        _spells_a_second(situation) * (1 - (creature.resists_spells or 0)),
    )
    if not dealt or not creature.hits:
        return _HOPELESS
    taken = odds.harm_a_second(creature, situation.skill_in_checks(weapon.skill))
    taken *= odds.let_through(share for piece, share in game.armour.items() if situation.worn[piece])
    return odds.middle(creature.hits) / dealt * taken / max(situation.me.max_hits, 1)


@function(f"place|{THING}", gives=NUMBER)
def danger(situation: Situation, what: str | Thing) -> float:
    """The share of full health that beating a creature would cost, with today's skills and gear. Over 100% is death.
    For a place, that of the worst creature that starts fights, up to doubled for a crowd; or else of the easiest."""
    kinds = _kinds(situation, what)
    if not kinds:
        return _HOPELESS if isinstance(what, Thing) else 0.0
    hostiles = sum(count for creature, count in kinds if creature.hostile)
    crowd = min(1 + _PER_HOSTILE * max(hostiles - 1, 0), _WORST_CROWD)
    tolls = [(_toll(situation, creature), creature.hostile) for creature, _ in kinds]
    return max(min(tolls)[0], *(toll * crowd * hostile for toll, hostile in tolls))


@function(f"place|{THING}", gives=NUMBER)
def reward(situation: Situation, what: str | Thing) -> float:
    """What a kill is worth on average: its gold, and what vendors inside the radius pay for what is carved from it."""
    total, heads = 0.0, 0
    for creature, count in _kinds(situation, what):
        carved = sum(amount * pays(situation, item) for item, amount in (creature.carves or {}).items())
        total, heads = total + count * (odds.middle(creature.gold or (0, 0)) + carved), heads + count
    return total / max(heads, 1)


@function(f"place|{THING}", gives=FLAG)
def teaches(situation: Situation, what: str | Thing) -> bool:
    """Whether the skill of the weapon in hand can still rise on a creature, or on most of those at a place."""
    skill, kinds = wielded(situation).skill, _kinds(situation, what)
    value = situation.skill_in_checks(skill)
    teachers = sum(count for creature, count in kinds if odds.hit_chance(value, odds.middle(creature.wrestling)) < 1)
    return situation.can_gain(skill) and 2 * teachers > sum(count for _, count in kinds)


@fact("me.prowess", NUMBER)
def prowess(situation: Situation) -> float:
    """The damage a second that the character does to a middling foe, by weapon or by spell."""
    return max(_blows_a_second(situation, wielded(situation), _ORDINARY_SKILL), _spells_a_second(situation))


@function("item", gives="item")
def upgrade(situation: Situation, group: str) -> str:
    """The best of a group in the backpack that beats what is worn in its place, or nothing. The persona's `gear` ranks
    first, then damage with today's skills, or protection."""
    game, gear = situation.game, situation.persona.gear

    def merit(item: str) -> tuple[int, float]:
        liking = max((len(gear) - place for place, liked in enumerate(gear) if liked in game.names_of[item]), default=0)
        if item in game.weapons:
            return liking, _blows_a_second(situation, game.weapons[item], _ORDINARY_SKILL)
        return liking, game.armour.get(item, 0)

    def rivals(item: str) -> list[str]:
        worn = [thing for thing in situation.belongings.wearing() if thing.kind]
        same = (thing.kind for thing in worn if thing.layer == game.items[item].layer)
        return [*same, *(thing.kind for thing in worn if item in game.weapons and thing.kind in game.weapons)]

    carried = [
        item for item in game.members[group] if situation.pack[item] and game.items[item].layer and merit(item)[1]
    ]
    better = [item for item in carried if all(merit(item) > merit(rival) for rival in rivals(item))]
    return max(better, key=merit, default="")


@fact("nearby.kills", list_of(THING))
def kills(situation: Situation) -> list[Thing]:
    """Corpses in sight that are the character's own kills and that it has not looted, nearest first."""
    on_ground = situation.beliefs.on_ground
    return nearest_first(situation, (on_ground[corpse] for corpse in situation.quarrels.kills if corpse in on_ground))


@function(THING, gives=FLAG)
def can_carve(situation: Situation, corpse: Thing) -> bool:
    """Whether a corpse is of a creature that gives something to a blade, and there is a blade to hand."""
    game = situation.game
    creature = game.creatures.get(game.creature_by_body.get(corpse.amount, ""))  # a corpse's amount is its body
    blade = game.fighting.blade if game.fighting else ""
    return bool(blade and creature and creature.carves and (situation.pack[blade] or situation.worn[blade]))
