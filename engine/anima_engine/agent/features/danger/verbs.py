"""Running away."""

from contextlib import suppress

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import MOVES, verb
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.core.temperament import temperament
from anima_engine.agent.features.runes.verbs import recall_towards
from anima_engine.base.geometry import OFFSETS
from anima_engine.navigation.pathfinding import Goal

_NEAREST_TOWN_PLACES, _WELL_INSIDE = 8, 4
_STEP_BACK_TILES, _FURTHEST_FLIGHT = 20, 100
_fear_s = temperament("fear_after_flight", 3_600)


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
    goal = context.atlas.goal_of(min(places[:_NEAREST_TOWN_PLACES], key=context.places.travel))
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
        run.context.places.fear(chasers[0].x, chasers[0].y, run.context.now_ms, int(1000 * _fear_s(run.context)))
    me, far = run.me, min(tiles or run.game.server.sight + 6, _FURTHEST_FLIGHT)

    def safety(spot: tuple[int, int]) -> tuple[bool, int]:
        gaps = (max(abs(spot[0] - chaser.x), abs(spot[1] - chaser.y)) for chaser in chasers)
        return run.context.places.in_radius(*spot), min(gaps)

    for x, y in sorted(((me.x + dx * far, me.y + dy * far) for dx, dy in OFFSETS), key=safety, reverse=True):
        goal = Goal.near(x, y, min(3, far // 6))
        if run.context.places.can_reach(goal):
            with suppress(Failed):
                return (yield from run.walk(goal, running=True))
    raise Failed("blocked")
