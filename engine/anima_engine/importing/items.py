"""Items and weapons. Those that look the same are one item, since a character cannot tell them apart."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.importing.csharp.classes import descendants, last_word, part, parts
from anima_engine.importing.csharp.expressions import Frame, Instance
from anima_engine.importing.csharp.values import UNKNOWN, Name, TypeOf, numbers
from anima_engine.importing.server_tree import ServerTree

_LAYERS = {"OneHanded": 1, "TwoHanded": 2}
_OLD_SWING_MS, _TYPICAL_STAMINA = 15_000_000, 125


class Items:
    """`base` is the world that is known already, and `names` its ids for some of the server's classes."""

    def __init__(self, tree: ServerTree, base: Json, names: Mapping[str, str]) -> None:
        self._tree = tree
        self._names = names
        self._base = base
        self.items: dict[str, Json] = {}
        self.weapons: dict[str, Json] = {}
        self.aliases: dict[str, str] = {}
        self._ids: dict[str, str] = {}  # by class
        self._looks: dict[tuple[int, int | None], str] = {
            (graphic, each.get("hue")): id for id, each in base["items"].items() for graphic in each["graphics"]
        }
        groups = (group for each in base["items"].values() for group in each.get("groups", ()))
        self._taken = {*groups, *base["resources"]}
        self._hues: dict[Any, int] = {}
        if table := tree.classes.named("CraftResources"):
            for node in descendants(table.node, "object_creation_expression"):
                given = Frame(tree.reader, Instance(table), table, {}).arguments(part(node, "argument_list"))
                self._hues |= {each: given[0] for each in given if isinstance(each, Name) and isinstance(given[0], int)}

    def name_of(self, name: str) -> str:
        """The id that goes with a class's name."""
        return self._names.get(name) or "_".join(re.findall(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*", name)).lower()

    def id_of(self, name: str, graphic: Any = UNKNOWN) -> str:
        """Empty if it cannot be read. `graphic` is what a vendor shows for it."""
        if not self._ids.get(name):
            self._ids[name] = self._read(name, graphic)
        return self._ids[name]

    def with_look(self, graphic: int) -> str:
        return self._looks.get((graphic, 0)) or self._looks.get((graphic, None), "")

    def _read(self, name: str, shown: Any) -> str:
        tree, id = self._tree, self.name_of(name)
        of = tree.classes.named(name)
        made = of and (tree.reader.build(of) or tree.reader.build(of, [1]))
        facts = self._facts(made, shown) if made and not made.of.is_abstract else None
        if not made or not facts:
            return id if name in self._names and id in self._base["items"] else ""
        id = f"plain_{id}" if id in self._taken else id
        hue, graphics = facts.get("hue"), facts["graphics"]
        lookalike = self._looks.get((graphics[0], hue or 0)) or (not hue and self._looks.get((graphics[0], None)))
        same = id if name in self._names and id in self._base["items"] else lookalike
        if same and same != id and id not in self._base["items"]:
            self.aliases[id] = same
        elif not same and id in self._base["items"] and set(graphics).isdisjoint(self._base["items"][id]["graphics"]):
            id = f"other_{id}"
        id = same or id
        if id not in self.items or self.name_of(name) == id:
            self.items[id] = facts
            self._looks.update({(each, hue): id for each in graphics if not same and (each, hue) not in self._looks})
            if weapon := self._weapon(made):
                self.weapons[id] = weapon
        return id

    def _facts(self, made: Instance, shown: Any) -> Json | None:
        read, line = partial(self._tree.reader.read, made), self._tree.classes.ancestry(made.of.name)
        graphics = numbers(made.fields.get("ItemID")) or numbers([*made.passed_on, UNKNOWN][0]) or numbers(shown)
        if not graphics or not 0 < graphics[0] <= graphics[-1] <= 0xFFFF:
            return None
        attribute_lists = (each for each in parts(made.of.node) if each.type == "attribute_list")
        for attribute in (each for listed in attribute_lists for each in parts(listed)):
            if last_word(attribute.child_by_field_name("name")).startswith("Flip"):
                frame = Frame(self._tree.reader, made, made.of, {})
                turned = frame.arguments(part(attribute, "attribute_argument_list"))
                graphics += [each for each in turned if isinstance(each, int) and graphics[0] in turned]
        resource = made.given.get("resource")
        hues = numbers(self._hues.get(resource, read("Hue")) if isinstance(resource, Name) else read("Hue"))
        weight = numbers(read("Weight")) or numbers(read("DefaultWeight"))
        layer = read("Layer")
        uses = numbers(made.given.get("uses"))
        durability = [*numbers(read("InitMinHits"))[:1], *numbers(read("InitMaxHits"))[-1:]]
        facts = {
            "graphics": list(dict.fromkeys(graphics))[:16],
            "hue": hues[0] if len(hues) == 1 else None,
            "weight": round(weight[0], 8) if weight and weight[0] >= 0 else None,
            "stacks": read("Stackable") is True,
            "uses": uses and [max(uses[0], 1), max(uses[-1], 1)],
            "durability": durability if len(durability) == 2 and 0 < durability[0] <= durability[1] else None,
            "layer": isinstance(layer, Name) and _LAYERS.get(layer.member),
            "quality_pays": "BaseWeapon" in line or "BaseArmor" in line,
            "holds_things": "Container" in line,
        }
        return {key: value for key, value in facts.items() if value or (key == "weight" and value == 0)}

    def _weapon(self, made: Instance) -> Json | None:
        tree, read = self._tree, partial(self._tree.reader.read, made)
        if "BaseWeapon" not in tree.classes.ancestry(made.of.name):
            return None
        era = "Aos" if tree.is_from("aos") else "Old"
        least, most, strength, speed = (
            numbers(read(era + each)) for each in ("MinDamage", "MaxDamage", "StrengthReq", "Speed")
        )
        seconds = numbers(read("MlSpeed")) if tree.is_from("ml") else []
        skill = self.skill_of(read("DefSkill"))
        ammunition = read("AmmoType")
        if not (least and most and 0 < least[0] <= most[0] and skill and (any(seconds) or any(speed))):
            return None
        swing_ms = 1000 * seconds[0] if any(seconds) else _OLD_SWING_MS / (_TYPICAL_STAMINA * speed[0])
        damage = [least[0], most[0]]
        weapon = {"skill": skill, "damage": damage, "speed": f"{round(swing_ms)}ms", "strength": max([0, *strength])}
        if isinstance(ammunition, TypeOf) and (shoots := self.id_of(ammunition.name)):
            weapon |= {"reach": max([1, *numbers(read("DefMaxRange"))]), "shoots": shoots}
        return weapon

    def skill_of(self, value: Any) -> str:
        id = (self._names.get(".".join(value)) or self.name_of(value.member)) if isinstance(value, Name) else ""
        return id if id in self._base["skills"] else ""
