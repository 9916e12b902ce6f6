"""Journals from worlds that are not as their characters believe."""

from anima_engine.base.structs import from_json, to_json
from anima_engine.game.model import GameFacts
from anima_engine.journal.file import start_journal
from anima_simulator.run.simulation import Simulation
from support import CONTENT, HOUR, grimm_with

MINES = ("minoc_mine", "minoc_north_face", "minoc_south_face")
# Grimm, drawing lots for where to dig.
PROSPECTOR = {
    **grimm_with(("profession: miner", "profession: prospector")),
    "professions/prospector.yaml": (CONTENT / "professions/miner.yaml")
    .read_text()
    .replace("\nrules:\n", "\nmemory: {site: {type: place}}\nrules:\n")
    .replace(
        "  dig: {priority: 5, activity: mining, when: me.load < 100%, do: mine_ore}",
        """  dig:
    priority: 5
    activity: mining
    when: me.load < 100%
    choose: {from: places.mine, remember: site, keep_until: held > 5m}
    do: mine_there""",
    ),
    "procedures/mine_there.yaml": (CONTENT / "procedures/mine_ore.yaml")
    .read_text()
    .replace("go to a mine as site", "go to memory.site")
    .replace("- ignore site for 4m ", "- ignore memory.site for 4m\n      - forget site ")
    .replace("suggest mine_ore", "suggest mine_there"),
}


def world_with(plan, **richness):
    """As JSON, to be changed further."""
    world = to_json(plan.game)
    world["resources"]["rock"]["richness"] = richness
    return world


def journal(path, plan, hours, seed=1, name="grimm", world_facts=None, **options):
    options["world_facts"] = world_facts and from_json(world_facts, GameFacts)
    with path.open("wb") as file:
        simulation = Simulation(
            plan, [name], seed, journal=start_journal(file, "live", plan, name, seed).write, **options
        )
        simulation.agents[0].reporter.explains = False
        simulation.run_until(round(hours * HOUR))
        return simulation.finish()["characters"][0]
