"""Picking something to work on, and passing it over."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from anima_engine.agent.core.beliefs.entities import Me
from anima_engine.agent.core.facts import Context, Thing, function, nearest_first
from anima_engine.agent.core.verbs import Failed, Run, Traits, verb
from anima_engine.agent.features.surroundings import is_a
from anima_engine.base.geometry import Area, around, tiles_in
from anima_engine.conditions.vocabulary import FLAG, THING
from anima_engine.game.work import Resource
from anima_engine.navigation.pathfinding import Goal

_FURTHEST_TILE, _FIRST_BAND = 48, 6


@function(THING, gives=FLAG, says="it [is|is not] ignoring {0}")
def ignored(context: Context, someone: Thing) -> bool:
    """Whether the character is ignoring someone or something for a while, as it does after the step `ignore`."""
    return someone.key in context.places.ignored


def nearest_where(run: Run, suits: Callable[[Thing], bool], more: Iterable[Thing] = ()) -> Thing | None:
    beliefs, in_radius = run.beliefs, run.context.places.in_radius
    things = (thing for known in (beliefs.mobiles, beliefs.on_ground) for thing in known.values() if suits(thing))
    usable = [thing for thing in (*things, *more) if in_radius(thing.x, thing.y) and not run.avoids(thing.key)]
    return nearest_first(run.context, usable)[0] if usable else None


def nearest(run: Run, kind: str) -> Thing | None:
    if kind in run.game.resources:
        return _nearest_deposit(run, run.game.resources[kind])
    return nearest_where(run, lambda thing: is_a(run.context, thing, kind), built_in(run.context, kind))


def built_in(context: Context, kind: str) -> Iterator[Thing]:
    """Fixtures in sight that are part of the map, and of which the server says nothing."""
    atlas, items = context.atlas, context.game.members.get(kind, ())
    if atlas.ground.terrain.surveyed and any(context.game.items[each].blocks for each in items):
        west, north, east, south = around(context.me.x, context.me.y, context.game.server.sight)
        for block in tiles_in((west >> 3, north >> 3, east >> 3, south >> 3)):
            for item, tile in atlas.built_in(*block):
                if item in items:
                    yield Thing(0, item, tile.graphic, tile.x, tile.y, tile.z, key=tile)


def note_missing(run: Run, kind: str) -> None:
    """Casts doubt on the place where the character stands, if that should have such a fixture or vendor."""
    context, beliefs = run.context, run.beliefs
    place = run.place
    if place and kind in place.tags and context.places.is_still_at(place) and not place.area:
        in_sight = (*beliefs.mobiles.values(), *beliefs.on_ground.values())
        if not any(is_a(context, thing, kind) for thing in in_sight):
            context.places.knowledge.missed(place, kind, context.now_s())


def _nearest_deposit(run: Run, resource: Resource) -> Thing | None:
    me, places = run.me, run.context.places
    standpoint = resource.id, me.x, me.y, run.place
    last_standpoint, same = places.ignored.last_deposit
    if last_standpoint == standpoint and same and not run.avoids(same.key):
        return same
    area = run.place.area if run.place else None
    reach = _FURTHEST_TILE if area else run.game.server.sight
    west, north, east, south = around(me.x, me.y, reach)
    if area:
        west, north = max(west, area[0]), max(north, area[1])
        east, south = min(east, area[2]), min(south, area[3])
    best, best_rank = None, (reach + 1, 0)
    for gap, column, row in _cells(resource, (west, north, east, south), me):
        if gap >= best_rank:
            break
        tiles = run.context.atlas.deposits(resource, column, row)
        if not tiles or run.avoids((resource.id, column, row)):
            continue
        inside = [each for each in tiles if west <= each.x <= east and north <= each.y <= south]
        for tile in sorted(inside, key=lambda each: me.remoteness(each.x, each.y)):
            x, y = tile.x, tile.y
            if (rank := me.remoteness(x, y)) >= best_rank:
                break
            if places.in_radius(x, y) and (
                rank[0] <= 1 or places.can_reach(Goal.near(x, y, resource.reach, None, True))
            ):
                best, best_rank = (tile, column, row), rank
    spot = None
    if best:
        tile, column, row = best
        spot = Thing(0, resource.id, tile.graphic, tile.x, tile.y, tile.z, key=(resource.id, column, row))
    places.ignored.last_deposit = standpoint, spot
    return spot


def _cells(resource: Resource, area: Area, me: Me) -> Iterator[tuple[tuple[int, int], int, int]]:
    """Each cell, nearest first, with the remoteness of its nearest tile. They are listed in ever wider bands, since a
    search seldom needs more than the first."""
    columns, rows = (
        _strips(resource.cell[axis], area[axis], area[axis + 2], at) for axis, at in enumerate((me.x, me.y))
    )
    furthest = max((gap for gap, _ in (*columns, *rows)), default=-1)
    inner, outer = -1, _FIRST_BAND
    while inner < furthest:
        near_rows = [each for each in rows if each[0] <= outer]
        yield from sorted(
            ((dx, dy) if dx > dy else (dy, dx), column, row)
            for dx, column in columns
            if dx <= outer
            for dy, row in near_rows
            if dx > inner or dy > inner
        )
        inner, outer = outer, 2 * outer


def _strips(size: int, first: int, last: int, at: int) -> list[tuple[int, int]]:
    """The columns or the rows of cells between two lines, each after its distance from a third."""
    return [
        (max(each * size - at, at - (each + 1) * size + 1, 0), each) for each in range(first // size, last // size + 1)
    ]


@verb(
    "find the nearest {kind:resource|vendor|creature|item} as {name:new thing}",
    Traits(finds="kind", names_one_of="kind"),
)
def find(run: Run, kind: str, name: str) -> None:
    """Finds the nearest thing of a kind in sight, and gives it a name that later steps can use. It fails with
    `not_found` if there is none. If the character went to a place that has an `area`, it looks for a resource in all
    of that area and nowhere else.
    """
    thing = nearest(run, kind)
    if thing is None:
        note_missing(run, kind)
        raise Failed("not_found", f"a `{kind}`", "there is none here that it has not given up on")
    run.variables[name], run.target = thing, thing.key


@verb("pick the first of {things:list} as {name:new element}", Traits(names_one_of="things"))
def pick(run: Run, things: list[Any], name: str) -> None:
    """Takes the first entry of a list, and gives it a name that later steps can use. It skips entries that the
    character is ignoring or avoiding, and fails with `not_found` if none is left.
    """
    for each in things:
        key = each.key if isinstance(each, Thing) else each
        if not run.avoids(key):
            run.variables[name] = each
            run.target = key if isinstance(each, Thing) else run.target
            return
    raise Failed("not_found", "an entry", "it has given up on each" if things else "the list is empty")


@verb("ignore {what:thing|place} for {time:duration}", continues=True)
def ignore(run: Run, what: Thing | str, time_ms: int) -> None:
    """Makes `find` and `go to a` skip something for a while. For a resource, they skip the whole patch of ground that
    shares its supply. Such a patch, or a whole mine, wood or shore, is skipped by all who share what they know.
    """
    places = run.context.places
    if isinstance(what, Thing):
        key, is_shared = what.key, what.kind in run.game.resources
    else:
        key, is_shared = what, bool(what) and places.has_a_resource(places.all[what])
    (places.ignored.add_for_all if is_shared else places.ignored.add)(key, time_ms)
