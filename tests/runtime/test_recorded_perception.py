"""What a character makes of real ServUO traffic, whatever it would choose to do about it."""

from struct import unpack_from

import pytest

from recording_support import NAMES, Character, lines_of, onlooker

END = 10**9
STATUS, PLACED, STEP_REFUSED = 0x11, 0x20, 0x21

# A count of 0 means none. What a case leaves out is not compared, so the game facts may come to name more things.
MOMENTS = {
    "a miner at the forge": ("mining", END, {
        "name": "Grimm", "at": (2564, 502), "stats": (61, 22, 10), "weight": (107, 313),
        "skills": {"mining": 54.6, "tinkering": 22.0, "blacksmithy": 50.0},
        "pack": {"iron_ingot": 40, "metal_shield": 3, "tinker_tools": 10, "pickaxe": 3, "large_iron_ore": 0},
        "on_ground": {"forge": 1, "anvil": 1},
        "heard": {"dug_ore": 44, "dug_nothing": 54, "no_metal_here": 2, "smelted": 9, "ore_burnt": 5},
    }),
    "a banker in sight": ("errands", 51_000, {"in_sight": {"banker": 1, "tinker": 0}, "bank": {"iron_ingot": 0}}),
    "errands done": ("errands", END, {
        "name": "Nell", "at": (2576, 599), "weight": (83, 310),
        "pack": {"gold_coin": 225, "iron_ingot": 20, "shovel": 2, "bandage": 5, "metal_shield": 0, "dagger": 0},
        "bank": {"gold_coin": 801, "iron_ingot": 64}, "worn": {"dagger": 1}, "in_sight": {"healer": 1, "banker": 0},
        "heard": {"bank_balance": 2, "gold_deposited": 1, "gold_withdrawn": 1},
    }),
    "a woodcutter who has logged in again": ("woodcutting", END, {
        "name": "Bjorn", "at": (2516, 476), "skills": {"lumberjacking": 51.2, "carpentry": 50.7},
        "pack": {"log": 31, "board": 6, "saw": 3, "gold_coin": 1042, "cushioned_chair": 0},
        "worn": {"hatchet": 1}, "in_sight": {"carpenter": 1},
        "heard": {"chopped_logs": 19, "chopped_nothing": 15, "no_wood_here": 6},
    }),
    "a tailor who has sold up": ("tailoring", END, {
        "name": "Sera", "at": (1466, 1689), "skills": {"tailoring": 51.5}, "in_sight": {"tailor": 1},
        "pack": {"gold_coin": 716, "sewing_kit": 1, "cloth": 0, "bolt_of_cloth": 0, "fancy_dress": 0},
    }),
    "a fisher's catch": ("fishing", END, {
        "name": "Finn", "at": (2988, 839), "skills": {"fishing": 50.6},
        "pack": {"plain_fish": 4, "magic_fish": 1}, "worn": {"fishing_pole": 1},
        "heard": {"caught_something": 6, "caught_nothing": 8, "not_biting": 1},
    }),
    "among skeletons, with a bandage on": ("hunting", 140_000, {
        "buffs": {1069}, "kills": 1, "in_sight": {"skeleton": 6}, "hits": (32, 77),
    }),
    "a hunter who got away": ("hunting", END, {
        "name": "Ash", "at": (743, 1088), "hits": (68, 77), "kills": 2, "skills": {"swords": 50.7, "healing": 40.3},
        "pack": {"bandage": 43, "gold_coin": 1057, "katana": 1}, "worn": {"katana": 1},
        "heard": {"bandage_begun": 7, "bandage_healed": 2, "bandage_failed": 3},
    }),
    "a mage in a trance": ("casting", 151_100, {"buffs": {1013}, "mana": (25, 45), "kills": 1}),
    "a mage who has rested": ("casting", END, {
        "name": "Elric", "at": (1266, 1671), "hits": (63, 67), "mana": (46, 46), "buffs": set(), "kills": 2,
        "pack": {"mandrake_root": 41, "sulfurous_ash": 41, "garlic": 50, "raw_ribs": 6}, "worn": {"spellbook": 1},
        "on_ground": {"corpse": 2}, "heard": {"fizzled": 4, "in_a_trance": 3, "at_peace": 1, "disturbed": 1},
    }),
    "a bard among animals": ("calming", 181_000, {"in_sight": {"hind": 1, "cow": 1}, "kills": 0}),
    "a bard after the hunt": ("calming", END, {
        "name": "Melody", "at": (2665, 518), "kills": 5, "skills": {"musicianship": 50.4, "peacemaking": 40.1},
        "pack": {"raw_ribs": 32, "tambourine": 2}, "heard": {"calmed": 4, "played_poorly": 4, "not_calmed": 1},
    }),
    "a ghost": ("dying", 11_000, {
        "dead": True, "died_at": (1578, 1615), "hits": (0, 80), "pack": {"gold_coin": 0, "bandage": 0},
    }),
    "a ghost held by a healer's offer": ("dying", 60_000, {
        "dead": True, "at": (1472, 1614), "in_sight": {"healer": 1}, "heard": {"frozen": 1},
    }),
    "alive again, with belongings": ("dying", END, {
        "name": "Anima", "dead": False, "at": (1451, 1705), "hits": (78, 80),
        "pack": {"gold_coin": 1000, "bandage": 53}, "worn": {"katana": 1}, "heard": {"corpse_recovered": 1},
    }),
}  # fmt: skip


def as_far_as_named(believed, expected):
    if not isinstance(expected, dict):
        return believed
    return {key: as_far_as_named(believed.get(key, 0), value) for key, value in expected.items()}


@pytest.mark.parametrize("moment", MOMENTS)
def test_what_the_character_believes(moment):
    name, at_ms, expected = MOMENTS[moment]
    assert as_far_as_named(onlooker(name, at_ms).beliefs(), expected) == expected


@pytest.mark.parametrize("name", NAMES)
def test_every_packet_is_read_and_the_gold_counted_is_the_gold_in_the_servers_status(name):
    """No decoder reads that field, so it is the server's own check on the tracking of piles."""
    character, counts = Character(), []
    for line in lines_of(name):
        character.look_on(line)
        own = [each for each in line.received if each[0] == STATUS and each[3:7] == character.serial.to_bytes(4)]
        if own and character.beliefs()["pack"]:  # empty until the pack is first opened
            counts.append((character.gold, *unpack_from(">58xI", own[-1])))
    assert character.malformed == 0
    assert counts and [each for each in counts if each[0] != each[1]] == []


@pytest.mark.parametrize(
    ("name", "at_ms"),
    [("mining", 103_044), ("errands", 72_220), ("woodcutting", 97_272), ("tailoring", 63_024), ("fishing", 86_670),
     ("casting", 142_465), ("dying", 54_971)],
)  # fmt: skip
def test_after_a_long_walk_the_character_is_where_the_server_next_says(name, at_ms):
    layouts = {PLACED: ">11xHH", STEP_REFUSED: ">2xHH"}
    packets = (packet for line in lines_of(name) if line.t_ms == at_ms for packet in line.received)
    told = {unpack_from(layouts[packet[0]], packet) for packet in packets if packet[0] in layouts}
    assert {onlooker(name, at_ms).at} == told
