"""The vendors, creatures and fixtures of a plan, as files that a server can load."""

import json
import uuid
from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from anima_engine.base.json_type import Json
from anima_engine.game.index import Game

_FACETS = ("Felucca", "Trammel", "Ilshenar", "Malas", "Tokuno", "TerMur")
_USUAL_S, _NEVER_S = [300, 600], [86_399, 86_399]


class _Spawner(NamedTuple):
    facet: str
    at: list[int]
    range: int
    size: int
    seconds: list[int]
    kinds: list[str]

    @property
    def id(self) -> str:
        """The same each time, so that loading the file again makes no second one."""
        return str(uuid.uuid5(uuid.NAMESPACE_OID, ascii(self)))


def server_files(game: Game, places: Json, heights: Callable[[int, int], int]) -> dict[str, bytes]:
    """By name. `places` is what places.json holds."""
    spawners = list(_spawners(game, places, heights))
    return {
        "spawns.xml": _as_xml(spawners),
        "spawns.json": _as_json(spawners),
        "decoration.cfg": _decoration(game, places),
    }


def _class(id: str) -> str:
    return id.removeprefix("live_").title().replace("_", "")


def _spawners(game: Game, places: Json, heights: Callable[[int, int], int]) -> Iterator[_Spawner]:
    def at(entry: Json, kind: str, seconds: list[int]) -> _Spawner:
        facet = _FACETS[{**places, **entry}["facet"]]
        return _Spawner(facet, entry["at"], entry.get("range", 0), entry.get("count", 1), seconds, [kind])

    yield from (at(each, _class(each["vendor"]), _USUAL_S) for each in places["vendors"])
    yield from (at(each, _class(each["creature"]), each.get("respawn_s", _NEVER_S)) for each in places["creatures"])
    for each in places["fixtures"]:
        if "count" in each and (name := game.items[each["item"]].server_name):
            pickings = (it for it in game.interactions.values() if it.picks and each["item"] in (it.use, it.on))
            regrows_ms = max((it.again_after_ms for it in pickings), default=0)
            yield at(each, name, [regrows_ms // 1000] * 2 if regrows_ms else _USUAL_S)
    for herd in game.wildlife.values():
        x, y, *_ = herd.at
        seconds = [each // 1000 for each in herd.respawn_ms]
        yield _Spawner(
            _FACETS[places["facet"]], [x, y, heights(x, y)], herd.range, herd.count, seconds, [*map(_class, herd.kinds)]
        )


def _as_xml(spawners: list[_Spawner]) -> bytes:
    root = ElementTree.Element("Spawns")
    for each in spawners:
        (x, y, z), points = each.at, ElementTree.SubElement(root, "Points")
        fields = {
            "Name": "Anima",
            "UniqueId": each.id,
            "Map": each.facet,
            "X": x - each.range,
            "Y": y - each.range,
            "Width": 2 * each.range,
            "Height": 2 * each.range,
            "CentreX": x,
            "CentreY": y,
            "CentreZ": z,
            "Range": max(each.range, 5),
            "MaxCount": each.size,
            "MinDelay": each.seconds[0],
            "MaxDelay": each.seconds[1],
            "DelayInSec": True,
            "Team": 0,
            "Amount": 1,
            "IsGroup": False,
            "IsRunning": True,
            "IsHomeRangeRelative": False,
            "Objects2": ":OBJ=".join(f"{kind}:MX={each.size}" for kind in each.kinds),
        }
        for tag, value in fields.items():
            ElementTree.SubElement(points, tag).text = str(value)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root))


def _as_json(spawners: list[_Spawner]) -> bytes:
    def clock(seconds: int) -> str:
        return f"{min(seconds // 3600, 23):02}:{seconds // 60 % 60:02}:{seconds % 60:02}"

    listed = [
        {
            "$type": "Spawner",
            "type": "Spawner",
            "guid": each.id,
            "name": "Anima",
            "location": each.at,
            "map": each.facet,
            "count": each.size,
            "minDelay": clock(each.seconds[0]),
            "maxDelay": clock(each.seconds[1]),
            "team": 0,
            "homeRange": each.range,
            "walkingRange": max(each.range, 5),
            "entries": [{"name": kind, "maxCount": each.size, "probability": 100} for kind in each.kinds],
        }
        for each in spawners
    ]
    return json.dumps(listed, indent=1).encode()


def _decoration(game: Game, places: Json) -> bytes:
    gates = {link.use for link in game.links.values()}  # the server has a command of its own for those
    lines = []
    for each in places["fixtures"]:
        item = game.items[each["item"]]
        if not ("count" in each or "facet" in each or each.get("in_map") or item.id in gates):
            lines += [f"{item.server_name or 'Static'} 0x{each['graphic']:04X}", " ".join(map(str, each["at"])), ""]
    return "\n".join(lines).encode()
