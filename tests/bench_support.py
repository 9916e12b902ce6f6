"""One character for each interaction, who does nothing else. The same ones were played on ServUO, and what each try
came to there is in runtime/recordings/tries.json."""

import json
from typing import NamedTuple

from anima_simulator.world.core.entities import HITS, MANA
from support import ROOT, Life

ROUND_MS = 12_000  # so often, it is topped up


class Bench(NamedTuple):
    home: str
    skill: str
    has: tuple = ()  # pairs of an item and how many
    gets: tuple = ()  # the same, each round
    suffers: str = ""  # each round
    beside: str = ""  # a creature that is put there each round
    target: str = ""


YARD, TOWN = "minoc_smithy_yard", "minoc_bank"
BEAST = "nearby.creatures[0]"
BENCHES = {
    "rock": Bench("minoc_mine_mouth", "mining", (("shovel", 2),)),
    "tree": Bench("minoc_east_wood", "lumberjacking"),
    "fishing_water": Bench("minoc_south_west_shore", "fishing"),
    "smelting_large_iron_ore": Bench(YARD, "mining", gets=(("large_iron_ore", 1),)),
    "filleting_plain_fish": Bench(TOWN, "swords", gets=(("plain_fish", 2),)),
    "snipping_bolt_of_cloth": Bench(TOWN, "healing", gets=(("bolt_of_cloth", 1),)),
    "snipping_cloth": Bench(TOWN, "healing", gets=(("cloth", 3),)),
    "snipping_hides": Bench(TOWN, "healing", gets=(("hides", 2),)),
    "splitting_log": Bench(TOWN, "lumberjacking", gets=(("log", 3),)),
    "bandage": Bench(TOWN, "healing", suffers="wounds"),
    "drink_heal_potion": Bench(TOWN, "healing", gets=(("heal_potion", 1),), suffers="wounds"),
    "drink_cure_potion": Bench(TOWN, "healing", gets=(("cure_potion", 1),), suffers="poison"),
    "begging": Bench(TOWN, "begging", target="nearby.people.filter(who, is_a(who, banker))[0]"),
    "meditation": Bench(TOWN, "meditation", suffers="fatigue"),
    "peacemaking": Bench("minoc_inn", "peacemaking", (("lute", 1),), beside="cow", target=BEAST),
    "discordance": Bench("minoc_healer", "discordance", (("lute", 1),), beside="cow", target=BEAST),
    "tame": Bench("minoc_tinker", "animal_taming", beside="cow"),
    "pick_wheat": Bench("wheat_plant_at_567_1239", "cooking"),
    "open_flour": Bench(TOWN, "cooking", gets=(("sack_of_flour", 1),)),
    "dough": Bench(TOWN, "cooking", (("skillet", 1),), (("open_sack_of_flour", 1), ("pitcher_of_water", 1))),
    "metal_shield": Bench(YARD, "blacksmithy", gets=(("iron_ingot", 14),)),
    "shovel": Bench(TOWN, "tinkering", gets=(("iron_ingot", 4),)),
    "fancy_dress": Bench(TOWN, "tailoring", gets=(("cloth", 12),)),
    "cushioned_chair": Bench(TOWN, "carpentry", gets=(("board", 15),)),
}


def name_of(interaction):
    number = list(BENCHES).index(interaction)
    return f"Bench{chr(ord('a') + number)}"


def files():
    written = {}
    for id, bench in BENCHES.items():
        skills = {bench.skill: {"start": 50}, "musicianship": {"start": 50}}
        persona = {"name": name_of(id), "profession": f"trying_{id}", "home": bench.home, "skills": skills}
        rule = {"priority": 5, "back_off": False, "cooldown": "4s", "do": f"try_{id}"}
        step = f"perform {id}" + f" on {bench.target}" * bool(bench.target)
        written[f"personas/trying_{id}.yaml"] = json.dumps(persona)
        written[f"professions/trying_{id}.yaml"] = json.dumps({"rules": {"try": rule}})
        written[f"procedures/try_{id}.yaml"] = json.dumps({"needs": f"can_do({id})", "steps": [step]})
    return written


def simulated_tries(interaction, rounds):
    bench, life = BENCHES[interaction], Life(files(), f"trying_{interaction}")
    world, player = life.world, life.player
    for item, count in bench.has:
        life.give(item, count)
    for _ in range(rounds):
        life.run(ROUND_MS)
        for item, count in bench.gets:
            life.give(item, count)
        if bench.suffers == "poison":
            world.poisons.poison(player)
        elif bench.suffers:
            pool = HITS if bench.suffers == "wounds" else MANA
            world.vitals.change(player, pool, (20 if pool == HITS else 1) - player.pools[pool])
        if bench.beside:
            world.creatures.spawn(bench.beside, (player.x + 1, player.y, player.z))
    return life.of("performed")


def recorded_tries():
    return json.loads((ROOT / "tests/runtime/recordings/tries.json").read_text())["tries"]
