"""Clocks, routines, talk, traits, ambitions, the spread of work, and the cap on gold."""

import json
from collections import Counter
from datetime import UTC, datetime
from itertools import groupby

import pytest

from anima_engine.agent.features.income import GoldCap
from anima_engine.agent.features.party import Party
from anima_engine.agent.program import Program
from anima_engine.game.calendar import Beginning, Calendar
from anima_engine.plan.scenario import ModelScript
from anima_engine.population import Population
from anima_engine.protocol import commands, events
from anima_simulator.run.model_answers import scripted
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.scenarios.other_players import bring_on
from population_support import SMITH, folk
from support import HOUR, MINUTE, Life, anima, mistakes, plan_of, tester, write

IDLE = "\nidle: {priority: 9, do: nap}"


def napper(rules="", persona="", head="", **procedures):
    return tester(rules + IDLE, f"{SMITH}\n{persona}", head, nap=["wait 1m"], ring=['say "Dong."'], **procedures)


def epoch(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp())


@pytest.mark.parametrize("midnight", ["2026-03-29T00:00", "2026-10-24T23:00"])
def test_when_the_clocks_change_every_minute_of_the_night_comes_once(midnight):
    calendar = Calendar(Beginning(epoch(midnight)), "Europe/London")
    minutes = [minute for minute, _ in groupby(calendar.minute(1000 * second) for second in range(0, 6 * 3600, 5))]
    assert minutes == list(range(len(minutes))) and len(minutes) == (420 if "03" in midnight else 300)


@pytest.mark.parametrize("start", ["2026-03-29T00:30", "2026-10-25T00:30"])
def test_so_a_duty_is_neither_skipped_nor_repeated(tmp_path, start):
    files = napper("bell: {priority: 1, hours: [01:10, 01:20], cooldown: 30m, do: ring}", "time_zone: Europe/London")
    run = anima("simulate", "tester", "--hours", 3, "--start", start, "--json", "--content", write(tmp_path, files))
    assert json.loads(run.stdout)["characters"][0]["procedures"]["ring"]["succeeded"] == 1


def test_a_night_belongs_to_the_day_on_which_it_began():
    files = napper(
        "bell: {priority: 1, hours: [23:50, 00:10], days: [monday], "
        "when: me.gold > 0 || me.dead, cooldown: 14m, do: ring}"
    )
    rung = [Life(files, start_minute=day * 1440 + 23 * 60 + 30).run(HOUR).said() for day in (0, 1)]
    assert rung == [["Dong."] * 2, []]


def test_the_games_day_lasts_two_hours():
    files = napper("bell: {priority: 1, when: time.hour == 18, cooldown: 10m, do: ring}", "clock: game")
    times = [each["t_ms"] // MINUTE for each in Life(files, start_minute=12 * 60).run(5 * HOUR).of("said")]
    assert [round(each, -1) for each in times] == [30, 150, 270]


def test_a_routine_takes_a_miner_from_the_rock_to_the_inn_and_back():
    routine = (
        "routine: [{hours: [12:10, 12:25], activity: socialising, at: inn}, "
        "{hours: [12:25, 12:45], activity: sleeping, at: inn}]"
    )
    life = Life(
        tester("dig: {priority: 5, activity: mining, do: dig}", f"{SMITH}\n{routine}", dig=["go to a mine", "wait 10s"])
    )
    life.run(50 * MINUTE)
    assert [rule for rule, _ in groupby(life.rules())] == ["dig", "spend_the_evening", "go_to_bed", "dig"]
    assert "minoc_inn" in {each["place"] for each in life.of("arrived")}


def test_a_routine_with_an_activity_that_no_rule_has_is_a_mistake():
    (mistake,) = mistakes(napper(persona="routine: [{hours: [22:00, 06:00], activity: sleping}]"))
    assert "`sleeping`" in mistake.help


class Visitor:
    def __init__(self, life):
        self.life, player = life, life.player
        self.body = bring_on(life.world, player, {"does": "stands"}, (player.x + 1, player.y, player.z))
        self.body.name = "Wynn"

    def says(self, line):
        before = len(self.life.run(61_000).said())
        self.life.player.send(events.Speech(self.body.serial, "Wynn", line))
        return [each for each in self.life.run(4_000).said()[before:] if each != "Fine weather."]


TALKER = napper(persona="topics: {ore: {words: [ore, iron], say: [Dig north of town.]}}", head="uses: [manners]")


def test_a_line_gets_one_answer_from_topics_directions_or_the_news():
    life = Life(TALKER).run(3_000)
    wynn = Visitor(life)
    assert wynn.says("Tester, is there any ore about?") == ["Dig north of town."]
    assert wynn.says("Tester, where is the inn?") == ["The minoc inn is about 140 paces to the north, Wynn."]
    assert wynn.says("where is the bank in Vesper")[0].startswith("The vesper bank is about 380 paces to the east")
    assert wynn.says("Tester, any news?")[0] in ("I have heard nothing new.", "All is quiet, as far as I know.")
    assert wynn.says("Tester, what of the weather?") == ["Another time, friend."]


def test_gossip_is_about_what_really_happened_to_another_member():
    simulation = PopulationSimulation(plan_of(folk(2, head="uses: [talk]")), "folk", 1, journal=(records := []).append)
    simulation.run_until(10_000)
    simulation.world.vitals.change(victim := simulation.players[0], 0, -500)
    simulation.run_until(MINUTE)
    lines = [each.text for each in records if each.kind == "said" and each.character != victim.name]
    assert len(lines) == 1 and victim.name in lines[0] and "minoc" in lines[0]


def test_someone_met_is_greeted_so_even_in_a_later_run():
    first = Life(TALKER).run(3_000)
    assert Visitor(first).says("Hail") == ["Good day."]
    later = Life(TALKER)
    later.agent.restore(json.loads(json.dumps(first.agent.save(1_000))), 2_000)
    assert Visitor(later.run(3_000)).says("Hail") == ["Well met again, Wynn."]


def test_a_willing_character_goes_along_with_a_player_and_fights_and_heals_for_him():
    life = Life(name="anima").run(2_000)
    world, me = life.world, life.player
    leader = world.create_player("Wynn", [60, 20, 10], {}, (me.x + 1, me.y, me.z))
    world.enter(leader, lambda event: None)
    life.run(500).world.parties.invite(leader, me)
    life.run(20_000)
    for _ in range(12):
        world.handle(leader, commands.Step(2, False))
        life.run(400)
    assert life.run(5_000).agent.context[Party].members and me.distance(leader.x, leader.y) <= 2
    rat = world.creatures.spawn("rat", (leader.x + 7, leader.y, leader.z))
    world.combat.wound(rat, 1, leader)
    assert "stand_by_a_companion" in life.run(MINUTE).rules() and rat.serial not in world.living
    world.vitals.change(leader, 0, -50)
    assert "tend_a_companion" in life.run(20_000).rules()


def members_of(files, id="folk"):
    return [each.persona for each in Population(Program(plan_of(files)), id).members]


def test_members_of_one_persona_differ_by_their_traits():
    files = {
        "traits/reckless.yaml": "params: {bravery: 100%, greeting: Stand aside!}",
        "populations/folk.yaml": "variation: 0%\nmembers: [{persona: ash, count: 200, traits: {reckless: 25%}}]",
    }
    natures = Counter((*each.traits, each.params["bravery"], each.params["greeting"]) for each in members_of(files))
    assert natures.keys() == {("reckless", 1, "Stand aside!"), (0.6, "Keep downwind.")}
    assert 35 <= natures["reckless", 1, "Stand aside!"] <= 65


def test_a_trait_with_a_param_that_nobody_has_is_a_mistake():
    (mistake,) = mistakes({"traits/odd.yaml": "params: {bravry: 90%}"})
    assert "`bravery`" in mistake.help


AMBITIOUS = napper(
    head="""
    params: {product: {value: dagger, type: recipe}, haste: {value: 10%}}
    ambitions:
      change_wares: {means: Make maces., when: me.gold > 5000, params: {product: mace, haste: 50%}}
      move_town: {means: Go to Vesper., when: me.gold_an_hour < 100, do: move}
    """,
    move=["move home to vesper_bank"],
)


def test_with_no_model_a_rule_picks_the_course_once_a_day_and_it_outlasts_the_run():
    life = Life(AMBITIOUS).run(23 * HOUR)
    assert [(each["tier"], each["t_ms"] // HOUR) for each in life.of("asked")] == [("large", 0), ("large", 20)]
    later = Life(AMBITIOUS)
    later.agent.restore(json.loads(json.dumps(life.agent.save(0))), 0)
    assert (
        later.agent.context.persona.home == "vesper_bank" and later.agent.context.persona.params["product"] == "dagger"
    )


def test_a_model_may_pick_another():
    life = Life(AMBITIOUS, answerer=scripted(ModelScript(1_000, {"review_ambitions": "change_wares"}))).run(HOUR)
    assert life.agent.context.persona.params == {"product": "mace", "haste": 0.5}
    assert life.agent.context.persona.home == "minoc_bank"


def test_workers_settle_where_there_is_room_unless_told_not_to():
    def homes(line):
        files = {"populations/folk.yaml": f"{line}\nmembers: [{{persona: finn, count: 12}}]"}
        return Counter(each.home for each in members_of(files))

    assert len(homes("")) >= 4 and max(homes("").values()) <= 5 and len(homes("spread: false")) == 1


def test_the_cap_holds_over_any_day_and_lets_work_go_on_all_through_it():
    cap, sales = GoldCap(24_000), []
    for second in range(0, 3 * 86_400, 60):
        if not cap.is_reached(second):
            cap.add(100, second)
            sales.append(second)
    assert all(
        22_000 - 1_000 <= 100 * sum(day <= each < day + 86_400 for each in sales) <= 24_100
        for day in range(0, 172_800, 9_000)
    )
    assert len({each // 7_200 for each in sales}) == 36


def test_grimm_under_a_cap_knocks_off_and_has_no_problem():
    life = Life(gold_a_day=6_000).run(90 * MINUTE)
    summary = life.simulation.finish()
    assert 0 < summary["characters"][0]["gold_added"] < 2_500 and not summary["problems"]
    assert "take_time_off" in life.rules()


def test_an_empty_shelf_is_a_miss_and_an_optional_purchase_then_waits():
    rule = "buy: {priority: 5, when: in_stock(saw), do: shop, with: {goods: saw, count: 9}}"
    life = Life(napper(rule, "radius: 150"))
    for keeper in life.simulation.world.vendors.shopkeepers:
        for ware in keeper.wares.values():
            ware.left = 0
    summary = life.run(20 * MINUTE).summary()
    assert summary["procedures"]["shop"]["missed"] > 0 and summary["procedures"]["shop"]["failed"] == 0


def test_a_smith_who_finds_no_tongs_for_sale_goes_back_to_work():
    life = Life(name="tormund")
    for keeper in life.simulation.world.vendors.shopkeepers:
        for ware in keeper.wares.values():
            ware.left = 0
    summary = life.run(15 * MINUTE).summary()
    assert summary["procedures"]["shop"]["missed"] > 0 and summary["procedures"]["shop"]["failed"] == 0
    assert life.of("outcome", procedure="mine_ore", result="succeeded")


def test_of_two_invitations_at_once_the_first_is_taken_and_nothing_fails():
    life = Life(name="anima").run(2_000)
    world, me = life.world, life.player
    leaders = [world.create_player(name, [60, 20, 10], {}, (me.x + 1, me.y, me.z)) for name in ("Wynn", "Ada")]
    for leader in leaders:
        world.enter(leader, lambda event: None)
    life.run(500)
    for leader in leaders:
        world.parties.invite(leader, me)
    assert life.run(10_000).agent.context[Party].members == (leaders[0].serial, me.serial)
    assert life.of("outcome", result="failed") == []
