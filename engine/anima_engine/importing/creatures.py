"""Creatures: their strength, their loot and their temper."""

import math
import re
from collections.abc import Mapping
from functools import partial
from statistics import fmean
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.importing.csharp.expressions import RARE, Instance
from anima_engine.importing.csharp.values import UNKNOWN, New, member_of, numbers
from anima_engine.importing.items import Items
from anima_engine.importing.server_tree import ServerTree

_PEACEABLE = ("None", "Aggressor", "Evil")
_CASTERS = ("AI_Mage", "AI_NecroMage", "AI_Necro", "AI_Spellweaving", "AI_Mystic", "AI_Spellbinder")
_FIGHTING = ("Wrestling", "Swords", "Macing", "Fencing", "Archery")
# Each with the property that says what sort it is, and the usual sort.
_CARVED = {"Meat": ("MeatType", "Ribs"), "Hides": ("HideType", "Regular"), "Feathers": ("", ""), "Wool": ("", "")}
_POISON_CHANCE = 0.5
_BOW_REACH = 8
_HUMANS_BONUS = 1.1
_SLOWEST_MS = 800
_QUICKEST_MS = 400
_FULL_DEXTERITY = 150


def read_creatures(tree: ServerTree, items: Items, names: Mapping[str, str]) -> tuple[dict[str, Json], dict[str, str]]:
    """And by class, the id of each. It is empty for those that are left out on purpose."""
    creatures, ids = {}, {}
    for of in tree.classes.descended_from("BaseCreature"):
        made = None if "BaseVendor" in tree.classes.ancestry(of.name) else tree.reader.build(of)
        if made is None or tree.reader.read(made, "CantWalk") is True:  # it cannot be spawned, or keeps to the sea
            ids[of.name] = ""
        elif creature := _creature(tree, items, names, made):
            id = items.name_of(of.name)
            ids[of.name] = id = f"live_{id}" if id in items.items or id in items.aliases else id
            creatures[id] = creature
        elif any(each.name == "SetStr" for each in made.calls):
            tree.doubt(of.where(), f"The creature {of.name} is left out: its body or its strength is not understood.")
        else:
            ids[of.name] = ""  # a townsman or the like
    return creatures, ids


def _ranges(made: Instance) -> dict[str, list[int]]:
    """By the stat, skill or resistance that is set."""
    found = {}
    for call in made.calls:
        is_a_setting = call.name.startswith("Set") and call.name != "SetDamageType"
        if is_a_setting and call.arguments and (call.chance or 1) >= RARE:
            what = member_of(call.arguments[0]) or call.name.removeprefix("Set")
            if figures := [round(each) for value in call.arguments for each in numbers(value)]:
                found[what] = [max(min(figures), 0), max(*figures, 0)]
    return found


def _creature(tree: ServerTree, items: Items, names: Mapping[str, str], made: Instance) -> Json | None:
    read, ranges = partial(tree.reader.read, made), _ranges(made)
    bodies = numbers(made.fields.get("BodyValue", made.fields.get("Body", UNKNOWN)))
    if not bodies or "Str" not in ranges or not ranges["Str"][0]:
        return None
    mind, temper, *_ = (*map(member_of, made.passed_on), "", "")
    temper = member_of(made.fields.get("FightMode")) or temper
    hits = [max(each, 1) for each in ranges.get("Hits", ranges["Str"])]

    def usual(*stats: str) -> float:
        return fmean(each for stat in stats for each in ranges.get(stat, [0]))

    skills = [member_of(each.arguments[0]) for each in made.calls if each.name == "SetSkill" and each.arguments]
    magery = usual("Magery") if mind in _CASTERS else 0
    poisons = read("HitPoison") not in (UNKNOWN, None)
    toughness = fmean(hits) * 1.6 + usual("Dex") + usual("Mana" if "Mana" in ranges else "Int")
    toughness = toughness + sum(map(usual, filter(None, skills))) + (100 if magery else 0) + (100 if poisons else 0)
    creature = {
        "bodies": bodies[:16],
        "hostile": temper not in _PEACEABLE,
        "hits": hits,
        "damage": ranges.get("Damage", [1, 4]),
        "strength": ranges["Str"],
        "wrestling": max(ranges.get(each, [0, 0]) for each in _FIGHTING),
        "tactics": ranges.get("Tactics", [0, 0]),
        "resists": min(int(usual("Physical")), 95) / 100 if tree.is_from("aos") else 0,
        "resists_spells": min(int(usual("Fire", "Energy")), 95) / 100 if tree.is_from("aos") else 0,
        "flees_below": 0.1 if mind == "AI_Animal" else 0.2,
        "difficulty": min(round(toughness / 10), 160),
        "gold": _gold(tree, made),
        "carves": _carves(tree, items, names, made),
        "poisons": _POISON_CHANCE if poisons else 0,
        "casts": magery and [round(magery / 6), round(magery / 3)],
        "reach": _BOW_REACH if mind == "AI_Archer" else 0,
        "outlaw": read("AlwaysMurderer") is True,
        "tamed_from": read("Tamable") is True and max([0.1, *numbers(read("MinTameSkill"))]),
        "saddles": "BaseMount" in tree.classes.ancestry(made.of.name)
        and (numbers(made.fields.get("ItemID")) or numbers(made.given.get("itemID"))),
    }
    if tree.server == "servuo":
        dexterity = min(max(usual("Dex"), 25), _FULL_DEXTERITY)
        step_ms = _SLOWEST_MS - (_SLOWEST_MS - _QUICKEST_MS) * dexterity / _FULL_DEXTERITY
        creature["step"] = f"{5 * round(step_ms / 5)}ms"
    return {key: value for key, value in creature.items() if value}


def _gold(tree: ServerTree, made: Instance) -> list[int] | None:
    least = most = 0
    for call in (*made.calls, *tree.reader.calls_in(made, "GenerateLoot")):
        given = [each for value in call.arguments for each in numbers(value)]
        if call.name == "PackGold" and given:
            least += min(given) if call.chance == 1 else 0
            most += max(given)
        elif call.name == "AddLoot" and call.arguments:
            low, high = _dice(call.arguments[0])
            least += low * min(given or [1]) if call.chance == 1 else 0
            most += high * max(given or [1])
    return [int(least), int(most)] if most else None


def _dice(pack: Any) -> tuple[int, int]:
    """Only gold is written as dice."""
    entries = pack.arguments[0] if isinstance(pack, New) and pack.arguments else []
    for entry in entries if isinstance(entries, list) else ():
        for each in entry.arguments if isinstance(entry, New) else ():
            if isinstance(each, str) and (found := re.fullmatch(r"(\d+)d(\d+)([+-]\d+)?", each)):
                count, sides, bonus = (int(figure or 0) for figure in found.groups())
                return count + bonus, count * sides + bonus
    return 0, 0


def _carves(tree: ServerTree, items: Items, names: Mapping[str, str], made: Instance) -> dict[str, int]:
    carves = {}
    for what, (kind, usual) in _CARVED.items():
        amount, sort = numbers(tree.reader.read(made, what)), tree.reader.read(made, kind)
        yields = names.get(f"{what}.{member_of(sort) or usual}", "")
        if amount and amount[0] > 0 and (id := items.id_of(yields) if yields else ""):
            carves[id] = math.ceil(amount[0] * (_HUMANS_BONUS if what == "Hides" and tree.is_from("ml") else 1) - 1e-9)
    return carves
