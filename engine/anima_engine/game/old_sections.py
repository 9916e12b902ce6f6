"""Turns the five sections that game facts once had beside `interactions` into interactions.

It serves plans and content alike. A file may hold just one key of an entry, to change the entry beneath it, so each key
is translated by itself. What is not understood is passed on, for the schema to refuse.
"""

import json
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from anima_engine.base.json_type import Json

SECTIONS = ("refining", "cutting", "remedies", "potions", "talents")
_OFF = "off"
_KEYS = {"reach": "within", "station": "on", "tool": "use", "turns": "materials", "locks": "waits"}
_ROLES = {
    "failed": "missed",
    "healed": "done",
    "wrong_thing": "wrong_target",
    "too_little": "short",
    "unhurt": "pointless",
}
_STATES = {"weaken": "weakened", "provoke": "provoked"}
_PILE_KEYS = ("sizes", "shrinks_to", "materials")


class Renamed(str):
    """A key that stands for an old one, which may know where it was written."""

    old: str

    @classmethod
    def of(cls, old: str, new: str) -> "Renamed":
        key = cls(new)
        key.old = old
        return key


class Untranslatable(ValueError):
    def __init__(self, key: str, help: str) -> None:
        super().__init__(f"`{key}` does not fit the rest of this entry.")
        self.key, self.help = key, help


@cache
def once_bundled() -> Json:
    """As much of the old bundled entries as is needed to understand a change to them."""
    return dict(json.loads(Path(__file__).with_suffix(".json").read_bytes()))


def laid_over(below: Any, above: Any) -> Any:
    if not (isinstance(below, dict) and isinstance(above, dict)):
        return above
    untouched = {key: each for key, each in below.items() if key not in above}
    return untouched | {key: laid_over(below.get(key), each) for key, each in above.items()}


def old_keys(game: Json) -> list[str]:
    written = game.get("interactions")
    entries = (each for each in written.values() if isinstance(each, dict)) if isinstance(written, dict) else ()
    return [key for key in game if key in SECTIONS] + [key for each in entries for key in each if key == "effect"]


def listed_as(section: str, id: str, beneath: Json) -> str:
    """An author's interaction of the same name took an entry's place, but stood beside a way of cutting or refining."""
    name = Renamed.of(id, f"drink_{id}") if section == "potions" else id  # its own name is its recipe's
    if name not in beneath.get("interactions", ()):
        return name
    return Renamed.of(id, f"{id}_") if section in ("refining", "cutting") else ""


def translated(game: Json, beneath: Json) -> Json:
    """The game facts as they are written today. `beneath` holds the old sections of those that they lie over."""
    interactions: Json = {}
    for section in (key for key in game if key in SECTIONS):
        below = beneath[section] if isinstance(beneath.get(section), dict) else {}
        entries = dict.fromkeys(below, _OFF) if game[section] == _OFF else game[section]
        if not isinstance(entries, dict):
            raise Untranslatable(section, "Write its entries under it, on indented lines.")
        for id, entry in entries.items():
            if name := listed_as(section, id, beneath):
                interactions[name] = _entry(section, id, entry, below.get(id))
    if isinstance(written := game.get("interactions", {}), dict):
        interactions |= {id: _entry("interactions", id, entry, None) for id, entry in written.items()}
    rest = {key: each for key, each in game.items() if key not in SECTIONS}
    return rest | {"interactions": interactions if isinstance(written, dict) else written}


def _entry(section: str, id: str, entry: Any, below: Any) -> Any:
    if not isinstance(entry, dict):
        return entry
    new: Json = {}
    for key, value in entry.items():
        if section == "interactions" and key != "effect":
            new[key] = value
        elif section != "refining" or key not in _PILE_KEYS:
            new = laid_over(new, {_for(key, name): each for name, each in _key(section, id, key, value).items()})
    if section == "refining" and (materials := _materials(entry, below)):
        new["materials"] = materials
    return new


def _for(old: str, new: str) -> str:
    return old if old == new else Renamed.of(old, new)


def _seconds(number: Any) -> Any:
    return f"{number}s" if isinstance(number, int) else number


def _key(section: str, id: str, key: str, value: Any) -> Json:
    """What the section itself implied comes with one of the keys that every whole entry had.

    `use` never comes without a key of format 2, or it would be taken for the author's own interaction of that name.
    """
    match section, key, value:
        case "talents", "messages", {"pointless": message}:
            return laid_over(_key("", id, key, value), {key: {"wrong_target": message}})  # type: ignore[no-any-return]
        case _, "messages", dict():
            return {key: {_for(role, _ROLES.get(role) or role): message for role, message in value.items()}}
        case ("cutting", "tool", _) | ("refining", "station", _):
            return {_KEYS[key]: value, "batch": True, "materials": {}}
        case "cutting", "turns", dict():
            return {"materials": {item: _OFF if gives == _OFF else {"gives": gives} for item, gives in value.items()}}
        case "remedies", "skill", _:
            return {key: value, "use": id, "on": "anyone", "consumes": {id: 1}, "pace": {}}
        case "remedies", "seconds", _:
            return {"pace": {_for(key, "base"): _seconds(value)}}
        case "remedies", "dexterity_per_second", _:
            return {"pace": {key: value}}
        case "remedies", "seconds_within", _:
            return {"pace": {_for(key, "between"): [*map(_seconds, value)] if isinstance(value, list) else value}}
        case "remedies", "on_others", [longest, dexterity, shortest]:
            between = [_seconds(shortest), _seconds(longest)]
            return {"pace_on_others": {"base": between[1], "dexterity_per_second": dexterity, "between": between}}
        case "remedies", "on_others", _:
            return {"pace_on_others": value}
        case "remedies", "heals_least" | "heals_most", _:
            return {"effects": {"health_by_skill": {_for(key, key.removeprefix("heals_")): value}}}
        case ("remedies", "cures_from", _) | ("potions", "cures", _):
            cure = {_for(key, "chance" if section == "potions" else "needs_skill"): value}
            return {"effects": {"cure": _OFF if value == _OFF else cure}}
        case "potions", "heals", _:
            return {"effects": {_for(key, "health"): value}}
        case "potions", "locks", _:
            return {"waits": [value, value]}
        case "potions", "leaves", str():
            return {"gives": {value: 1}, "use": id, "consumes": {id: 1}, "wait_group": "potions"}
        case "potions", "leaves", _:
            raise Untranslatable(key, "Write the name of one item.")
        case "talents", "effect", "beg":
            return {"effects": {"alms": True}, "use": id, "on": "anyone", "check": [0, 100]}
        case "talents", "effect", _:
            state = _STATES.get(str(value), value)
            return {"effects": {"state": state}, "use": id} | ({} if state == "trance" else {"on": "animal"})
        case "interactions", "effect", _:
            return {"effects": {"state": value}}
    return {_KEYS.get(key, key): value}


def _materials(entry: Json, below: Any) -> Json:
    """A way of refining had a table of metals by sizes. Each cell is a material now."""
    if not (stated := [key for key in entry if key in _PILE_KEYS]):
        return {}
    try:
        before, after = _piles(below) if isinstance(below, dict) else {}, _piles(laid_over(below, entry))
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        advice = "Each material needs `gives`, `check`, and as many `piles` as there are numbers in `sizes`. "
        raise Untranslatable(stated[0], advice + "So many are needed in `shrinks_to` too, counting from 1.") from None
    materials: Json = {pile: _OFF for pile in before if pile not in after}
    metals = (each for each in entry.get("materials", {}).values() if each != _OFF)
    listed = {pile for metal in metals for pile in metal.get("piles", ())}
    for pile, material in after.items():
        was = {"amount": 1, **before.get(pile, {})}
        changed = {
            key: each for key, each in material.items() if was.get(key) != each or (pile in listed and key != "amount")
        }
        if "gives" in changed:
            changed["gives"] = dict.fromkeys(was.get("gives", ()), _OFF) | material["gives"]
        materials |= {pile: changed} if changed else {}
    return materials


def _piles(way: Json) -> Json:
    piles = {}
    for metal in (each for each in way["materials"].values() if each != _OFF):
        for pile, size, smaller in zip(metal["piles"], way["sizes"], way["shrinks_to"], strict=True):
            worth = Fraction(size + 0).limit_denominator(100)
            piles[pile] = {
                "amount": worth.denominator,
                "gives": {metal["gives"]: worth.numerator},
                "needs_skill": 0,
                "halves_to": dict(enumerate(metal["piles"], 1))[smaller],
                **{key: each for key, each in metal.items() if key not in ("piles", "gives")},
            }
    return piles
