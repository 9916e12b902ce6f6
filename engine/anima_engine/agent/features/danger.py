"""Sizing up a fight, by what it would cost and bring, and running from it."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.core.verbs import MOVES, Coroutine, Failed, Run, verb
from anima_engine.agent.features.gear import ORDINARY_SKILL, Blows, blows_with, wielded
from anima_engine.agent.features.items import owned
from anima_engine.agent.features.magic import cast_chance, equipped_for
from anima_engine.agent.features.runes import recall_towards
from anima_engine.agent.features.surroundings import UnknownCreatures, monsters
from anima_engine.agent.features.vendors.facts import pays
from anima_engine.base.geometry import OFFSETS, distance_to
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, list_of
from anima_engine.game import combat_math
from anima_engine.game.index import Game
from anima_engine.game.model import Creature
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.wildlife import share_in_sight

_HOPELESS = 100.0
_CROWDS_KEPT = 4_096
# A crowd that starts fights comes in twos and threes.
_PER_HOSTILE, _WORST_CROWD = 0.1, 2.0
_trifling_harm = temperament("trifling_harm", 0.25)  # of the health that it has left
_NEAREST_TOWN_PLACES, _WELL_INSIDE = 8, 4
_STEP_BACK_TILES, _FURTHEST_FLIGHT = 20, 100
_fear_s = temperament("fear_after_flight", 3_600)


def _spells_a_second(context: Context) -> float:
    rules, best = context.game.magic, 0.0
    if not (rules and owned(context, rules.book)):
        return best
    for spell in context.game.spells.values():
        if spell.harms and equipped_for(context, spell.id):
            harm = combat_math.middle(spell.harms) * combat_math.spell_might(
                rules, context.me.intelligence, context.beliefs.skill_in_checks
            )
            best = max(best, harm * cast_chance(context, spell.id) * 1000 / max(spell.takes_ms + rules.recovery_ms, 1))
    return best


_Crowd = tuple[tuple[str, float], ...]  # kinds of creature, and how many of each


class _Fighter(NamedTuple):
    """All of a character that decides how a fight goes. It seldom changes, so what follows from it is remembered."""

    blows: Blows
    spells: float  # the harm that they do in a second
    exposed: float  # the share of a blow that its armour lets through
    max_hits: int


def _as_a_fighter(context: Context, spells: float) -> _Fighter:
    worn = context.inventory.worn
    exposed = combat_math.let_through([share for piece, share in context.game.armour.items() if worn[piece]])
    return _Fighter(blows_with(context, wielded(context)), spells, exposed, context.me.max_hits)


def _crowd(context: Context, what: str | Thing) -> _Crowd:
    if isinstance(what, Thing):
        return ((what.kind, 1),) if what.kind in context.game.creatures else ()
    return context.places.all[what].creatures if what else ()


def _kinds(context: Context, what: str | Thing) -> list[tuple[Creature, float]]:
    return [(context.game.creatures[kind], count) for kind, count in _crowd(context, what)]


def _toll(fighter: _Fighter, creature: Creature) -> float:
    blows = fighter.blows.a_second(combat_math.middle(creature.wrestling))
    dealt = max(blows * (1 - (creature.resists or 0)), fighter.spells * (1 - (creature.resists_spells or 0)))
    if not (dealt and creature.hits):
        return _HOPELESS
    taken = combat_math.harm_a_second(creature, fighter.blows.skill) * fighter.exposed
    return combat_math.middle(creature.hits) / dealt * taken / max(fighter.max_hits, 1)


@lru_cache(_CROWDS_KEPT)
def _danger_among(game: Game, fighter: _Fighter, crowd: _Crowd, share_met: float) -> float:
    kinds = [(game.creatures[kind], count * share_met) for kind, count in crowd]
    hostiles = sum(count for creature, count in kinds if creature.hostile)
    at_once = min(1 + _PER_HOSTILE * max(hostiles - 1, 0), _WORST_CROWD)
    tolls = [(_toll(fighter, creature), min(count, 1) if creature.hostile else 0) for creature, count in kinds]
    return max(min(tolls)[0], *(toll * at_once * likely for toll, likely in tolls))


@function(f"place|{THING}", gives=NUMBER, says="the danger from {0}", unit="share")
def danger(context: Context, what: str | Thing) -> float:
    """How much of its full health the character would lose in beating a creature, with its present skills and gear.
    Over 100% means that it would die. An unknown creature counts as deadly until it has been seen to fight. For a
    place, it is the danger of the worst creature that starts fights there: less if that one is rare, and up to double
    if there are many. If none starts fights, it is that of the easiest.
    """
    crowd, share_met = _crowd(context, what), 1.0
    if not crowd and isinstance(what, Thing):
        cost = context[UnknownCreatures].cost_of(what)
        return _HOPELESS if cost is None else cost / max(context.me.max_hits, 1)
    if not crowd:
        return 0
    if isinstance(what, str) and not ((written := context.atlas.locations.get(what)) and written.creatures):
        share_met = share_in_sight(context.places.all[what].extent)
    return _danger_among(context.game, _as_a_fighter(context, _spells_a_second(context)), crowd, share_met)


@fact("nearby.threats", list_of(THING), says="[monster|monsters] worth running from")
def threats(context: Context) -> list[Thing]:
    """The same as `nearby.monsters`, but empty if they are not worth running from: the character could beat them all
    where it stands, and lose under a quarter of the health that it has left (the param `trifling_harm`).
    """
    found, me = monsters(context), context.me
    kinds = [context.game.creatures[each.kind] for each in found]
    if not found or not context.game.fighting or any(k.casts or k.poisons or (k.reach or 1) > 1 for k in kinds):
        return found
    # Unasked, it hits back but casts nothing. While it fights one, the others bite too.
    fighter = _as_a_fighter(context, spells=0)
    toll = len(kinds) * max(_toll(fighter, each) for each in kinds) * (len(kinds) + 1) / 2
    return found if toll * me.max_hits >= _trifling_harm(context) * me.hits else []


@function(f"place|{THING}", gives=NUMBER, says="the reward from {0}", unit="gold")
def reward(context: Context, what: str | Thing) -> float:
    """What killing a creature is worth on average: the gold on its corpse, plus what vendors within the character's
    `radius` pay for its meat, hides and so on.
    """
    crowd = _crowd(context, what)
    prices = tuple((item, pays(context, item)) for item in _carved_from(context.game, crowd))
    return _reward_among(context.game, crowd, prices)


@lru_cache(_CROWDS_KEPT)
def _carved_from(game: Game, crowd: _Crowd) -> list[str]:
    return sorted({item for kind, _ in crowd for item in game.creatures[kind].carves or ()})


@lru_cache(_CROWDS_KEPT)
def _reward_among(game: Game, crowd: _Crowd, prices: tuple[tuple[str, int], ...]) -> float:
    total = heads = 0.0
    worth = dict(prices)
    for kind, count in crowd:
        creature = game.creatures[kind]
        carved = sum(amount * worth[item] for item, amount in (creature.carves or {}).items())
        total, heads = total + count * (combat_math.middle(creature.gold or (0, 0)) + carved), heads + count
    return total / max(heads, 1)


@function(f"place|{THING}", gives=FLAG, says="{0} can [still|no longer] raise its fighting skill")
def teaches(context: Context, what: str | Thing) -> bool:
    """Whether fighting a creature can still raise the skill for the weapon in hand. For a place, whether that is true
    of most creatures there.
    """
    skill, kinds = wielded(context).skill, _kinds(context, what)
    value = context.beliefs.skill_in_checks(skill)
    teachers = sum(
        count for creature, count in kinds if combat_math.hit_chance(value, combat_math.middle(creature.wrestling)) < 1
    )
    return context.beliefs.can_gain(skill) and 2 * teachers > sum(count for _, count in kinds)


@fact("me.prowess", NUMBER, says="its fighting power", unit="plain")
def prowess(context: Context) -> float:
    """How well the character fights: the damage that it does each second to an average enemy, with its weapon or its
    spells.
    """
    return max(blows_with(context, wielded(context)).a_second(ORDINARY_SKILL), _spells_a_second(context))


@verb("head for the guards", MOVES)
def head_for_the_guards(run: Run) -> Coroutine:
    """Runs towards the nearest place that has guards, and stops a few steps inside the guarded area."""
    context, me = run.context, run.me
    is_guarded = run.game.is_guarded
    places = sorted(
        (each for each in context.places.all.values() if is_guarded(each.x, each.y)), key=context.places.distance
    )
    if not places:
        raise Failed("nowhere_to_go", "a place with guards", "it knows none")
    place = min(places[:_NEAREST_TOWN_PLACES], key=context.places.travel)
    # A wood or a street can reach far beyond the guards, so only its guarded part will do.
    zone = next(each for each in run.game.guarded if not distance_to(each, place.x, place.y))
    goal = context.atlas.goal_of(place).also(Goal(zone))
    yield from recall_towards(run, goal)
    yield from run.walk_until(
        goal, lambda: all(is_guarded(me.x + dx * _WELL_INSIDE, me.y + dy * _WELL_INSIDE) for dx, dy in OFFSETS), True
    )


@verb("flee from {threats:thing|list of thing} [for {distance:amount} tiles]", MOVES)
def flee(run: Run, threats: Thing | list[Thing], tiles: int | None) -> Coroutine:
    """Runs away from someone, or from everyone in a list. It runs the given number of tiles, or else until it is out
    of sight of where they stood, and stays within its `radius` if it can. The character then fears the spot where the
    first of them stood, unless you gave a distance of 20 tiles or fewer. The param `fear_after_flight` says how long.
    """
    chasers = [threats] if isinstance(threats, Thing) else threats
    if not (chasers := [each for each in map(run.beliefs.outermost, chasers) if each is not run.me]):
        return
    if tiles is None or tiles > _STEP_BACK_TILES:
        run.context.places.fears.add(chasers[0].x, chasers[0].y, int(1000 * _fear_s(run.context)))
    me, far = run.me, min(tiles or run.game.server.sight + 6, _FURTHEST_FLIGHT)

    def safety(spot: tuple[int, int]) -> tuple[bool, int]:
        gaps = (chaser.distance(*spot) for chaser in chasers)
        return run.context.places.in_radius(*spot), min(gaps)

    for x, y in sorted(((me.x + dx * far, me.y + dy * far) for dx, dy in OFFSETS), key=safety, reverse=True):
        goal = Goal.near(x, y, min(3, far // 6))
        if run.context.places.can_reach(goal):
            with suppress(Failed):
                return (yield from run.walk(goal, running=True))
    raise Failed("blocked")
