"""Rules for game facts and locations that a schema cannot state."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anima_engine.base import limits, units
from anima_engine.base.geometry import area_of
from anima_engine.base.json_type import Json

LEAST_PACE_MS = 400
_RANGES = {"resources": ["stock"], "creatures": ["damage", "hits", "gold"], "weapons": ["damage"]}
_RANGES |= {"items": ["uses", "durability", "trap"]}
_RANGES |= {section: ["check"] for section in ("recipes", "interactions", "spells")}


class Unsound(NamedTuple):
    path: tuple[str | int, ...]
    message: str
    help: str


def in_game(game: Json) -> Iterator[Unsound]:
    """The facts must have passed their schema and been normalised."""
    if units.duration_ms(game["pacing"]["between_actions"]) < LEAST_PACE_MS:
        advice = f"Use {LEAST_PACE_MS}ms or more."
        yield Unsound(("pacing", "between_actions"), "This is too fast for any server.", advice)
    for id, item in game["items"].items():
        for position, group in enumerate(item["groups"]):
            if group in game["items"]:
                yield Unsound(("items", id, "groups", position), f"`{group}` is an item already.", "Rename the group.")
    taken = dict.fromkeys(game["items"], "items")
    for section in ("resources", "vendors", "creatures"):
        for id in game[section]:
            if taken.setdefault(id, section) != section:
                yield Unsound((section, id), f"`{id}` is in `{taken[id]}` too.", "Rename one, so that `find` can tell.")
    for section, needed in (("spells", "magic"), ("weapons", "fighting")):
        if game.get(section) and needed not in game:
            yield Unsound((section,), f"These are of no use without `{needed}`.", f"Add `{needed}:` to the game facts.")
    for id, each in game.get("interactions", {}).items():
        for path, message, help in _in_interaction(id, each, game):
            yield Unsound(("interactions", id, *path), message, help)
    for id, ground in game["ground"].items():
        if "land" not in ground and "static" not in ground:
            yield Unsound(("ground", id), "This ground has no tile.", "Add `land:` or `static:`.")
    for section, keys in _RANGES.items():
        for id, entry in game.get(section, {}).items():
            yield from _backwards((section, id), entry, keys)


def _backwards(path: tuple[str, ...], entry: Json, keys: Iterable[str]) -> Iterator[Unsound]:
    for key in keys:
        if key in entry and entry[key][0] > entry[key][1]:
            yield Unsound((*path, key), "This range runs backwards.", "Put the lower number first.")


def _in_interaction(id: str, written: Json, game: Json) -> Iterator[Unsound]:
    effects, materials = written.get("effects", {}), written.get("materials", {})
    if "use" not in written and "materials" not in written:
        yield Unsound((), "`use` is missing.", "Add `use:`, with the item that is double-clicked or the skill.")
    if "gives" in written and "materials" in written:
        advice = f"Write `gives` under each of them. If this is an interaction of your own, do not call it `{id}`."
        yield Unsound(("gives",), f"`{id}` has `materials`, and they say what it gives.", advice)
    if "skill" not in written and written.get("use") not in game["skills"]:
        for path, part in (((), written), *((("materials", item), each) for item, each in materials.items())):
            for key in sorted(part.keys() & {"check", "needs_skill", "chance_bonus", "helper_skill"}):
                yield Unsound((*path, key), "This does not say which skill.", "Add `skill:` to the interaction.")
    if written.get("batch") and not written.get("consumes") and "materials" not in written:
        yield Unsound(("batch",), "`batch` uses up a whole pile, but this does not say of what.", "Add `consumes:`.")
    if effects.get("state") == "tame" and "animals" not in game:
        yield Unsound(("effects", "state"), "This needs `animals`.", "Add `animals:` to the game facts.")
    yield from _in_gestures(written, game)
    chest = effects.get("chest", {}).get("item")
    if chest in game["items"] and not game["items"][chest].get("holds_things"):
        advice = "Name a container, or give this item `holds_things: true`."
        yield Unsound(("effects", "chest", "item"), f"A `{chest}` cannot hold things.", advice)
    yield from _backwards(("effects",), effects, ("health", "stamina", "mana"))


def _in_gestures(written: Json, game: Json) -> Iterator[Unsound]:
    use, effects = written.get("use"), written.get("effects", {})
    ways = [key for key in ("entry", "button", "dropped") if written.get(key)]
    if len(ways) > 1:
        yield Unsound((ways[1],), f"`{ways[0]}` already says how this begins.", "Remove one of the two.")
    if use in game["skills"] and use not in game["items"]:
        for key in (*ways, *(each for each in ("typed_into", "breaks") if each in written)):
            yield Unsound((key,), f"`{key}` needs an item, and `{use}` is a skill.", "Remove it, or change `use`.")
    if written.get("dropped") and "on" not in written:
        yield Unsound(("dropped",), "This does not say whom it is dropped on.", "Add `on:`, with a kind of vendor.")
    if written.get("typed_into") == "box" and "button" not in written:
        yield Unsound(("typed_into",), "A box is sent with a button.", "Add `button:`, with its label.")
    for path in (("answer",), ("effects", "inscribes")):
        if path[-1] in (*written, *effects) and "typed_into" not in written:
            yield Unsound(path, "Nothing is typed here.", "Add `typed_into: prompt` or `typed_into: box`.")
    for key in sorted(effects.keys() & {"repair", "order"}):
        if "skill" not in written:
            yield Unsound(("effects", key), "This does not say which skill.", "Add `skill:` to the interaction.")


def in_locations(locations: dict[str, Json]) -> Iterator[Unsound]:
    tiles = 0
    for id, location in locations.items():
        for position, shape in enumerate(location.get("sketch", ())):
            west, north, east, south = area_of(shape.get("area", (0, 0, 0, 0)))
            tiles += (east - west + 1) * (south - north + 1)
            if tiles > limits.SKETCH_TILES:
                message = f"The sketches cover more than the limit of {limits.SKETCH_TILES:,} tiles."
                yield Unsound((id, "sketch", position), message, "Check this area's corners, or make it smaller.")
                return


def in_population(population: Json) -> Iterator[Unsound]:
    size = sum(group["count"] for group in population["members"])
    names = len({start + end for start in population["names"]["starts"] for end in population["names"]["ends"]})
    if size > limits.POPULATION:
        message = f"These are more than the limit of {limits.POPULATION:,} characters."
        yield Unsound(("members",), message, "Split them into several populations.")
    elif size > names:
        yield Unsound(("members",), f"There are {size:,} members, and only {names:,} names.", "Add more under `names`.")
