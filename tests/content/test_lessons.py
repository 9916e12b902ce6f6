"""Each lesson is shipped content and a scenario. Here the content is taken away, and the scenario must fail."""

import shutil

import pytest

from anima_engine.compiler.pipeline import analyse_folder
from anima_simulator.scenarios.run import across_seeds, try_scenario
from support import CONTENT

HUNTING, FIGHTING, FIGHT = "rules/hunting.yaml", "rules/fighting.yaml", "procedures/fight.yaml"
RASHLY = "  - wait 2m\n  - attack nearby.players[0] even if unlawful\n"
WITHOUT = [
    ("draws_his_ground", HUNTING, "      keep_until: held > 15m", "      keep_until: held > 15m\n      best: true"),
    ("moves_only_for_better", HUNTING, "reward(memory.ground) * 1.2", "0"),
    ("steps_down_and_climbs_back", HUNTING, "memory.barren >= params.patience", "memory.barren >= 9h"),
    ("steps_down_and_climbs_back", HUNTING, "memory.ceiling < 1000000 && (me", "false && (me"),
    ("finds_a_teacher", HUNTING, "!teaches(memory.ground) && owned", "false && owned"),
    ("shuns_a_deadly_teacher", HUNTING, "teaches(it) && danger(it) < params.bravery", "teaches(it)"),
    ("passes_over_a_spell", FIGHT, "spells.attacks.filter(spell, can_cast(spell))", "spells.attacks"),
    ("passes_over_a_buff", "procedures/buff_up.yaml", "exists(spell, can_cast(spell) && ", "exists(spell, "),
    (
        "cannot_provoke_in_silence",
        "professions/bard.yaml",
        " && skill_chance(provocation, nearby.hostiles[0]) > 30%",
        "",
    ),
    ("finds_his_way_back", "procedures/shop.yaml", " && can_afford(goods)", ""),
    ("finds_his_way_back", "rules/hard_times.yaml", "do: beg}", "do: rest}"),
    ("cannot_be_baited", "procedures/lie_in_wait.yaml", "  - go to assault.spot\n", RASHLY),
    ("takes_a_lawful_opening", "personas/ash.yaml", "vengeful: true", "vengeful: false"),
    ("leaves_a_spot_to_a_player", "procedures/mine_ore.yaml", "if worked(spot)", "if false"),
    ("minds_his_manners", "procedures/refuse_trade.yaml", "decline the trade", "wait 1s"),
    ("stops_at_his_goal", "personas/tormund.yaml", ", goal: 90", ""),
    ("takes_up_better_gear", FIGHTING, "when: known(upgrade(params.weapon))", "when: false"),
    ("fetches_his_belongings", "procedures/fetch_belongings.yaml", "recover my corpse", "wait 1s"),
]


def passes(folder, id):
    plan, scenarios = analyse_folder(folder).runnable()
    results = [try_scenario(plan, scenarios[id], seed + 1, "") for seed in range(scenarios[id].seeds)]
    return not any(each.failure for each in across_seeds(results))


@pytest.mark.parametrize(("id", "file", "old", "new"), WITHOUT, ids=[each[0] for each in WITHOUT])
@pytest.mark.soak
def test_the_scenario_fails_without_its_lesson(tmp_path, id, file, old, new):
    folder = shutil.copytree(CONTENT, tmp_path / "content")
    assert passes(folder, id)
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new))
    assert not passes(folder, id)
