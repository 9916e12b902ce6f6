"""Rules for game facts and locations that a schema cannot state."""

from collections.abc import Iterator
from typing import NamedTuple

from anima_engine.base import limits, units
from anima_engine.base.geometry import area_of
from anima_engine.base.json_type import Json

LEAST_PACE_MS = 400


class Unsound(NamedTuple):
    path: tuple[str | int, ...]
    message: str
    help: str


def in_game(game: Json) -> Iterator[Unsound]:
    """The facts must have passed their schema and been normalised."""
    if units.duration_ms(game["pacing"]["between_actions"]) < LEAST_PACE_MS:
        yield Unsound(
            ("pacing", "between_actions"), "This is too fast for any server.", f"Use {LEAST_PACE_MS}ms or more."
        )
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
        if "check" in each and "skill" not in each and each["use"] not in game["skills"]:
            yield Unsound(("interactions", id, "check"), "This does not say which skill.", "Add `skill:` beside it.")
        if each.get("batch") and not each.get("consumes"):
            yield Unsound(
                ("interactions", id, "batch"),
                "`batch` uses up a whole pile, but this does not say of what.",
                "Add `consumes:`.",
            )
        if each.get("effect") == "tame" and "animals" not in game:
            yield Unsound(("interactions", id, "effect"), "This needs `animals`.", "Add `animals:` to the game facts.")
    for id, ground in game["ground"].items():
        if "land" not in ground and "static" not in ground:
            yield Unsound(("ground", id), "This ground has no tile.", "Add `land:` or `static:`.")
    for id, refining in game["refining"].items():
        sizes = len(refining["sizes"])
        if len(refining["shrinks_to"]) != sizes or max(refining["shrinks_to"]) > sizes:
            advice = f"List {sizes} numbers, each from 1 to {sizes}."
            yield Unsound(("refining", id, "shrinks_to"), "This does not match `sizes`.", advice)
        for name, material in refining["materials"].items():
            if len(material["piles"]) != sizes:
                path = "refining", id, "materials", name, "piles"
                yield Unsound(path, "This does not match `sizes`.", f"List {sizes} items.")
    for section, key in (
        ("items", "uses"),
        ("resources", "stock"),
        ("recipes", "check"),
        ("interactions", "check"),
        ("creatures", "damage"),
        ("creatures", "hits"),
        ("creatures", "gold"),
        ("weapons", "damage"),
        ("spells", "check"),
    ):
        for id, entry in game.get(section, {}).items():
            if key in entry and entry[key][0] > entry[key][1]:
                yield Unsound((section, id, key), "This range runs backwards.", "Put the lower number first.")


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
