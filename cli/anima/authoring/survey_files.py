"""What a survey of the map finds, as the files of `locations/`."""

import re
from collections.abc import Iterator

import yaml

from anima_engine.base.geometry import FACET_STRIDE, around, direction_to, facet_at
from anima_engine.base.json_type import Json
from anima_engine.navigation.atlas import Atlas, Place, Tile
from anima_engine.navigation.links import Position
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.place_faults import standpoint
from anima_engine.navigation.router import Router
from anima_engine.navigation.survey import Site, sites_near, stations_near

_COMPASS = ("north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west")
_ONE_WORKSHOP = 4
_SETTLING_IN = 60  # steps. A site is ranked by its workers against this and the way there


def surveyed_files(atlas: Atlas, origins: list[Place], within: int, most: int) -> Iterator[tuple[str, Json]]:
    """By file, the best sites and all the workshops that can be walked to from each origin."""
    router, seen = atlas.router(frozenset(hop.kind for hop in atlas.hops)), set[Position]()
    for origin in origins:
        if (start := standpoint(atlas, origin)) is None:
            continue
        area, found = around(origin.x, origin.y, within), list[tuple[str, Position, Json]]()
        for resource in atlas.game.resources.values():
            if tag := resource.found_at:
                for steps, site in _ranked(router, start, sites_near(atlas, router, resource.id, start, area))[:most]:
                    about = f"About {max(round(steps, -1), 10)} steps from {origin.id}."
                    corners = [each % FACET_STRIDE for each in site.area]
                    location = {"about": about, "area": corners, "tags": [tag], "workers": site.workers}
                    found.append((tag, site.at, location))
        for (item, first), *others in _workshops(list(stations_near(atlas, router, start, area))):
            fixtures = [{"item": id, "at": _point(tile[:3]), "in_map": True} for id, tile in [(item, first), *others]]
            found.append((item, first[:3], {"fixtures": fixtures}))
        names: set[str] = set()
        for kind, at, location in found:
            if at not in seen:
                seen.add(at)
                facet = {"facet": facet_at(at[0], atlas.game.server.facet)} if at[0] >= FACET_STRIDE else {}
                yield _file_name(origin, kind, at, names), {"at": _point(at), **facet, **location}


def as_yaml(location: Json) -> str:
    return yaml.safe_dump(location, default_flow_style=None, sort_keys=False)


def _point(at: Position) -> list[int]:
    return [at[0] % FACET_STRIDE, *at[1:]]


def _ranked(router: Router, start: Position, sites: list[Site]) -> list[tuple[int, Site]]:
    back = Goal.near(start[0], start[1], 1)  # one search from the origin serves every site
    walks = [(steps, site) for site in sites if (steps := router.travel(site.at, back)) is not None]
    return sorted(walks, key=lambda walk: (-min(walk[1].workers, 1) / (walk[0] + _SETTLING_IN), walk[1].at))


def _workshops(stations: list[tuple[str, Tile]]) -> list[list[tuple[str, Tile]]]:
    groups: list[list[tuple[str, Tile]]] = []
    for item, tile in stations:
        near = (each for each in groups if max(abs(each[0][1].x - tile.x), abs(each[0][1].y - tile.y)) <= _ONE_WORKSHOP)
        if group := next(near, None):
            group.append((item, tile))
        else:
            groups.append([(item, tile)])
    return groups


def _file_name(origin: Place, kind: str, at: Position, taken: set[str]) -> str:
    """Such as minoc/minoc_mine_60_north_east.yaml: the town, the kind, and how far off it lies in which direction."""
    town = re.sub(r"[^a-z0-9]+", "_", origin.town.lower().replace("'", "")).strip("_")[:30]
    town = town if town[:1].isalpha() else f"near_{origin.x % FACET_STRIDE}_{origin.y}"
    dx, dy = at[0] - origin.x, at[1] - origin.y
    name = stem = f"{town}_{kind}_{round(max(abs(dx), abs(dy)), -1)}_{_COMPASS[direction_to(dx, dy)]}"
    while name in taken:
        name = f"{stem}_{sum(each.startswith(stem) for each in taken) + 1}"
    taken.add(name)
    return f"{town}/{name}.yaml"
