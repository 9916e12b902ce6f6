"""Whether the map files will do for a server."""

from collections.abc import Iterator

from anima_engine.game.index import Game
from anima_engine.terrain.mapfiles.reader import MapFiles
from anima_engine.terrain.tiles import Terrain
from anima_runtime.doctor import FINE, UNCHECKED, WRONG, Finding


def check_guards(game: Game, terrain: Terrain) -> Iterator[Finding]:
    """The server takes from the tile data which hand a weapon goes in."""
    if isinstance(terrain, MapFiles) and not all(map(terrain.layer, game.server.guard_weapons or ())):
        yield Finding(
            "Guards",
            WRONG,
            "With this tiledata.mul, a server's guards cannot hold their weapons. Once a monster attacks someone in a "
            "town, ServUO then calls guards in an endless recursion, and freezes or crashes. Run `anima map export` "
            "again, or take a game client's tiledata.mul. Give that file to the server too, and restart it.",
        )


def check_size(size: tuple[int, int], terrain: Terrain, facet: int) -> Finding:
    """A server may use less than the width of its files, but another height scrambles the map."""
    told = f"The server's map is {size[0]} x {size[1]} tiles."
    if not terrain.surveyed:
        return Finding("Map size", UNCHECKED, told)
    if size[1] == terrain.height:
        return Finding("Map size", FINE, told)
    return Finding(
        "Map size",
        WRONG,
        f"{told} The map files seem to be {terrain.width} x {terrain.height}. Give --maps the files that this shard "
        f"uses. If these are the ones, write the server's size in a file called map{facet}size.txt beside them.",
    )
