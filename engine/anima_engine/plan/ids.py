"""The ids that content defines, by kind."""

from collections.abc import Iterable, Mapping
from typing import Any

from anima_engine.game.interactions import TARGET_WORDS
from anima_engine.game.languages.tables import ENGLISH

# Kinds of place that no location lists: characters come upon them, and they pass.
PASSING = ("rich_spot", "danger", "blocked_way")
RICH_SPOT, DANGER, BLOCKED_WAY = PASSING

RECALL = "recall"  # a kind of link that is not among the `links`
GAME_KINDS = {
    "craft": "crafts",
    "creature": "creatures",
    "ground": "ground",
    "label": "labels",
    "language": "languages",
    "message": "messages",
    "recipe": "recipes",
    "resource": "resources",
    "single item": "items",
    "skill": "skills",
    "spell": "spells",
    "vendor": "vendors",
}


def world_names(game: Mapping[str, Any], locations: Mapping[str, Mapping[str, Any]]) -> dict[str, set[str]]:
    """Works on documents that have had faulty parts taken out, too."""
    names = {kind: set(game.get(section, ())) for kind, section in GAME_KINDS.items()}
    groups = {id: item.get("groups", ()) for id, item in game.get("items", {}).items()}
    names["item"] = {*groups, *(group for listed in groups.values() for group in listed)}
    names["kind of link"] = {RECALL, *(link["kind"] for link in game.get("links", {}).values() if "kind" in link)}
    names["language"].add(ENGLISH)
    names["interaction"] = set(_interactions(game))
    names["item or skill"] = names["item"] | names["skill"] | names["vendor"]
    names["target"] = {*names["item"], *names["creature"], *names["resource"], *names["vendor"], *TARGET_WORDS}
    names["place"] = set(locations)
    names["tag"] = {tag for location in locations.values() for tag in _tags(location, groups)}
    # What no location lists, a character may still find.
    stations = (name for id, item in game.get("items", {}).items() if item.get("blocks") for name in (id, *groups[id]))
    names["tag"] |= {*stations, *names["vendor"], *PASSING}
    names["tag"] |= {each["found_at"] for each in game.get("resources", {}).values() if "found_at" in each}
    names["place or tag"] = names["place"] | names["tag"]
    return names


def _interactions(game: Mapping[str, Any]) -> Iterable[str]:
    yield from (*game.get("resources", ()), *game.get("recipes", ()))
    for id, each in game.get("interactions", {}).items():
        yield from (f"{id}_{item}" for item in each["materials"]) if "materials" in each else [id]


def _tags(location: Mapping[str, Any], groups: Mapping[str, Iterable[str]]) -> Iterable[str]:
    fixtures = [fixture["item"] for fixture in location.get("fixtures", ()) if "item" in fixture]
    yield from location.get("tags", ())
    yield from (name for item in fixtures for name in (item, *groups.get(item, ())))
    yield from (worker["vendor"] for worker in location.get("vendors", ()) if "vendor" in worker)
