"""Whether the map files, and the list of messages among them, fit the server and the plan."""

from collections.abc import Iterator
from pathlib import Path

from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.navigation.place_faults import fault_of
from anima_engine.plan.persona import Persona
from anima_engine.terrain.mapfiles.client_data import CLILOC, file_in, read_cliloc
from anima_engine.terrain.mapfiles.reader import MapFiles
from anima_engine.terrain.tiles import Terrain
from anima_runtime.doctor import FINE, UNCHECKED, WRONG, Finding

_LIST = "Message list"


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


def check_wording(game: Game, folder: Path) -> Iterator[Finding]:
    path, known = file_in(folder, CLILOC), read_cliloc(folder)
    if not known:
        why = "is compressed as in recent clients, so Anima cannot read it" if path else "is not among the map files"
        yield Finding(_LIST, UNCHECKED, f"The client's Cliloc.enu {why}.")
        return
    numbers = {number: f"the message `{id}`" for id, message in game.messages.items() for number in message.numbers}
    for recipe in game.recipes.values():
        labels = (label for label in (recipe.group, recipe.label) if isinstance(label, int))
        numbers |= dict.fromkeys(labels, f"the recipe `{recipe.id}`")
    missing = [(number, owner) for number, owner in numbers.items() if number not in known]
    for number, owner in missing:
        yield Finding(_LIST, WRONG, f"The client has no message {number}, which {owner} names. Correct it in game/.")
    if not missing:
        yield Finding(_LIST, FINE, f"The client knows all {len(numbers)} numbers.")


def check_places(atlas: Atlas, persona: Persona) -> Iterator[Finding]:
    home = atlas.places.get(persona.home or "")
    radius = persona.radius or float("inf")
    # A server has vendors behind locked doors too. Characters pass those over.
    written = (each for each in atlas.places.values() if not atlas.locations[each.id].imported)
    places = [each for each in written if not home or max(abs(each.x - home.x), abs(each.y - home.y)) <= radius]
    # Without a radius that is the whole world, and an island town is no mistake.
    banks = [] if persona.radius else [each for each in places if atlas.game.banking.vendor in each.vendors]
    faults = [
        f"{fault.message} Correct it in locations/{place.id}.yaml."
        for place in places
        if (fault := fault_of(atlas, place, [home, *banks] if home else []))
    ]
    yield from (Finding("Places", WRONG, fault) for fault in faults)
    if faults:
        return
    checked = f"{len(places)} places within {persona.name}'s reach"
    if atlas.ground.terrain.surveyed:
        yield Finding("Places", FINE, f"All {checked} match the map.")
    else:
        yield Finding("Places", UNCHECKED, f"Without map files, the {checked} cannot be checked against the ground.")
