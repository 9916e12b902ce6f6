"""Today's verbs against what a real ServUO answered: they must ask for the same things, and read the answers right.

A case is a recording, the times of an exchange in it from its first command to its last answer, the steps, how they
end and the change in the pack. Steps name single items and creatures, since what a group holds may change.
"""

import pytest

from recording_support import exchange


def until(**endings):
    return {"wait up to 11s for": endings}


def gather(resource, tool, got, missed, exhausted):
    endings = {got: "succeed", missed: "miss", exhausted: "fail not_found"}
    return [f"find the nearest {resource} as spot", f"use {tool} on spot", until(**endings)]


def smelt(ore):
    return ["find the nearest forge as fire", f"use {ore} on fire", until(smelted="succeed", ore_burnt="miss")]


def craft(tool, recipe):
    return [f"use {tool}", f"choose {recipe}", until(made="succeed", made_exceptional="succeed", craft_failed="miss")]


def against(creature, *steps):
    return [f"find the nearest {creature} as foe", *steps]


def calm(creature):
    endings = until(calmed="succeed", played_poorly="miss", not_calmed="fail resisted")
    return against(creature, "use skill peacemaking on foe", endings)


MINE = gather("rock", "pickaxe", "dug_ore", "dug_nothing", "no_metal_here")
CHOP = gather("tree", "hatchet", "chopped_logs", "chopped_nothing", "no_wood_here")
FISH = gather("fishing_water", "fishing_pole", "caught_something", "caught_nothing", "not_biting")
BANDAGE = ["use bandage on myself", until(bandage_healed="succeed", bandage_failed="miss")]
LIGHTNING, REAGENTS = against("hind", "cast lightning on foe"), {"sulfurous_ash": -1, "mandrake_root": -1}
MY_KILL = "pick the first of nearby.kills as body"
SUCCEEDED, MISSED, EXHAUSTED = ("succeeded", ""), ("missed", ""), ("failed", "not_found")

CASES = {
    "a swing that digs ore": ("mining", 40_751, 41_750, MINE, SUCCEEDED, {"large_iron_ore": 1}),
    "a swing that digs nothing": ("mining", 41_751, 42_749, MINE, MISSED, {}),
    "a smelt": (
        "mining", 100_017, 100_618, smelt("large_iron_ore"), SUCCEEDED, {"large_iron_ore": -15, "iron_ingot": 30},
    ),
    "a smelt that burns": ("mining", 152_553, 153_100, smelt("small_iron_ore"), MISSED, {"small_iron_ore": -4}),
    "a chop": ("woodcutting", 32_000, 33_000, CHOP, SUCCEEDED, {"log": 10}),
    "a chop that yields nothing": ("woodcutting", 33_001, 33_999, CHOP, MISSED, {}),
    "a bare tree": ("woodcutting", 35_000, 35_200, CHOP, EXHAUSTED, {}),
    "a catch": ("fishing", 95_001, 103_249, FISH, SUCCEEDED, {"plain_fish": 1}),
    "no catch": ("fishing", 103_250, 111_499, FISH, MISSED, {}),
    "empty water": ("fishing", 179_251, 179_499, FISH, EXHAUSTED, {}),
    "cutting boards": (
        "woodcutting", 36_750, 37_000, ["use hatchet on log", "wait 1s"], SUCCEEDED, {"log": -40, "board": 40},
    ),
    "cutting cloth": (
        "tailoring", 636, 1_000, ["use scissors on bolt_of_cloth", "wait 1s"],
        SUCCEEDED, {"bolt_of_cloth": -1, "cloth": 50},
    ),
    "tinkering that fails": ("mining", 752, 2_200, craft("tinker_tools", "tinker_tools"), MISSED, {"iron_ingot": -2}),
    "smithing": (
        "errands", 35_584, 36_999, craft("tongs", "metal_shield"), SUCCEEDED, {"metal_shield": 1, "iron_ingot": -14},
    ),
    "sewing from a page that is open already": (
        "tailoring", 2_750, 4_200, craft("sewing_kit", "fancy_dress"), SUCCEEDED, {"fancy_dress": 1, "cloth": -12},
    ),
    "buying tools": ("errands", 13_619, 14_499, ["buy up to 2 shovel"], SUCCEEDED, {"shovel": 2, "gold_coin": -24}),
    "buying cloth": (
        "tailoring", 65_629, 66_400, ["buy up to 300 cloth"], SUCCEEDED, {"cloth": 298, "gold_coin": -596},
    ),
    "a purchase that the server never answers": (
        "woodcutting", 100_750, 104_361, ["buy up to 3 saw"], ("failed", "timeout"), {},
    ),
    "selling a shield": (
        "errands", 41_622, 42_500, ["sell metal_shield"], SUCCEEDED, {"metal_shield": -1, "gold_coin": 75},
    ),
    "selling many dresses": (
        "tailoring", 104_000, 104_750, ["sell fancy_dress"], SUCCEEDED, {"fancy_dress": -26, "gold_coin": 312},
    ),
    "banking, taking back, and a greeting": (
        "errands", 51_142, 54_800,
        [
            "put away gold_coin keeping 100", "put away iron_ingot keeping 5",
            "restock iron_ingot to 20", "restock gold_coin to 250", 'say "Hello there"',
        ],
        SUCCEEDED, {"gold_coin": -801, "iron_ingot": -64},
    ),
    "arming": ("errands", 55_290, 55_400, ["equip dagger"], SUCCEEDED, {"dagger": -1}),
    "a bandage that barely helps": ("hunting", 159_908, 168_400, BANDAGE, MISSED, {"bandage": -1}),
    "a fight": ("calming", 271_000, 279_300, against("great_hart", "attack foe", "stop fighting"), SUCCEEDED, {}),
    "looting": ("hunting", 117_851, 118_499, [MY_KILL, "loot body for gold_coin"], SUCCEEDED, {"gold_coin": 32}),
    "carving and looting": (
        "calming", 186_601, 187_999, [MY_KILL, "use katana on body", until(carved=None), "loot body for raw_ribs"],
        SUCCEEDED, {"raw_ribs": 5},
    ),
    "a fizzle, which is no failure": ("casting", 137_507, 140_767, LIGHTNING, SUCCEEDED, REAGENTS),
    "a spell that strikes": ("casting", 140_768, 144_058, LIGHTNING, SUCCEEDED, REAGENTS),
    "meditating": (
        "casting", 151_055, 152_000, ["use skill meditation", until(in_a_trance="succeed", cannot_focus="miss")],
        SUCCEEDED, {},
    ),
    "peacemaking, asked for an instrument": ("calming", 179_546, 179_593, calm("hind"), SUCCEEDED, {}),
    "peacemaking, played poorly": ("calming", 244_620, 245_500, calm("great_hart"), MISSED, {}),
    "peacemaking, resisted": ("calming", 249_600, 249_700, calm("great_hart"), ("failed", "resisted"), {}),
    "resurrection": (
        "dying", 69_972, 70_500, ["choose come_back_to_life", "wait up to 3s until !me.dead"], SUCCEEDED, {},
    ),
    "recovering belongings": (
        "dying", 248_257, 248_999, ["recover my corpse"],
        SUCCEEDED, {"scissors": 1, "bandage": 53, "dagger": 1, "gold_coin": 1000},
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_a_step_asks_the_same_and_ends_as_it_did(case):
    name, from_ms, to_ms, steps, ending, pack_change = CASES[case]
    assert exchange(name, from_ms, to_ms, steps) == (*ending, pack_change)
