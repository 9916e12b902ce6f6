"""Going places, wandering and following."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from anima_engine.agent.core.interpreter.verb_spec import KIND_OF_PLACE, PLACE, SELLER, STATIONS, Heading
from anima_engine.agent.core.verbs import MOVES, Coroutine, Ended, Failed, Run, Thing, Traits, verb
from anima_engine.agent.features.animals import remount_for
from anima_engine.agent.features.control_flow import wait
from anima_engine.agent.features.finding import nearest, note_missing
from anima_engine.agent.features.runes import recall_towards
from anima_engine.agent.features.travel.state import PlaceChoices
from anima_engine.agent.features.vendors.facts import sellers_of
from anima_engine.base.geometry import Area, around
from anima_engine.journal import records
from anima_engine.navigation.atlas import Place
from anima_engine.navigation.pathfinding import Goal

_WANDER_TILES = 3
_CROWDED_MS = 5_000
_LONGEST_DETOUR = 250  # a setback here is no reason to walk to another town
_PAUSE_MS = (4_000, 12_000)
_STROLL_TILES, _STANDING_MS = 20, (5_000, 55_000)


def require_in_radius(run: Run, place: Place) -> None:
    if not run.context.places.in_radius(place.x, place.y):
        raise Failed("outside_radius", f"leave to go to {place.id}", "that is beyond its `radius`")


def visit(run: Run, place: Place) -> Coroutine:
    require_in_radius(run, place)
    if not run.context.places.claim(place):
        yield from wait(run, _CROWDED_MS)
        raise Ended("missed", "crowded")
    yield from travel(run, place)


def travel(run: Run, place: Place) -> Coroutine:
    places = run.context.places
    if not places.is_still_at(place):
        with travelling_to(run, place):
            yield from recall_towards(run, run.context.atlas.goal_of(place))
            yield from remount_for(run, places.distance(place))
            yield from run.walk(run.context.atlas.goal_of(place))
    run.place = place


@contextmanager
def travelling_to(run: Run, place: Place) -> Iterator[None]:
    """Notes where it is bound and, unless it fails or is interrupted, that it has arrived."""
    places, run.bound_for = run.context.places, place.id
    places.fears.head_for(place.id)
    yield
    places.fears.head_for("")
    places.last_reached, run.bound_for = place.id, ""
    run.place = place
    run.context.record(records.Arrived, place=place.id, town=place.town)


def visit_first(run: Run, candidates: Iterable[Place], tags: Sequence[str] = ()) -> Coroutine:
    """`tags` say what kind of place they are, if they are all that it can use of one kind."""
    places = run.context.places
    distances = {place: places.travel(place) for place in candidates}
    furthest = min(distances.values(), default=0) + _LONGEST_DETOUR
    near = (place for place, distance in distances.items() if distance <= furthest or place.id == places.workplace)
    usable = [place for place in near if not run.avoids(place.id)]
    if not usable:
        raise Failed("nowhere_to_go", "such a place", "it knows none within its radius that it has not given up on")
    place = places.workplace_among(usable) or places.fears.safest(usable)[0]
    run.target = place.id
    run.context[PlaceChoices].chosen(place, distances, usable, tags)
    return visit(run, place)


@verb("go to {where:place|thing}", Traits(moves=True, heads_for=Heading("where", PLACE)))
def go_to(run: Run, where: str | Thing) -> Coroutine:
    """Walks to a location, or to something that an earlier step found."""
    if isinstance(where, Thing):
        return run.approach(where, 1)
    if not where:
        raise Failed("nowhere_to_go")
    place = run.context.places.all[where]
    run.context[PlaceChoices].named(place)
    return visit(run, place)


@verb("go to a/an {kind:tag} [as {name:new place}]", Traits(moves=True, heads_for=Heading("kind", KIND_OF_PLACE)))
def go_to_a(run: Run, tag: str, name: str | None) -> Coroutine:
    """Walks to the nearest place of a kind within the character's `radius`, as in `go to a mine`. A place that
    the persona's `routine` or `works_at` names comes first.
    """
    places = run.context.places
    here = places.all.get(places.last_reached)
    is_there = here and places.is_a(here, tag) and places.is_still_at(here) and not places.fears.of(here)
    if is_there and places.workplace not in ("", places.last_reached):
        is_there = not places.workplace_among(places.tagged((tag,), in_order=False)) or run.avoids(places.workplace)
    if here and is_there and not run.avoids(here.id) and places.claim(here):
        run.place, run.target = here, here.id  # where two adjoin, stay with the one being worked
        run.context[PlaceChoices].stayed(here, tag)
    else:
        yield from visit_first(run, places.tagged((tag,)), (tag,))
    if name and run.place:
        run.variables[name] = run.place.id


@verb("go to a seller of {goods:item}", Traits(moves=True, heads_for=Heading("goods", SELLER)))
def go_to_a_seller(run: Run, goods: str) -> Coroutine:
    """Walks to the nearest vendor who sells an item. For a group of items, it looks first for its favourite from the
    persona's `gear`. A vendor who was recently sold out is tried last.
    """
    return visit_first(run, sellers_of(run.context, goods, in_stock=True) or sellers_of(run.context, goods))


@verb("go to a buyer of {goods:item}", MOVES)
def go_to_a_buyer(run: Run, goods: str) -> Coroutine:
    """Walks to the nearest vendor who buys these goods from the backpack. A vendor whose price recently dropped is
    tried last.
    """
    context = run.context
    held = [item for item in run.game.members[goods] if context.pack[item]]
    places = context.places
    buyers = [(place, item) for item in held for place in places.buying(item)]
    keen = [place for place, item in buyers if (place.id, item, "glut") not in places.ignored]
    return visit_first(run, sorted(keen or [place for place, _ in buyers], key=places.effort))


@verb("go to the stations for {recipe:recipe}", Traits(moves=True, heads_for=Heading("recipe", STATIONS)))
def go_to_the_stations(run: Run, recipe: str) -> Coroutine:
    """Walks to the nearest place that has everything a recipe needs nearby, such as a forge and an anvil, and stands
    within reach of them all.
    """
    if recipe not in run.game.recipes:
        raise Failed("no_value")
    if stations := run.game.stations_for(recipe):
        yield from stand_beside(run, stations, run.game.crafts[run.game.recipes[recipe].craft].reach)


def stand_beside(run: Run, stations: Sequence[str], reach: int) -> Coroutine:
    yield from visit_first(run, run.context.places.tagged(tuple(stations)), stations)
    goal = None
    for kind in stations:
        station = nearest(run, kind)
        if station is None:
            note_missing(run, kind)
            raise Failed("not_found", f"a `{kind}`", "there is none here")
        near = run.goal_near(station, reach)
        goal = near if goal is None else goal.also(near)
    if goal is not None:
        yield from run.walk(goal)


@verb("wander for {time:duration}", Traits(moves=True, waits=True))
def wander(run: Run, time_ms: int) -> Coroutine:
    """Strolls and pauses within a few tiles. The summary counts this time as lingering."""
    context, me = run.context, run.me
    centre = (run.place.x, run.place.y) if run.place and not run.place.area else (me.x, me.y)
    with run.lingering(time_ms) as end_ms:
        while context.now_ms < end_ms:
            x, y = (middle + run.rng.between(-_WANDER_TILES, _WANDER_TILES) for middle in centre)
            goal = Goal.near(x, y, 0)
            is_near = context.atlas.ground.in_sight(me.x, me.y, me.z, x, y) and context.places.in_radius(x, y)
            if is_near and context.places.can_reach(goal):
                with suppress(Failed):
                    yield from run.walk(goal)
            yield from wait(run, max(min(run.rng.between(*_PAUSE_MS), end_ms - context.now_ms), 0))


def _enter(run: Run, where: str) -> Generator[int, None, Area]:
    """Goes to a place, and gives the area to walk about in."""
    yield from go_to(run, where)
    place = run.context.places.all[where]
    return place.area or around(place.x, place.y, _WANDER_TILES)


def _a_short_way(run: Run, at: int, low: int, high: int) -> int:
    return run.rng.between(max(min(at, high) - _STROLL_TILES, low), min(max(at, low) + _STROLL_TILES, high))


@verb("stroll about {where:place} for {time:duration}", MOVES)
def stroll(run: Run, where: str, time_ms: int) -> Coroutine:
    """Goes to a place and strolls about there, stopping now and then. The summary counts this time as lingering."""
    context, me = run.context, run.me
    west, north, east, south = yield from _enter(run, where)
    with run.lingering(time_ms) as end_ms:
        while context.now_ms < end_ms:
            x, y = _a_short_way(run, me.x, west, east), _a_short_way(run, me.y, north, south)
            with suppress(Failed):
                yield from run.walker.amble(x, y, run.checkpoint)
            yield from wait(run, run.rng.between(*_STANDING_MS))


@verb("roam {where:place} for {time:duration} until {condition:condition}", MOVES)
def roam(run: Run, where: str, time_ms: int, found: Callable[[], bool]) -> Coroutine:
    """Goes to a place and walks about its area until a condition is true. The time starts when the character arrives.
    If it runs out, the step fails with `not_found`.
    """
    context = run.context
    west, north, east, south = yield from _enter(run, where)
    deadline_ms = context.now_ms + time_ms
    while not found():
        if (now_ms := context.now_ms) >= deadline_ms:
            raise Failed("not_found", "its condition", f"that stayed false all over {where}")
        goal = Goal.near(run.rng.between(west, east), run.rng.between(north, south), 2)
        if context.places.can_reach(goal):
            with suppress(Failed):
                yield from run.walk_until(goal, lambda: context.now_ms >= deadline_ms or found())
        if context.now_ms == now_ms:
            yield from run.rest(deadline_ms)
