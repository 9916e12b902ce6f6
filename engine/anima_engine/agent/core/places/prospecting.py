"""Places that nobody has written down, found from the map itself. They have no tags, so written ones come first."""

from collections.abc import Callable, Iterator
from itertools import islice

from anima_engine.base.geometry import Area, distance_to
from anima_engine.navigation.atlas import Atlas, Place
from anima_engine.navigation.links import Position
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.router import Router
from anima_engine.navigation.wildlife import TOLERABLE, hunting_grounds_in, threat_in, wildlife_in

_HAUNTS = 8


def deposits(atlas: Atlas, router: Router, start: Position, within: Area, resource: str, tag: str) -> Iterator[Place]:
    from anima_engine.navigation.survey import sites_near  # it loads numpy

    sites = sites_near(atlas, router, resource, start, within)
    return (site.as_place(tag)._replace(tags=frozenset()) for site in sites)


def wilds(atlas: Atlas, router: Router, start: Position, within: Area, tag: str) -> Iterator[Place]:
    """Open country to hunt in, away from the written grounds."""
    written = [each.extent for each in atlas.places.values() if tag in each.tags]
    for area in hunting_grounds_in(atlas.game, within):
        x, y = (area[0] + area[2]) // 2, (area[1] + area[3]) // 2
        if all(distance_to(each, x, y) for each in written) and router.reaches(start, Goal.near(x, y, 8)):
            dwellers = tuple(wildlife_in(atlas.game, area))
            yield Place(f"found_{tag}_{x}_{y}", x, y, area=area, creatures=dwellers)


def haunts(atlas: Atlas, creatures: frozenset[str], x: int, y: int, has_a_way: Callable[[Place], bool]) -> list[Place]:
    """The nearest of the open country that has such creatures, and where little attacks."""
    holding = [each for each in atlas.haunts if not creatures.isdisjoint(dict(each.creatures))]
    holding.sort(key=lambda each: max(abs(each.x - x), abs(each.y - y)))
    calm = (each for each in holding if threat_in(atlas.game, each.extent) < TOLERABLE)
    return list(islice(filter(has_a_way, calm), _HAUNTS))
