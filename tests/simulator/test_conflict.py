"""Fighting, magic, music and company, each through a short procedure."""

import pytest
from msgspec.structs import replace

from anima_engine.agent.features.party import Party
from anima_engine.protocol import commands, events
from anima_simulator.run.simulation import Simulation
from anima_simulator.scenarios.other_players import bring_on
from anima_simulator.world.core.entities import HITS, MANA
from support import MINUTE, Life, plan_of, tester

ONCE = "act: {priority: 1, when: since(act) > 1h, do: act}\nidle: {priority: 9, do: stand}"


def doing(*steps, skills="{}", rules=ONCE):
    life = Life(tester(rules, f"skills: {skills}", act=list(steps), stand=["wait 10s"]))
    life.world.visibility.move(life.player, 1000, 1000, 0)
    life.world.visibility.refresh(life.player)
    return life


def beside(life, creature, tiles=1):
    return life.world.creatures.spawn(creature, (life.player.x + tiles, life.player.y, 0))


def ending(life, ms=MINUTE):
    outcome = life.run(ms).of("outcome", rule="act")[0]
    return outcome["reason"] or outcome["result"]


def test_blows_land_as_often_and_as_hard_as_the_rules_say():
    locked = "{swords: {start: 50, lock: locked}, tactics: {start: 50, lock: locked}, anatomy: {lock: locked}}"
    life = doing("equip katana", {"repeat 30 times": ["attack nearby.creatures[0] for 2m"]}, skills=locked)
    hart, seen = beside(life, "great_hart"), []
    hart.kind, hart.hits, hart.wrestling = replace(hart.kind, damage=[0, 0]), 10**6, 40
    for kind in (events.Swing, events.Damaged):
        life.agent.context.beliefs.subscribe(kind, seen.append)
    life.run(50 * MINUTE)
    blows = [each.hits for each in seen if isinstance(each, events.Damaged)]
    swings = len(seen) - len(blows)
    assert swings == pytest.approx(50 * 60 / 2.5, rel=0.01) and len(blows) / swings == pytest.approx(70 / 120, abs=0.04)
    assert sum(blows) / len(blows) == pytest.approx(12 * (1 + 0.18 + 0.1 + 0.3125) * 0.78 - 0.5, rel=0.04)


@pytest.mark.parametrize(
    ("step", "standing", "result", "crimes"),
    [
        ("attack nearby.players[0] for 5s", "innocent", "unlawful", 0),
        ("cast fireball on nearby.players[0]", "innocent", "unlawful", 0),
        ("use skill discordance on nearby.players[0]", "innocent", "unlawful", 0),
        ("attack nearby.players[0] for 5s", "criminal", "succeeded", 0),
        ("attack nearby.players[0] even if unlawful", "innocent", "timeout", 1),
    ],
)
def test_the_engine_keeps_to_the_law_unless_told_otherwise(step, standing, result, crimes):
    life = doing(step, skills="{magery: {start: 50}, discordance: {start: 50}}")
    bring_on(life.world, life.player, {"does": "stands", "standing": standing}, (1001, 1000, 0))
    assert (ending(life, 4 * MINUTE), life.player.crimes, life.player.opponent) == (result, crimes, None)


def test_self_defence_ends_before_the_servers_window_does():
    life = doing("wait 3s", "attack nearby.players[0]")
    bring_on(life.world, life.player, {"does": "attacks", "for": "2s"}, (1001, 1000, 0))
    assert ending(life, 5 * MINUTE) == "unlawful" and 100_000 < life.of("outcome", rule="act")[0]["t_ms"] < 120_000


def test_being_attacked_is_noticed_though_the_server_reports_no_swing():
    life = doing('say "Ow, {event.name}"', rules="act: {priority: 1, on: attacked, do: act, cooldown: 1h}")
    swings = []
    life.agent.context.beliefs.subscribe(events.Swing, swings.append)
    life.run(2_000).world.creatures.provoke(beside(life, "cow"), life.player)
    assert life.run(5_000).said() and all(each.attacker == life.player.serial for each in swings)


def test_someone_elses_kill_is_not_looted():
    life = doing("find the nearest corpse as body", "loot body")
    bring_on(life.world, life.player, {"does": "kills", "victim": "orc"}, (1001, 1000, 0))
    assert ending(life) == "not_mine"


def test_a_spell_costs_mana_and_reagents_and_a_blow_breaks_it_off():
    life = doing(
        "cast fireball on nearby.creatures[0]",
        "cast magic_arrow on nearby.creatures[0]",
        skills="{magery: {start: 50}, cartography: {start: 50}}",
    )
    cow = beside(life, "cow", 5)
    life.run(4_000)
    assert life.world.items.count(life.player, "black_pearl") == 49 and life.player.pools[MANA] < 3 and cow.hits < 18
    assert ending(life) == "cannot_cast"
    life.player.pools[MANA] = 10
    life.world.handle(life.player, commands.Cast(4))
    life.world.spells.disturb(life.player)
    assert life.run(3_000).player.cursor is None and life.world.items.count(life.player, "garlic") == 50


def a_master_doing(*steps):
    life = doing(*steps, skills="{musicianship: {start: 50}, peacemaking: {start: 50}}")
    life.player.skills.update(dict.fromkeys(("musicianship", "peacemaking", "provocation", "discordance"), 1_000))
    return life


def test_a_calmed_monster_does_not_strike():
    life = a_master_doing("use skill peacemaking on nearby.creatures[0]", {"wait for": {"calmed": "succeed"}})
    beside(life, "orc", 8)
    assert ending(life) == "succeeded" and life.player.pools[HITS] == 80


def test_provoked_monsters_fight_each_other():
    step = "use skill provocation on nearby.creatures[0] against nearby.creatures[1]"
    life = a_master_doing(step, {"wait for": {"provoked": "succeed"}})
    orcs = beside(life, "orc", 8), beside(life, "orc", 9)
    assert ending(life, 20_000) == "succeeded" and all(orc.hits < orc.most_hits for orc in orcs)


def test_a_door_is_opened_on_the_way_and_closes_again():
    life = Life(tester(ONCE, act=["go to minoc_carpenter"], stand=["wait 10s"]))
    while not life.run(1_000).of("arrived"):
        assert life.world.clock.now_ms < MINUTE
    assert life.world.doors.at(2513, 482) is None and life.run(MINUTE).world.doors.at(2513, 482)


def test_two_characters_form_a_party_and_one_follows_the_other():
    lead = ["wait 2s", "invite nearby.players[0]", "wait 2s", "go to minoc_smithy"]
    files = tester(ONCE, act=lead, stand=["wait 10s"])
    files["personas/pal.yaml"] = "name: Pal\nprofession: tagging\nhome: minoc_bank\nparams: {joins_parties: true}"
    files["professions/tagging.yaml"] = "uses: [manners]\nrules:\n  idle: {priority: 9, do: nap}"
    files["procedures/nap.yaml"] = "steps: [wait 1s]"
    simulation = Simulation(plan_of(files), ["tester", "pal"], 1)
    simulation.run_until(MINUTE)
    leader, pal = simulation.players
    assert simulation.agents[1].context[Party].members == (leader.serial, pal.serial)
    assert leader.distance(2471, 564) <= 1 and pal.distance(leader.x, leader.y) <= 2
