"""Takes from the catalogue what the content can use, and no more."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import msgspec

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.world_catalogue import Tables
from anima_engine.conditions.tree import FactRef, Id, subtrees
from anima_engine.game.interactions import own_message
from anima_engine.plan import schemas
from anima_engine.plan.behaviour import Expression
from anima_engine.plan.ids import GAME_KINDS

Named = tuple[str, str]  # a kind of name, and the name
# The sections that a kind of name can be in.
_SECTIONS = {
    **{kind: (key,) for kind, key in GAME_KINDS.items()},
    "item": ("items",),
    "item or skill": ("items",),
    "target": ("items", "creatures"),
    "tag": ("items", "vendors"),
    "interaction": ("interactions", "recipes"),
    "place": ("locations",),
    "place or tag": ("locations", "items", "vendors"),
}
_ALWAYS = ("wildlife", "guarded", "links")
_TRADES = ("sells", "buys", "animals")
_SAME_PLACE = 25  # tiles
_encoded = msgspec.json.Encoder().encode


def mentions_in(expressions: Iterable[Expression]) -> Iterator[Named]:
    for tree in (tree for each in expressions for tree in subtrees(each.tree)):
        if isinstance(tree, Id):
            yield tree.kind, tree.value
        elif isinstance(tree, FactRef):
            family, _, name = tree.name.partition(".")
            kind = VOCABULARY.families[family].names if family in VOCABULARY.families else ""
            yield "whole craft" if kind == "craft" else kind, name


@lru_cache(maxsize=8_000)
def _normal(section: str, entry: bytes) -> tuple[Json, tuple[Named, ...]]:
    """An entry as the plan holds it, and what it cannot do without. It is shared, so nothing may change it."""
    schema = (
        schemas.schema("location")
        if section == "locations"
        else schemas.schema("game")["properties"][section]["additionalProperties"]
    )
    needs: list[Named] = []
    normal = schemas.normalise(schema, json.loads(entry), lambda *mention: needs.append(mention))
    return normal, () if section in ("vendors", "locations") else tuple(needs)


class Selection:
    """`game` and `locations` are what is written. `used` is what behaviour names, and `named` what the facts do."""

    def __init__(
        self, catalogue: Tables, game: Json, locations: Json, used: Iterable[Named], named: Iterable[Named]
    ) -> None:
        self._catalogue, self._written = catalogue, {**game, "locations": locations}
        self._taken: dict[str, dict[str, Json]] = defaultdict(dict)
        self._seen: set[Named] = set()
        self._aliases: dict[str, list[str]] = defaultdict(list)
        self._members: dict[str, list[str]] = defaultdict(list)
        for id, item in (*catalogue.get("items", {}).items(), *game.get("items", {}).items()):
            for group in item.get("groups", ()):
                self._members[group].append(id)
        used = sorted(set(used))
        self._follow(
            [*used, *(("recipe", id) for kind, id in used if kind == "item" and id not in game["items"])]
        )  # for `recipe_for`
        wanted = {id for key, id in self._seen if key in ("items", "creatures")}
        self._follow([*named, *(("item", id) for id in game.get("items", ()))])
        self._take_the_country()
        self._take_dealers(wanted)
        self._take_places(wanted)

    def _entry(self, section: str, id: str) -> Json | None:
        found: Json | None = self._written.get(section, {}).get(id) or self._taken[section].get(id)
        return found

    def _follow(self, mentions: Iterable[Named]) -> None:
        pending = list(mentions)
        while pending:
            kind, name = pending.pop()
            if kind == "whole craft":  # but one that is written has just the recipes that are named
                recipes = {} if name in self._written["crafts"] else self._catalogue.get("recipes", {})
                pending += [
                    ("craft", name),
                    *(("recipe", id) for id, each in recipes.items() if each["craft"] == name and "absent" not in each),
                ]
            for section in _SECTIONS.get(kind, ()):
                if (section, name) not in self._seen:
                    self._seen.add((section, name))
                    pending += self._take(section, name)

    def _take(self, section: str, id: str) -> list[Named]:
        listed = self._catalogue.get(section, {}).get(id)
        if not (entry := self._written.get(section, {}).get(id) or listed):
            if section == "items" and (same := self._catalogue.get("aliases", {}).get(id)):
                self._aliases[same].append(id)
                return [("item", same)]
            return [("item", each) for each in self._members.get(id, ()) if section == "items"]
        normal, needs = _normal(section, _encoded(entry))
        if entry is listed:
            self._taken[section][id] = normal
        more = list(needs)
        if section == "items":
            more += self._take("weapons", id)
        elif section == "locations":
            more += [("vendor", each["vendor"]) for each in (entry or {}).get("vendors", ())]
        return more

    def _take_the_country(self) -> None:
        for section in _ALWAYS:
            self._follow(each for id in self._catalogue.get(section, ()) for each in self._take(section, id))

    def _take_dealers(self, wanted: set[str]) -> None:
        """For goods that no vendor so far deals in, all who do."""
        placed = {
            each["vendor"]
            for place in self._catalogue.get("locations", {}).values()
            for each in place.get("vendors", ())
        }
        known = [*self._written["vendors"].values(), *self._taken["vendors"].values()]
        for side in _TRADES:
            lacking = wanted.difference(*(each.get(side, ()) for each in known))
            dealers = (
                id
                for id, each in self._catalogue.get("vendors", {}).items()
                if id in placed and not lacking.isdisjoint(each.get(side, ()))
            )
            self._follow(("vendor", id) for id in dealers)

    def _take_places(self, wanted: set[str]) -> None:
        """Those with a vendor in use or a fixture that behaviour names, unless one is written there already."""
        written: dict[str, list[list[int]]] = defaultdict(list)
        for place in self._written["locations"].values():
            for each in (*place.get("vendors", ()), *place.get("fixtures", ())):
                written[each.get("vendor") or each.get("item")].append(each.get("at", [0, 0]))
        for id, place in self._catalogue.get("locations", {}).items():
            kinds = [each["vendor"] for each in place.get("vendors", ()) if self._entry("vendors", each["vendor"])]
            kinds += [
                each["item"] for each in place.get("fixtures", ()) if each["item"] in wanted and "vendors" not in place
            ]
            x, y, *_ = place["at"]
            if any(all(max(abs(at[0] - x), abs(at[1] - y)) > _SAME_PLACE for at in written[kind]) for kind in kinds):
                self._taken["locations"].setdefault(id, _normal("locations", _encoded(place))[0])

    def locations(self) -> Json:
        taken = {
            id: place
            | {"imported": True}
            | {
                key: [each for each in place[key] if self._entry(section, each[field])]
                for key, section, field in (("vendors", "vendors", "vendor"), ("fixtures", "items", "item"))
            }
            for id, place in self._taken["locations"].items()
        }
        return {**taken, **self._written["locations"]}

    def added_to(self, written: Json) -> Json:
        """The game facts whole. `written` may be a scenario's variation of those that the selection was made for."""
        game = written | {
            key: {**taken, **written.get(key, {})} for key, taken in self._taken.items() if taken and key != "locations"
        }
        items, creatures = game["items"], game["creatures"]
        game["items"] = items | {
            id: {**items[id], "groups": [*items[id]["groups"], *names]}
            for id, names in self._aliases.items()
            if id in items
        }
        game["vendors"] = {
            id: vendor
            | {
                side: {
                    name: it for name, it in vendor[side].items() if name in (creatures if side == "animals" else items)
                }
                for side in _TRADES
                if side in vendor
            }
            for id, vendor in game["vendors"].items()
        }
        for section in ("recipes", "spells", "weapons", "crafts"):  # one may need an item that has been switched off
            for id in [
                id
                for id in self._taken[section]
                if id not in written.get(section, {}) and not self._is_whole(game, section, id)
            ]:
                del game[section][id]
        if "wildlife" in game:
            game["wildlife"] = _with_own_creatures(game, written["creatures"])
        return _with_numbers(game, self._catalogue.get("wording", {}))

    def _is_whole(self, game: Json, section: str, id: str) -> bool:
        needs = _normal(section, _encoded(self._catalogue[section][id]))[1]
        return all(name in game.get(GAME_KINDS[kind], ()) for kind, name in needs if kind in GAME_KINDS)


def _with_own_creatures(game: Json, written: Json) -> Json:
    """A creature that an author has described takes the place of any that looks the same."""
    own = {body: id for id, each in written.items() for body in each["bodies"]}
    creatures, people = game["creatures"], game.get("fighting", {}).get("human_bodies", ())
    effects = (each.get("effects", {}) for each in game.get("interactions", {}).values())
    kept = {*written, *(each["creature"]["kind"] for each in effects if "creature" in each)}
    same = {
        id: id if id in kept or each["bodies"][0] in people else own.get(each["bodies"][0], id)
        for id, each in creatures.items()
    }
    kinds = {id: [same[kind] for kind in each["kinds"] if kind in same] for id, each in game["wildlife"].items()}
    game["creatures"] = {id: each for id, each in creatures.items() if same[id] == id}
    return {id: {**each, "kinds": kinds[id]} for id, each in game["wildlife"].items() if kinds[id]}


def _with_numbers(game: Json, wording: dict[str, str]) -> Json:
    """Where an author has written a message's words or a label's, and the client's list has them."""
    if not wording:
        return game
    lowered = [(int(number), words.lower()) for number, words in wording.items() if number.isdecimal()]

    def saying(words: str) -> list[int]:
        return [number for number, said in lowered if words.lower() in said][:20]

    def label(written: Any) -> Any:
        return (
            next((number for number, said in lowered if said == written.lower()), written)
            if isinstance(written, str)
            else written
        )

    own = {
        own_message(id, role, said): {"numbers": [], "texts": [said]}
        for id, each in game.get("interactions", {}).items()
        for role, said in each.get("messages", {}).items()
        if isinstance(said, str) and " " in said
    }
    messages = {
        id: {**each, "numbers": each["numbers"] or [number for words in each["texts"] for number in saying(words)][:20]}
        for id, each in (game["messages"] | own).items()
    }
    recipes = {
        id: {**each, "group": label(each["group"]), "label": label(each["label"])}
        for id, each in game["recipes"].items()
    }
    return {**game, "messages": messages, "recipes": recipes}
