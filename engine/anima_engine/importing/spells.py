"""The spells of Magery."""

from anima_engine.base.json_type import Json
from anima_engine.importing.csharp.classes import descendants, last_word, part
from anima_engine.importing.csharp.expressions import Frame, Instance
from anima_engine.importing.csharp.values import Name, New, TypeOf
from anima_engine.importing.items import Items
from anima_engine.importing.server_tree import ServerTree

_SPELLS, _IN_A_CIRCLE = 64, 8
_FIRST_CIRCLE_MS, _EACH_CIRCLE_MS = 900, 250
_SKILL_A_CIRCLE, _SPREAD = 100 / 7, 20
_FIRST_BOOK = 0x382A8C38  # a bit for each spell that a new mage has


def read_spells(tree: ServerTree, items: Items) -> dict[str, Json]:
    reader, spells = tree.reader, dict[str, Json]()
    registry, common = tree.classes.named("Initializer"), tree.classes.named("MagerySpell")
    if not (registry and common):
        return spells
    tables = [reader.read(Instance(common), name) for name in common.members if name.lower().endswith("manatable")]
    methods = "Initialize", "Configure"
    for call in (each for method in methods for each in reader.calls_in(Instance(registry), method)):
        number, kind, *_ = (*call.arguments, None, None)
        if call.name != "Register" or not isinstance(number, int) or number >= _SPELLS or not isinstance(kind, TypeOf):
            continue
        of, circle = tree.classes.named(kind.name), number // _IN_A_CIRCLE
        held = (reader.read(Instance(of), name) for name in of.members if name.lower().endswith("info")) if of else ()
        info = next((each for each in held if isinstance(each, New) and each.name == "SpellInfo"), None)
        reagents = [
            items.id_of(each.name if isinstance(each, TypeOf) else each.member)
            for each in (info.arguments if info else ())
            if isinstance(each, TypeOf | Name)
        ]
        if not (of and reagents and all(reagents) and tables and isinstance(tables[0], list)):
            tree.doubt(call.where, f"The spell {kind.name} is not understood, so it is left out.")
            continue
        name, middle = kind.name.removesuffix("Spell"), circle * _SKILL_A_CIRCLE
        spell: Json = {
            "number": number + 1,
            "mana": tables[0][circle],
            "takes": f"{_FIRST_CIRCLE_MS + _EACH_CIRCLE_MS * circle}ms",
            "check": [round(middle - _SPREAD, 1), round(middle + _SPREAD, 1)],
            "reagents": dict.fromkeys(reagents, 1),
            "scroll": items.id_of(f"{name}Scroll"),
            "rare": not _FIRST_BOOK >> number & 1,
        }
        for node in descendants(of.node, "invocation_expression"):
            if last_word(node.child_by_field_name("function")) == "GetNewAosDamage":
                dice = Frame(reader, Instance(of), of, {}).arguments(part(node, "argument_list"))[:3]
                if all(isinstance(each, int) for each in dice):
                    spell["harms"] = [dice[0] + dice[1], dice[0] + dice[1] * dice[2]]
        spells[items.name_of(name)] = {key: value for key, value in spell.items() if value}
    return spells
