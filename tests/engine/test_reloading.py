"""Edited content is taken up in mid-play, and the character loses nothing by it."""

import gc
import random
import types
from functools import cache

import pytest

from anima_engine.agent.features.orders import Orders
from anima_engine.agent.program import Program, Role
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.format import decode
from anima_engine.population import Population
from anima_engine.protocol import commands
from anima_engine.protocol.events import InContainer, Ordered, Speech, Status, Stopping
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.run.simulation import Simulation
from support import CONTENT, MINUTE, Life, _compiled, plan_of, tester

PERSONAS = sorted(path.stem for path in (CONTENT / "personas").rglob("*.yaml"))
ORDERS = [("go", "home"), ("go", "home"), ("do", "rest"), ("pause",), ("resume",), ("resume",), ("say", "Hello")]


@cache
def made_anew(copy, files=()):
    """A plan that shares no object with the one being played, as after a real edit."""
    program = Program(decode(_compiled(files)))
    return program, Atlas(program.game, program.plan.locations)


@cache
def members_of(copy, id):
    return [each.persona for each in Population(made_anew(copy)[0], id).members]


def reload(life, files=None):
    program, atlas = made_anew(0, tuple((files or {}).items()))
    life.agent.reload(program.role(life.agent.context.persona.id, atlas))
    return program


def play(name, seed, minutes, reloads):
    """The digest of a run with orders and logouts at random moments, and how many new plans were taken up."""
    is_alone, chance, taken_up = name in PERSONAS, random.Random(f"{name}/{seed}"), []
    run = Simulation(plan_of(), [name], seed) if is_alone else PopulationSimulation(plan_of(), name, seed)
    for step in range(10 * minutes):
        run.run_until(run.world.clock.now_ms + chance.randrange(12_000))
        for agent, link, player in zip(run.agents, run.links, run.players, strict=True):
            lot, order = chance.random(), chance.choice(ORDERS)
            if is_alone and agent.is_paused:
                link.log_out()
                agent.asked_to_pause = False
            elif is_alone and not player.online:
                link.log_in()
            elif lot < 0.04:
                link.deliver(Stopping(hurried=lot < 0.02))
            elif lot < 0.15:
                link.deliver(Ordered(*(agent.context.persona.home if each == "home" else each for each in order)))
        run.run_until(run.world.clock.now_ms + chance.randrange(300))
        if chance.random() < 0.5 and reloads:
            taken_up += [each.program for each in run.agents if each.program is not run.program]
            program, atlas = made_anew(step % 2)
            personas = [program.persona(name)] if is_alone else members_of(step % 2, name)
            for agent, persona in zip(run.agents, personas, strict=True):
                agent.reload(Role(program, persona, atlas, None if is_alone else run.knowledge))
    return run.finish()["digest"], len(taken_up)


def is_the_same_with_reloads(name, seed, minutes):
    digest, taken_up = play(name, seed, minutes, reloads=True)
    return taken_up > 0 and digest == play(name, seed, minutes, reloads=False)[0]


@pytest.mark.parametrize("name", [*PERSONAS, "town"])
def test_reloading_unchanged_content_changes_no_run(name):
    assert is_the_same_with_reloads(name, 1, 8 if name in PERSONAS else 2)


@pytest.mark.soak
@pytest.mark.parametrize("name", [*PERSONAS, "town"])
def test_nor_a_longer_one(name):
    assert is_the_same_with_reloads(name, 2, 90 if name in PERSONAS else 15)


def test_a_safe_logout_goes_on_through_an_edit():
    life = Life(name="ash", seasoned=True)
    while life.agent.context.game.is_guarded(life.player.x, life.player.y) or life.agent.doing != "hunt":
        life.run(20_000)
    life.simulation.links[0].deliver(Stopping(hurried=True))
    assert life.run(2_000).agent.doing == "make_for_safety"
    reload(life)
    life.run(5 * MINUTE)
    assert life.agent.is_paused and life.agent.context.game.is_guarded(life.player.x, life.player.y)
    assert life.rules()[-1] == "make_for_safety"


def busy(rules="work: {priority: 5, do: toil}", persona="", head="", toil=("wait 1m",), **more):
    return tester(rules, persona, head, toil=list(toil), **more)


@pytest.mark.parametrize("edit_first", [True, False])
def test_a_busy_character_follows_an_order_that_comes_with_an_edit(edit_first):
    life = Life(busy()).run(10_000)
    for is_the_edit in (edit_first, not edit_first):
        if is_the_edit:
            program = reload(life, busy(toil=["wait 2m"]))
        else:
            life.simulation.links[0].deliver(Ordered("go", "minoc_mine_mouth"))
        life.run(100)
    assert life.run(3 * MINUTE).agent.context[Orders].latest == "go minoc_mine_mouth: succeeded"
    assert life.agent.program is program


def test_an_order_for_a_procedure_that_the_edit_removes_ends_with_the_reason():
    life = Life(busy(chore=["wait 1s"])).run(10_000)
    reload(life, busy())
    life.simulation.links[0].deliver(Ordered("do", "chore"))
    assert "no procedure called `chore`" in life.run(5_000).agent.context[Orders].latest
    assert life.agent.doing == "work"


def test_what_is_ignored_or_feared_stays_so_through_an_edit():
    rules = """
        shun: {priority: 1, when: since(shun) > 1h, do: shun}
        work: {priority: 5, do: toil}
    """
    shun = ["ignore minoc_mine_mouth for 30m"]
    life = Life(busy(rules, toil=["wait 5s"], shun=shun)).run(10_000)
    context, bank = life.agent.context, life.agent.context.places.all["minoc_bank"]
    context.places.fears.add(bank.x, bank.y, 30 * MINUTE)
    reload(life, busy(rules, toil=["wait 5s", {"if feared(minoc_bank)": ['say "Not here."']}], shun=shun))
    assert life.run(20_000).said()[0] == "Not here." and life.rules().count("shun") == 1
    assert "minoc_mine_mouth" in context.places.ignored


def test_an_edit_of_params_memory_cooldowns_and_skill_locks_takes_effect():
    def files(word, cooldown, memory, lock):
        return busy(
            f"greet: {{priority: 1, cooldown: {cooldown}, do: greet}}\nwork: {{priority: 5, do: toil}}",
            f"skills: {{mining: {{start: 50, lock: {lock}}}, tinkering: {{start: 50}}}}",
            f"params: {{word: {{value: {word}}}}}\nmemory: {{count: {{type: number}}{memory}}}",
            ["wait 5s"],
            greet=["remember memory.count + 1 as count", 'say "{params.word} {memory.count}"'],
        )

    life = Life(files("Tick", "1h", "", "up")).run(20_000)
    reload(life, files("Tock", "30s", ", more: {type: flag}", "locked"))
    assert life.run(20_000).said() == ["Tick 1", "Tock 2"] and life.agent.context.memory["more"] is False
    assert life.player.locks["mining"] == "locked"


def test_what_it_carries_is_counted_by_the_new_game_facts_without_asking_the_server():
    life = Life(busy(toil=["wait 5s"])).run(5_000)
    life.player.send(InContainer(0x7000_0000, 0x4242, 0, 7, life.agent.context.inventory.pack_serial))
    sent = []
    life.world.handle = lambda player, command: sent.append(command)
    reload(
        life, {**busy(toil=["wait 5s"]), "game/more.yaml": "items: {ruby_dust: {graphics: [0x4242], groups: [gold]}}"}
    )
    pack = life.run(10_000).agent.context.pack
    assert (pack["ruby_dust"], pack["gold"] - pack["gold_coin"]) == (7, 7) and commands.Resync() not in sent


@pytest.mark.parametrize("name", ["grimm", "ash", "anima"])
def test_no_part_of_a_character_goes_on_reading_the_old_plan(name):
    life = Life(name=name).run(MINUTE)
    for program, atlas in (made_anew(0), made_anew(1)):
        life.agent.reload(program.role(name, atlas))
        life.run(MINUTE).simulation.links[0].log_out()
        life.run(1_000).simulation.links[0].log_in()
    old, old_atlas = made_anew(0)
    stale = {
        id(each) for each in (old, old.plan, old.game, old_atlas, *old.rules(life.agent.context.persona.profession))
    }
    seen, waiting = {id(life.simulation)}, [life.agent]
    while waiting:
        holder = waiting.pop()
        held = holder.__closure__ or () if isinstance(holder, types.FunctionType) else gc.get_referents(holder)
        for each in held:
            assert id(each) not in stale, f"a {type(holder).__name__} holds the old {type(each).__name__}"
            if id(each) not in seen and gc.is_tracked(each) and not isinstance(each, type | types.ModuleType):
                seen.add(id(each))
                waiting.append(each)


CAMP = {"locations/camp.yaml": "at: [2505, 555]\ntags: [camp]"}


def test_a_place_that_the_edit_deletes_is_no_longer_remembered_or_taken_for_an_order():
    head = "memory: {spot: {type: place}}"
    life = Life({**busy(head=head, toil=["remember camp as spot", "wait 5s"]), **CAMP}).run(5_000)
    reload(life, busy(head=head, toil=["wait 5s"]))
    life.run(10_000).simulation.links[0].deliver(Ordered("go", "camp"))
    context = life.run(1_000).agent.context
    assert context.memory["spot"] == "" and "no place called `camp`" in context[Orders].refusal
    life.simulation.links[0].deliver(Ordered("resume"))
    reload(life, {**busy(head=head, toil=["wait 5s"]), **CAMP})
    assert life.run(10_000).agent.context.memory["spot"] == "camp"


def test_a_suggestion_about_an_item_that_the_edit_deletes_is_dropped():
    def files(item):
        steps = "[{go to a buyer of goods or else: wait 5s}, succeed and suggest toil]"
        rule = f"work: {{priority: 5, do: toil, with: {{goods: {item}}}}}"
        return {**busy(rule), "procedures/toil.yaml": f"takes: {{goods: item}}\nsteps: {steps}"}

    life = Life({**files("ruby_dust"), "game/more.yaml": "items: {ruby_dust: {graphics: [0x4242]}}"}).run(3_000)
    program = reload(life, files("iron_ingot"))
    assert life.run(6_000).agent.program is program and not life.of("problem")


def test_a_rule_that_no_longer_answers_an_event_forgets_the_last_one():
    life = Life(busy("work: {priority: 5, on: heard, do: toil}", toil=["wait 1s"])).run(3_000)
    life.player.send(Speech(0x4321, "Ann", "Hello"))
    life.run(3_000)
    reload(life, busy(toil=['say "I heard [{event.text}]."', "wait 1m"]))
    assert life.run(3_000).said() == ["I heard []."]


def test_one_who_is_still_on_the_old_plan_can_look_at_a_shop_that_only_the_new_one_knows():
    shop = {
        "game/more.yaml": "vendors: {hawker: {title: the hawker, buys: {iron_ingot: 9}, sells: {}}}",
        "locations/stall.yaml": "at: [2505, 555]\nvendors: [{vendor: hawker, at: [2505, 555]}]",
    }
    places = Life(busy()).run(5_000).agent.context.places
    before, (program, atlas) = places.buying("iron_ingot"), made_anew(0, tuple({**busy(), **shop}.items()))
    places.knowledge.rewrite(program.game, atlas.places)  # as another member does
    assert "stall" in places.all and places.buying("iron_ingot") == before != []


def test_a_ghost_is_still_reported_after_an_edit():
    life = Life(busy(toil=["wait 5s"])).run(5_000)
    life.world.death.die(life.player)
    reload(life.run(5_000), busy(toil=["wait 6s"]))
    assert "ghost" in [each["code"] for each in life.run(12 * MINUTE).of("problem")]


def test_the_carry_limit_that_it_found_gives_way_to_one_that_the_author_corrects():
    life = Life(busy(toil=["wait 5s"])).run(5_000)
    beliefs = life.agent.context.beliefs
    told, usual = Status(50, 10, 10, 75, 75, 10, 10, 10, 10, 200, 0), life.agent.context.game.character.max_weight(50)
    beliefs.apply(told)
    beliefs.learn_the_carry_limit()
    reload(life, busy(toil=["wait 6s"]))
    life.run(10_000).agent.context.beliefs.apply(told)
    assert beliefs.me.max_weight == 180 < usual
    program = reload(life, {**busy(toil=["wait 6s"]), "game/more.yaml": "character: {base_carry: 10}"})
    life.run(10_000).agent.context.beliefs.apply(told)
    assert beliefs.me.max_weight == program.game.character.max_weight(50) < usual
