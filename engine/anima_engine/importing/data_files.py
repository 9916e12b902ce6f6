"""A server's data files, in the forms that the three servers keep them: spawns, regions, decoration, teleporters."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from xml.etree import ElementTree

from anima_engine.importing.csharp.classes import descendants, read_text
from anima_engine.importing.csharp.expressions import Frame, Instance
from anima_engine.importing.csharp.values import New
from anima_engine.importing.server_tree import ServerTree
from anima_engine.importing.world_save import running_spawns

T = TypeVar("T")
Point = list[int]
_GUARDED = ("TownRegion", "GuardedRegion")


class Spawn(NamedTuple):
    at: Point
    range: int
    size: int
    seconds: list[int]
    kinds: dict[str, int]  # by class: at most how many


class Region(NamedTuple):
    name: str
    areas: list[list[int]]


class Thing(NamedTuple):
    kind: str
    graphic: int
    at: Point


def _from_each(tree: ServerTree, paths: Iterable[Path], read: Callable[[Path], Iterator[T]]) -> list[T]:
    found: list[T] = []
    for path in sorted(paths, key=lambda each: each.parts):
        try:
            found += list(read(path))
        except (ElementTree.ParseError, ValueError, LookupError, TypeError, AttributeError, OSError) as error:
            line = getattr(error, "lineno", None) or getattr(error, "position", (1,))[0]
            tree.doubt(f"{tree.shown(path)}:{line}", "This file is damaged or of an unknown form, so it is left out.")
    return found


def _seconds(written: str) -> int:
    """From 00:05:00 or PT5M."""
    if written.startswith("PT"):
        parts = re.findall(r"(\d+)([HMS])", written)
        return sum(int(figure) * {"H": 3600, "M": 60, "S": 1}[unit] for figure, unit in parts)
    return sum(int(float(each)) * 60**place for place, each in enumerate(reversed(written.split(":"))))


def spawns(tree: ServerTree) -> list[Spawn]:
    """Of the facet where new characters live, or else of its twin."""

    def from_xml(path: Path) -> Iterator[tuple[str, Spawn]]:
        for points in ElementTree.fromstring(read_text(path)).iter("Points"):
            said = {each.tag: each.text or "" for each in points}
            objects = said.get("Objects2", said.get("Objects", ""))
            entries = re.findall(r"(?:^|:OBJ=)\s*(\w+)[^:]*(?::MX=(\d+))?", objects)
            unit = 1 if said.get("DelayInSec") == "True" else 60
            if said.get("IsRunning") != "False":
                at = [int(said[f"Centre{axis}"]) for axis in "XYZ"]
                seconds = [int(float(said[each]) * unit) for each in ("MinDelay", "MaxDelay")]
                reach = max(int(said["Width"]), int(said["Height"])) // 2
                kinds = {name: int(most or 1) for name, most in entries}
                yield said["Map"], Spawn(at, reach, int(said["MaxCount"]), seconds, kinds)

    def from_json(path: Path) -> Iterator[tuple[str, Spawn]]:
        for each in json.loads(read_text(path)):
            kinds = {entry["name"]: entry.get("maxCount", 1) for entry in each["entries"]}
            seconds = [_seconds(each.get(key, "00:05:00")) for key in ("minDelay", "maxDelay")]
            reach, size = max(each.get("homeRange", 0), 0), each.get("count", 1)
            yield each["map"], Spawn(each["location"], reach, size, seconds, kinds)

    sets = ("shared", "post-uoml" if tree.is_from("sa") else "uoml")
    found = _from_each(tree, [*tree.root.glob("Spawns/*.xml")], from_xml)
    found += _from_each(tree, [path for each in sets for path in tree.data.glob(f"Spawns/{each}/**/*.json")], from_json)
    counts = Counter(facet for facet, _ in found)
    facet = tree.facet if 2 * counts[tree.facet] > counts["Felucca"] else "Felucca"
    if facet != tree.facet and counts[facet]:
        tree.doubt("Spawns", f"There are few spawns or none for {tree.facet}, so those of {facet} are used instead.")
    own = [spawn for its, spawn in found if its in (facet, tree.facet)]
    return [*own, *_from_each(tree, [*tree.data.glob("Regions.xml")], partial(_regions_spawns, tree))]


def _xml_regions(tree: ServerTree, path: Path) -> Iterator[tuple[ElementTree.Element, list[list[int]]]]:
    for region in ElementTree.fromstring(read_text(path)).iterfind(f"Facet[@name='{tree.facet}']//region"):
        rects = [[int(each.get(key, 0)) for key in ("x", "y", "width", "height")] for each in region.iterfind("rect")]
        yield region, [[x, y, x + width - 1, y + height - 1] for x, y, width, height in rects if width and height]


def _regions_spawns(tree: ServerTree, path: Path) -> Iterator[Spawn]:
    """A new world has them all switched off, and the command that generates the world leaves them so."""
    try:
        running = running_spawns(tree.root)
    except ValueError:
        running = None
        tree.doubt("Saves", "The saved world cannot be read, so the spawns in Regions.xml are taken to be switched on.")
    for region, areas in _xml_regions(tree, path):
        for each in region.iterfind("spawning/object") if areas else ():
            if not (tree.takes_all_spawns or running is None or int(each.get("id", -1)) in running):
                tree.switched_off[each.get("type", "")] += 1
                continue
            (west, north, east, south), count = areas[0], int(each.get("amount", 1))
            seconds = [_seconds(each.get(key, "PT5M")) for key in ("minSpawnTime", "maxSpawnTime")]
            middle = [(west + east) // 2, (north + south) // 2, 0]
            yield Spawn(middle, min(east - west, south - north) // 2, count, seconds, {each.get("type", ""): count})


def towns(tree: ServerTree) -> list[Region]:
    def from_xml(path: Path) -> Iterator[Region]:
        for region, areas in _xml_regions(tree, path):
            if region.get("type") in _GUARDED and region.find("guards[@disabled='true']") is None:
                yield Region(region.get("name", ""), areas)

    def from_json(path: Path) -> Iterator[Region]:
        for each in json.loads(read_text(path)):
            is_guarded = each.get("$type") in _GUARDED and not each.get("GuardsDisabled")
            if is_guarded and each["Map"] == tree.facet and "Parent" not in each:
                areas = [[it["x1"], it["y1"], it["x2"] - 1, it["y2"] - 1] for it in each["Area"]]
                yield Region(each.get("Name", ""), areas)

    found = _from_each(tree, tree.data.glob("Regions.xml"), from_xml)
    found += _from_each(tree, tree.data.glob("regions.json"), from_json)
    return [each for each in found if each.name and each.areas]


def decoration(tree: ServerTree) -> list[Thing]:
    def from_cfg(path: Path) -> Iterator[Thing]:
        kind, graphic = "", 0
        for line in read_text(path).splitlines():
            if head := re.match(r"\s*([A-Za-z]\w*)\s+(0x[0-9A-Fa-f]+|[1-9]\d*)", line):
                kind, graphic = tree.classes.spelt_like(head[1]) or head[1], int(head[2], 0)
            elif at := re.match(r"\s*(\d+)\s+(\d+)\s+(-?\d+)", line):
                yield Thing(kind, graphic, [*map(int, at.groups())])

    paths = [path for each in ("Britannia", tree.facet) for path in tree.data.glob(f"Decoration/{each}/*.cfg")]
    return _from_each(tree, paths, from_cfg)


def teleporters(tree: ServerTree) -> list[tuple[Point, Point]]:
    def both_ways(start: Point, end: Point, back: bool) -> list[tuple[Point, Point]]:
        return [(start, end), (end, start)] if back else [(start, end)]

    def from_csv(path: Path) -> Iterator[tuple[Point, Point]]:
        for cells in (line.strip().split(",") for line in read_text(path).splitlines()):
            if len(cells) == 9 and cells[3] == cells[7] == tree.facet:
                yield from both_ways([*map(int, cells[:3])], [*map(int, cells[4:7])], cells[8] == "True")

    def from_json(path: Path) -> Iterator[tuple[Point, Point]]:
        for each in json.loads(read_text(path)):
            if each["src"]["map"] == each["dst"]["map"] == tree.facet:
                yield from both_ways(each["src"]["loc"], each["dst"]["loc"], each["back"])

    found = _from_each(tree, tree.data.glob("teleporters.csv"), from_csv)
    found += _from_each(tree, tree.data.glob("teleporters.json"), from_json)
    if found or not (maker := tree.classes.named("TeleportersCreator", tree.classes.named("GenTeleporter"))):
        return found
    for node in descendants(maker.members.get("CreateTeleportersMap", [maker.node])[0], "argument_list"):
        given = Frame(tree.reader, Instance(maker), maker, {}).arguments(node)
        if len(given) == 8 and all(isinstance(each, int) for each in given[:6]):
            found += both_ways(given[:3], given[3:6], given[7] is True)
    return found


def moongates(tree: ServerTree) -> list[tuple[Point, Any]]:
    """Each with its label."""
    lists = tree.classes.named("PMList")
    listed = tree.reader.read(Instance(lists), tree.facet) if lists else None
    entries = next((each for each in listed.arguments if isinstance(each, list)), []) if isinstance(listed, New) else []
    found = []
    for at, label, *_ in (each.arguments for each in entries if isinstance(each, New) and len(each.arguments) > 1):
        is_a_point = isinstance(at, New) and all(isinstance(each, int) for each in at.arguments[:2])
        if is_a_point and isinstance(label, int | str):
            found.append(([each for each in at.arguments if isinstance(each, int)], label))
    return found
