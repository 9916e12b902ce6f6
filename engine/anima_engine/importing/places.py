"""Where everything is: shops, workshops, wildlife, guards and links."""

import re
from collections.abc import Mapping

from anima_engine.base.geometry import area_of, distance_to
from anima_engine.base.json_type import Json
from anima_engine.importing import data_files
from anima_engine.importing.csharp.values import New
from anima_engine.importing.data_files import Point, Region, Spawn
from anima_engine.importing.items import Items
from anima_engine.importing.server_tree import ServerTree

_SURFACE = 5120  # further east lie the dungeons and the Lost Lands
_ONE_PLACE = 8
_OWN_DOOR = 10
_WIDEST = 150
_DUNGEON_COSTS = "20m"


def _gap(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Places:
    def __init__(self, tree: ServerTree, items: Items, base: Json, names: Mapping[str, str]) -> None:
        self._tree = tree
        self._items = items
        self._base = base
        self._names = names
        self._towns: list[Region] = data_files.towns(tree)
        self.locations: dict[str, Json] = {}
        self.wildlife: dict[str, Json] = {}
        self.guarded = {_as_id(each.name): {"areas": each.areas} for each in self._towns}

    def add_spawns(self, vendors: Mapping[str, Json], creatures: Mapping[str, Json], ids: Mapping[str, str]) -> None:
        tree, seen = self._tree, dict[str, bool]()
        people = set(self._base["fighting"]["human_bodies"])
        for spawn in sorted(data_files.spawns(tree), key=lambda each: (each[:4], sorted(each.kinds))):
            kinds = {}
            for written, most in spawn.kinds.items():
                name = tree.classes.spelt_like(written)
                if (vendor := self._items.name_of(name)) in vendors:
                    self._add(spawn.at, "vendors", {"vendor": vendor, "at": spawn.at})
                elif spawn.at[0] >= _SURFACE or "BaseCreature" not in tree.classes.ancestry(name):
                    self._add_crop(name, spawn)
                elif name not in ids:
                    seen[name] = False
                elif (id := ids[name]) and (creatures[id].get("hostile") or people.isdisjoint(creatures[id]["bodies"])):
                    seen[name], kinds[id] = True, most
            most = sum(kinds.values())
            if count := min(round(spawn.size * most / max(sum(spawn.kinds.values()), 1)), most):
                self.wildlife[_free(self.wildlife, f"at_{spawn.at[0]}_{spawn.at[1]}")] = {
                    "at": spawn.at[:2],
                    "range": min(spawn.range, _WIDEST),
                    "count": count,
                    "respawn": [f"{each}s" for each in sorted(spawn.seconds)],
                    "kinds": sorted(kinds),
                }
        for was_read in seen.values():
            tree.count("surface creatures", was_read)

    def _add_crop(self, name: str, spawn: Spawn) -> None:
        if (id := self._names.get(name)) in self._base["items"] and "FarmableCrop" in self._tree.classes.ancestry(name):
            self._add(spawn.at, "fixtures", {"item": id, "at": spawn.at, "count": spawn.size, "range": spawn.range})

    def add_decoration(self) -> None:
        things, doors = data_files.decoration(self._tree), []
        for kind, graphic, at in sorted(things):
            line = self._tree.classes.ancestry(kind)
            id = self._addon(kind) if "BaseAddon" in line else self._items.with_look(graphic)
            if "BaseDoor" in line:
                doors.append(at)
            elif id and ("BaseAddon" in line or self._base["items"].get(id, {}).get("blocks")):
                self._add(at, "fixtures", {"item": id, "at": at})
        door = next((id for id, each in self._base["items"].items() if each.get("door")), None)
        for at in doors if door else ():
            shops = (each for each in self.locations.values() if "vendors" in each)
            if shop := next((each for each in shops if _gap(each["at"], at) <= _OWN_DOOR), None):
                shop.setdefault("fixtures", []).append({"item": door, "at": at})

    def _addon(self, kind: str) -> str:
        """A thing of several tiles. Those that face east and south are one item."""
        of = self._tree.classes.named(kind)
        made = of and self._tree.reader.build(of)
        calls = made.calls if made else ()
        pieces = [piece for each in calls if each.name == "AddComponent" for piece in each.arguments[:1]]
        given = (first for each in pieces if isinstance(each, New) for first in each.arguments[:1])
        graphics = [each for each in given if isinstance(each, int)]
        if not graphics:
            return ""
        if (known := self._items.with_look(graphics[0])) in self._base["items"]:
            return known if self._base["items"][known].get("blocks") else ""
        id = self._items.name_of(re.sub("East|South|Addon", "", kind))
        if not self._items.items.setdefault(id, {"graphics": [], "blocks": True, "server_name": kind}).get("blocks"):
            return ""
        item = self._items.items[id]
        turned = [graphics[0] + 1] if len(graphics) == 1 else []
        item["graphics"] = sorted({*item["graphics"], *graphics, *turned})[:16]
        return id

    def _add(self, at: Point, section: str, entry: Json) -> None:
        what = entry.get("vendor") or entry["item"]
        near = (each for each in self.locations.values() if section in each and _gap(each["at"], at) <= _ONE_PLACE)
        if (place := next(near, None)) is None:
            towns = (name for name, areas in self._towns for area in areas if not distance_to(area_of(area), *at[:2]))
            place = {"at": at, **({"town": town} if (town := next(towns, "")) else {}), section: []}
            self.locations[_free(self.locations, f"{what}_at_{at[0]}_{at[1]}")] = place
        if entry not in place[section]:
            place[section].append(entry)

    def links(self) -> dict[str, Json]:
        """Those that the known world lacks."""
        known = self._base.get("links", {})
        stops = [stop for link in known.values() for stop in link["stops"]]
        links: dict[str, Json] = {}
        for start, end in sorted(data_files.teleporters(self._tree)):
            is_known = any(_gap(each["at"], start) <= _ONE_PLACE for each in stops)
            if not is_known and min(start[0], end[0]) < _SURFACE and _gap(start, end) > 4 * _ONE_PLACE:
                is_below = max(start[0], end[0]) >= _SURFACE
                kind = {"kind": "dungeon", "costs": _DUNGEON_COSTS} if is_below else {"kind": "teleporter"}
                links[f"from_{start[0]}_{start[1]}"] = {**kind, "one_way": True, "stops": [{"at": start}, {"at": end}]}
        gates = data_files.moongates(self._tree)
        for id, link in known.items():
            ours = [each["at"][:2] for each in link["stops"]]
            if link.get("use") and len(gates) > 1 and sorted(ours) != sorted(at[:2] for at, _ in gates):
                theirs = [{"at": at, "label": label} for at, label in gates]
                links[id] = {"kind": link["kind"], "use": link["use"], "stops": theirs}
        return links


def _as_id(name: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", "")))


def _free(table: Mapping[str, Json], id: str) -> str:
    return next(each for each in (id, *(f"{id}_{number}" for number in range(2, len(table) + 3))) if each not in table)
