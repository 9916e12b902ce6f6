"""Profiles, and what a character does where the server is not as it was told."""

import pytest
from msgspec.structs import replace

from anima_engine.protocol import commands, events
from anima_lint.linting import lint_folder
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.scenarios.other_players import bring_on
from support import MINUTE, Life, mistakes, plan_of, tester, write

SKILLS = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"
T2A = {"anima.yaml": "server: servuo t2a"}
SHOPPER = tester("a: {priority: 1, do: a, cooldown: 1h}", SKILLS, a=["go to a seller of tongs", "buy up to 3 tongs"])


def stranger(life, name, body=None):
    player = life.player
    someone = bring_on(life.world, player, {"does": "stands"}, (player.x + 1, player.y, player.z))
    someone.name, someone.body = name, body or someone.body
    life.world.visibility.remove(someone)
    life.world.visibility.add(someone)
    return someone


def test_an_author_on_t2a_is_told_that_a_recipe_does_not_exist_there(tmp_path):
    files = tester("a: {priority: 1, do: craft, with: {recipe: bone_harvester}}", SKILLS)
    findings = lint_folder(write(tmp_path, {**files, **T2A})).diagnostics
    assert any(
        "bone_harvester cannot be made: this server does not have it in this era" in each.message for each in findings
    )


@pytest.mark.parametrize(
    ("written", "advice"), [("modern uor", "Did you mean `modernuo`?"), ("runuo renaissance", "Choose from: t2a, uor")]
)
def test_a_server_or_era_that_is_not_known_is_a_mistake(written, advice):
    (mistake,) = mistakes({"anima.yaml": f"server: {written}"})
    assert (mistake.span.file, mistake.span.line) == ("anima.yaml", 1) and advice in mistake.help


def test_a_shard_can_describe_a_server_of_its_own_and_its_own_facts_outrank_the_bundled_profiles():
    files = {
        "anima.yaml": "server: Sphere, UOR",
        "profiles/sphere.yaml": "servers: [sphere]\ngame: {trade: {no_menus: true}}",
        "game/ours.yaml": "character: {base_carry: 77}",
    }
    game = plan_of(files).game
    assert (game.server.profile, game.trade.no_menus, game.character.base_carry) == ("sphere uor", True, 77)
    assert game.server.vendors_look_like_players


def test_a_player_named_like_a_vendor_is_never_taken_for_one():
    life = Life({**SHOPPER, **T2A}).run(3 * MINUTE)
    impostor = stranger(life, "Al the tinker")
    seen = life.run(2_000).agent.context.beliefs.mobiles
    assert (seen[impostor.serial].name, seen[impostor.serial].kind) == ("Al the tinker", "")
    assert life.of("bought") and {each.notoriety for each in seen.values() if each.kind in life.world.game.vendors} == {
        1
    }


def test_with_no_menu_to_click_it_buys_by_speech_though_it_was_not_told():
    game = plan_of(SHOPPER).game
    life = Life(SHOPPER, world_facts=replace(game, trade=replace(game.trade, no_menus=True))).run(3 * MINUTE)
    assert life.world.items.count(life.player, "tongs") == 3


def test_a_miner_who_was_told_the_wrong_carry_limit_learns_it_and_earns():
    life = Life(world_facts=plan_of(T2A).game).run(25 * MINUTE)
    assert life.agent.context.me.max_weight <= life.world.vitals.max_weight(life.player) / 0.85
    assert life.summary()["gold_earned"] > 300


def test_one_who_cannot_get_home_says_so():
    life = Life(tester("a: {priority: 1, do: rest}", SKILLS + "\nradius: 100\nnever_travels_by: [moongate, dungeon]"))
    life.world.leave(life.player)
    life.player.x, life.player.y = 4408, 1168
    life.simulation.links[0].log_in()
    (problem,) = life.run(5_000).of("problem")
    assert problem["code"] == "stranded" and "4408,1168" in problem["message"] and "minoc_bank" in problem["message"]


def demand_the_rules(life):
    """As a shard does that lets nobody move until its rules are accepted."""
    handle, accepted = life.world.handle, []

    def show():
        buttons = [("I accept", 1, lambda: accepted.append(True))]
        life.world.prompts.show_menu(life.player, buttons, ["No macroing on Sundays."])

    def handled(player, command):
        if isinstance(command, commands.Step) and not accepted:
            return player.send(events.StepRefused(player.x, player.y, player.z, player.facing))
        if isinstance(command, commands.Stride) and not accepted:
            return player.send(events.Strode(player.x, player.y, player.z, player.facing))
        return handle(player, command)

    life.world.handle = handled
    show()
    return life


def test_a_menu_that_blocks_play_is_reported_with_its_text():
    (problem,) = demand_the_rules(Life(SHOPPER)).run(3 * MINUTE).of("problem", code="blocking-menu")
    assert "No macroing on Sundays. I accept" in problem["message"]


def test_content_can_answer_it():
    rules = "agree: {priority: 0, on: menu, when: event.text.has_word('macroing'), do: agree}\n"
    files = tester(rules + "a: {priority: 1, do: a, cooldown: 1h}", SKILLS, agree=['choose "I accept"'])
    life = demand_the_rules(Life({**SHOPPER, **files})).run(3 * MINUTE)
    assert life.of("bought") and not life.of("problem", code="blocking-menu")


def test_a_fisher_answers_to_his_name_in_the_middle_of_a_cast_and_still_lands_it():
    life = Life(name="finn").run(4 * MINUTE)
    caller = stranger(life, "Wynn")
    for _ in range(4):
        before = life.said().count("Another time, friend.")
        life.run(7_300).player.send(events.Speech(caller.serial, "Wynn", "Finn, any luck?"))
        assert life.run(1_500).said().count("Another time, friend.") == before + 1
    casts = life.run(15_000).summary()["procedures"]["catch_fish"]
    assert casts["failed"] == 0 and casts["succeeded"] + casts["missed"] > 8


@pytest.mark.parametrize(("name", "body", "owns_up"), [("GM Ada", None, 1), ("Ada", 0x3DB, 1), ("Gmork", None, 0)])
def test_staff_are_told_the_truth_and_the_operator_hears_of_it(name, body, owns_up):
    life = Life(name="finn").run(4 * MINUTE)
    caller = stranger(life, name, body)
    life.run(1_000).player.send(events.Speech(caller.serial, name, "Hello Finn, are you there?"))
    assert sum("I am an automated character" in each for each in life.run(2_000).said()) == owns_up
    assert [each["text"] for each in life.of("alerted")] == [
        f"{name}, of the staff, said: hello finn, are you there?"
    ] * owns_up


def test_at_the_end_of_its_hours_a_hunter_logs_out_under_guard():
    crowd = (
        "members: [{persona: ash, count: 1, homes: [minoc_inn], hours: [12:00, 12:02], activities: {hunting: 100%}}]"
    )
    simulation = PopulationSimulation(plan_of({"populations/one.yaml": crowd}), "one", 1, start_minute=12 * 60)
    (player,), is_guarded = simulation.players, simulation.program.game.is_guarded
    simulation.run_until(2 * MINUTE)
    assert player.online and not is_guarded(player.x, player.y)
    simulation.run_until(5 * MINUTE)
    assert not player.online and is_guarded(player.x, player.y)


def test_a_place_that_reaches_beyond_the_guards_is_not_safe_at_its_edge():
    files = {
        **tester("a: {priority: 1, do: a, cooldown: 1h}", a=["go to minoc_north_east_wilds", "head for the guards"]),
        "locations/long_wood.yaml": "at: [2610, 520]\narea: [2600, 440, 2680, 530]",
    }
    life = Life(files).run(5 * MINUTE)
    assert [each["result"] for each in life.of("outcome", rule="a")] == ["succeeded"]
    assert life.agent.context.game.is_guarded(life.player.x, life.player.y)
