"""Crafts, and their recipes with the labels that their menus show."""

import re
from collections.abc import Mapping
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.game.eras import ERAS
from anima_engine.importing.csharp.classes import Class, descendants, read_text, text
from anima_engine.importing.csharp.expressions import Frame
from anima_engine.importing.csharp.values import UNKNOWN, Call, TypeOf, member_of, numbers
from anima_engine.importing.items import Items
from anima_engine.importing.server_tree import ServerTree

_MARGIN = 0.6  # near enough for each of the rules for exceptional pieces
_LAG_MS = 30


def read_crafts(tree: ServerTree, items: Items, base: Json, names: Mapping[str, str]) -> tuple[Json, Json]:
    crafts, recipes = {}, dict[str, Json]()
    tools = [(each, _craft_of(each)) for each in tree.classes.descended_from("BaseTool")]
    usual = base["crafts"][min(base["crafts"])]["messages"]
    for of in tree.classes.descended_from("CraftSystem"):
        id, made = names.get(of.name) or items.name_of(of.name.removeprefix("Def")), tree.reader.build(of)
        own_tools = [item for each, craft in tools if craft == of.name and (item := items.id_of(each.name))]
        skill = items.skill_of(tree.reader.read(made, "MainSkill")) if made else ""
        if not (made and skill and own_tools and len(made.passed_on) > 2 and numbers(made.passed_on[2])):
            doubt = f"The craft {of.name} is left out: its skill, its tool or its timing is not understood."
            tree.doubt(of.where(), doubt)
            continue
        if id not in base["crafts"]:
            title = numbers(tree.reader.read(made, "GumpTitleNumber")) or numbers(tree.reader.read(made, "GumpTitle"))
            least = tree.reader.call(Frame(tree.reader, made, of, {}), "GetChanceAtMin", [UNKNOWN], of.node)
            crafts[id] = {
                "skill": skill,
                "tool": f"{id}_tool",
                "title": title[0] if title else 1,
                "takes": f"{round(1000 * made.passed_on[2]) + _LAG_MS}ms",
                "least_chance": min(numbers(least) or [0]),
                "exceptional_margin": _MARGIN,
                "messages": usual,
            }
            for item in dict.fromkeys(own_tools):
                items.items[item]["groups"] = [*items.items[item].get("groups", ()), f"{id}_tool"]
        entries: list[list[Call]] = []
        for call in tree.reader.calls_in(made, "InitCraftList"):
            if call.name == "AddCraft":
                entries.append([call])
            elif entries and not call.name.endswith(("SubRes", "SubRes2")):
                entries[-1].append(call)
        for calls in entries:
            recipe = _recipe(tree, items, names, calls)
            tree.count("recipes", recipe)
            if recipe is None:
                tree.doubt(calls[0].where, "This recipe is not understood, so it is left out.")
                continue
            name = items.name_of(calls[0].arguments[0].name)
            name = recipe["makes"] if recipe["makes"] in (f"plain_{name}", f"other_{name}") else name
            is_another_crafts = recipes.get(name, {}).get("craft", id) != id
            recipes.setdefault(f"{name}_by_{id}" if is_another_crafts else name, {"craft": id, **recipe})
    cut = _cut_materials(tree, base)
    for recipe in recipes.values():
        recipe["materials"] = {cut.get(id, id): amount for id, amount in recipe["materials"].items()}
    return crafts, recipes


def _cut_materials(tree: ServerTree, base: Json) -> dict[str, str]:
    """Where a server takes a material either raw or cut, a recipe is given the cut one, which characters carry."""
    by_hand = (way for way in base.get("interactions", {}).values() if "skill" not in way)
    turns = {raw: each["gives"] for way in by_hand for raw, each in way.get("materials", {}).items()}
    source = "".join(read_text(path) for path in sorted(tree.scripts.rglob("CraftItem.cs")))
    pairs = re.findall(r"{\s*typeof\(\s*(\w+)\s*\),\s*typeof\(\s*(\w+)\s*\)\s*}", source)
    ids = ((re.sub(r"\B(?=[A-Z])", "_", name).lower() for name in pair) for pair in pairs)
    return {raw: cut for raw, cut in ids if turns.get(raw) == {cut: 1}}


def _craft_of(tool: Class) -> str:
    members = tool.members.get("CraftSystem", ())
    owners = (each for member in members for each in descendants(member, "member_access_expression"))
    return next((text(each).split(".")[-2] for each in owners), "")


def _recipe(tree: ServerTree, items: Items, names: Mapping[str, str], calls: list[Call]) -> Json | None:
    (made, *given), recipe = calls[0].arguments or [None], dict[str, Any]()
    place = next((place for place, each in enumerate(given) if isinstance(each, TypeOf)), 0)
    if not isinstance(made, TypeOf) or place < 4 or not all(isinstance(each, int | str) for each in given[:2]):
        return None
    check, materials = given[place - 2 : place], dict[str, int]()
    resources = given[place:], *(call.arguments[1:] for call in calls if call.name == "AddRes")
    for kind, _, amount, *_ in (each for each in resources if len(each) > 2):
        if not (isinstance(kind, TypeOf) and isinstance(amount, int) and (id := items.id_of(kind.name))):
            return None
        materials[id] = materials.get(id, 0) + amount
    if not all(map(numbers, check)) or not materials or not (makes := items.id_of(made.name)):
        return None
    if calls[0].chance != 1:
        tree.doubt(calls[0].where, "Anima cannot tell whether this recipe is switched on, and assumes that it is.")
    for call in calls[1:]:
        last = call.arguments[-1] if call.arguments else None
        era = member_of(last).lower()
        if call.name == "SetUseAllRes" and last is True:
            recipe["batch"] = True
        elif call.name == "SetManaReq" and isinstance(last, int) and last > 0:
            recipe["mana"] = last
        elif call.name in names and last is True:
            recipe["near"] = [names[call.name]]
        elif call.name == "SetNeededExpansion" and era in ERAS and not tree.is_from(era):
            recipe["absent"] = "it belongs to a later era"
        elif call.name.endswith("Recipe"):
            recipe["absent"] = "it must first be learnt from a scroll"
        elif call.name == "AddSkill":
            recipe["absent"] = "it takes a second skill, which Anima cannot describe"
    low, high = (min(max(round(each, 1), -100), 200) for each in check)
    labels = {"group": given[0], "label": given[1]}
    return {**labels, "check": [low, max(low, high)], "materials": materials, "makes": makes, **recipe}
