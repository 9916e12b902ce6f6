"""Questions to players, and the procedures that are set aside while an answer is awaited."""

import itertools

import pytest

from anima_engine.agent.core.talks import Talks
from anima_engine.base.limits import OPEN_TALKS
from anima_engine.protocol import commands, events
from anima_simulator.scenarios.other_players import bring_on
from meadow_support import ANN, BOB
from support import MINUTE, Life, mistakes, tester
from talk_support import MEMORY, Parlour, on_word, procedure

KINDS = ["meanwhile: true", "interrupt: true"]
COLOUR = {'ask guest "Which, {guest.name}?"': {"red": 'say "Red for {guest.name}."', "blue": 'say "Blue: {answer}"'}}
QUEST = procedure({'ask guest "Help, {guest.name}?" within 20s': {"yes, aye": [COLOUR], "otherwise": 'say "A pity."'}})
ECHO = "echo: {priority: 1, on: heard, meanwhile: true, when: '!event.is_answered', do: echo}\n"
STROLL = "stroll: {priority: 5, when: time.elapsed >= 2, do: stroll}\n"


def host(kind=KINDS[0], rules="", **procedures):
    more = {"echo": ['say "Heard {event.text}"'], "stroll": ["go to far", "go to minoc_bank"]}
    return Parlour(on_word("quest", kind) + rules, **{"quest": QUEST, **more, **procedures})


def asked(*arguments, **procedures):
    life = host(*arguments, **procedures)
    assert life.hear(ANN, "quest") == ["Help, Ann?"]
    return life


def endings(life):
    return life.noted("outcome", "result", "reason", rule="quest")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("anns_turns", [*itertools.combinations(range(6), 3)][::3])
def test_two_players_talk_at_once_in_any_order(kind, anns_turns):
    life = host(kind + ", cooldown: 1h")
    talks = {
        ANN: [("quest", "Help, Ann?"), ("yes", "Which, Ann?"), ("red", "Red for Ann.")],
        BOB: [("quest", "Help, Bob?"), ("Aye!", "Which, Bob?"), ("BLUE please", "Blue: blue please")],
    }
    for turn in range(6):
        line, reply = talks[speaker := ANN if turn in anns_turns else BOB].pop(0)
        assert life.hear(speaker, line) == [reply]
    assert endings(life) == [("succeeded", "")] * 2
    assert life.hear(ANN, "quest") == []  # the cooldown is each person's own


def test_only_that_persons_answer_counts_and_no_other_rule_hears_it():
    life = asked(rules=ECHO)
    assert life.hear(BOB, "yes") == ["Heard yes"]
    assert life.hear(ANN, "yes") == ["Which, Ann?"]
    assert life.hear(ANN, "hm") == ["Heard hm"]  # with no `otherwise`, it is no answer
    assert life.hear(ANN, "red") == ["Red for Ann."]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Well... YES!", "Which, Ann?"),
        ("yes, why not", "Which, Ann?"),
        ("why not, yes", "Which, Ann?"),
        ("not yes", "A pity."),
        ("no thanks, yes later", "A pity."),
        ("aye not", "A pity."),
        ("yesterday", "A pity."),
    ],
)
def test_what_counts_as_a_yes(line, reply):
    assert asked().hear(ANN, line) == [reply]


def test_of_several_answers_the_first_that_is_not_denied_wins_and_then_the_longer():
    answers = {word: f'say "{word}"' for word in ("no", "wine", "ale", "no problem")}
    life = host(quest=procedure({'ask guest "?"': answers}))
    for line, meant in {"ale or wine": "ale", "not ale, wine": "wine", "no problem": "no problem"}.items():
        assert life.hear(ANN, "quest") + life.hear(ANN, line) == ["?", meant]


@pytest.mark.parametrize("kind", KINDS)
def test_asking_again_in_mid_talk_neither_answers_nor_begins_another(kind):
    life = asked(kind)
    assert life.hear(ANN, "quest") + life.hear(ANN, "yes") == ["Which, Ann?"]
    assert life.hear(ANN, "the quest, I said") + life.hear(ANN, "red", MINUTE) == ["Red for Ann."]


def test_a_second_question_to_one_person_takes_the_place_of_the_first():
    life = asked(rules=on_word("shop"), shop=procedure({'ask guest "Buy?"': {"red": 'say "Sold."'}}))
    assert [life.hear(ANN, each) for each in ("yes", "shop", "red")] == [["Which, Ann?"], ["Buy?"], ["Sold."]]
    assert endings(life) == [("missed", "asked_anew")]


def test_silence_leads_to_otherwise_and_without_one_ends_even_the_calling_procedure():
    assert asked().run(18_000).said()[1:] == [] and asked().run(21_000).said()[1:] == ["A pity."]
    life = host(quest=procedure("do inner with guest as guest", 'say "Reward!"'), inner=procedure(COLOUR))
    assert life.hear(ANN, "quest", MINUTE) == ["Which, Ann?"] and endings(life) == [("missed", "no_answer")]


@pytest.mark.parametrize("leaving", [events.Gone(ANN), events.MobileSeen(ANN, 0x190, 116, 100, 0, events.INNOCENT)])
def test_one_who_walks_off_ends_it_at_once(leaving):
    life = asked().send(leaving).run(1_000)
    assert endings(life) == [("missed", "walked_off")] and len(life.said()) == 1


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("asked_ms", [500, 3_000])
def test_it_stands_still_until_the_answer_and_then_goes_on(kind, asked_ms):
    life = host(kind, STROLL).until(asked_ms)
    life.hear(ANN, "quest", 2_000)
    x = life.player.x
    assert life.run(15_000).player.x == x < 110 and life.hear(ANN, "no") == ["A pity."]
    assert life.run(4_000).player.x > x


def test_after_the_answer_it_may_walk_and_that_is_what_it_is_doing():
    life = host(KINDS[1], ECHO, quest=procedure({'ask guest "Go?"': {"yes": "go to middle"}}))
    life.hear(ANN, "quest"), life.hear(BOB, "hm"), life.hear(ANN, "yes")
    assert life.agent.doing == "quest" and life.run(9_000).player.x > 105
    assert life.simulation.tallies[0].chosen["quest"] == 1


def test_it_answers_while_its_work_waits_for_the_server():
    life = host(rules="dig: {priority: 5, do: dig}", dig=[{"wait up to 1m for": {"dug_ore": "miss"}}]).run(1_000)
    assert [life.hear(ANN, each) for each in ("quest", "no")] == [["Help, Ann?"], ["A pity."]]


@pytest.mark.parametrize("kind", KINDS)
def test_something_more_urgent_comes_first_and_the_talk_then_goes_on(kind):
    alarm = "alarm: {priority: 0, interrupt: true, when: time.elapsed > 2, cooldown: 1h, do: alarm}"
    life = asked(kind, alarm, alarm=["go to near", "wait 3s", 'say "Safe."']).run(3_000)
    assert life.hear(ANN, "yes", 8_000) == ["Safe.", "Which, Ann?"]


ENDS = {
    "death": lambda life: life.world.death.die(life.player),
    "disconnect": lambda life: life.world.throw_out(life.player, "cut"),
    "stop": lambda life: life.send(events.Stopping(False)),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("end", ENDS)
def test_what_breaks_off_a_talk(kind, end):
    ENDS[end](life := asked(kind))
    life.run(12_000)
    assert endings(life) == [("interrupted", "stopped")] and life.noted("attended", "state") == ["waiting", "dropped"]
    assert life.hear(ANN, "yes") == [] and not life.context[Talks].waiting


def test_an_operators_errand_does_not_wait_for_an_answer():
    life = asked().send(events.Ordered("go", "far")).run(15_000)
    assert endings(life) == [("missed", "walked_off")] and life.player.x > 116


def test_a_paused_character_still_talks():
    life = asked().send(events.Ordered("pause", "")).run(1_000)
    assert life.hear(ANN, "yes") + life.hear(BOB, "quest") == ["Which, Ann?", "Help, Bob?"]


def test_an_edit_waits_for_the_talk_but_not_for_ever():
    new = {"procedures/quest.yaml": procedure('say "New."')}
    life = asked(KINDS[1]).edit(new).run(5_000)
    assert [life.hear(ANN, each) for each in ("no", "quest")] == [["A pity."], ["New."]]
    life = host(KINDS[1], quest=procedure({'ask guest "?" within 5m': {"yes": []}}))
    life.hear(ANN, "quest")
    assert life.edit(new).run(62_000).hear(BOB, "quest") == ["New."]


def test_failures_with_some_people_do_not_silence_it_for_the_next_and_open_talks_are_bounded():
    life = host(quest=procedure({'ask guest "?" within 5m': {"yes": "fail poor"}}))
    for serial in range(100, 105 + OPEN_TALKS + 3):
        life.see(serial, 101, 101)
        assert life.hear(serial, "quest") == ["?"]
        if serial < 105:
            life.hear(serial, "yes")
    assert [each.wait.person.serial for each in life.context[Talks].waiting] == [*range(108, 108 + OPEN_TALKS)]


@pytest.mark.parametrize("fast", [False, True])
def test_a_miner_stops_for_a_talk_and_then_digs_on(fast):
    rules = on_word("quest") + "dig: {priority: 5, do: mine_ore}"
    files = tester(rules, "skills: {mining: {start: 50}, blacksmithy: {start: 50}}", MEMORY, quest=QUEST)
    life = Life(files, fast=fast).run(3 * MINUTE)
    me, world = life.player, life.world
    guest = bring_on(world, me, {"does": "says", "words": "quest"}, (me.x + 1, me.y, me.z))
    for line in ("yes", "red"):
        life.run(8_000)
        world.handle(guest, commands.Say(line))
    assert [each.split()[0] for each in life.run(1_000).said()] == ["Help,", "Which,", "Red"]
    assert life.run(MINUTE).of("outcome", rule="dig")[-1]["t_ms"] > 3 * MINUTE + 17_000


def test_a_rule_that_answers_no_event_asks_once_at_a_time():
    rule = "hawk: {priority: 3, when: size(nearby.players) > 0, do: quest, with: {guest: 'nearby.players[0]'}}"
    assert host(rules=rule).run(19_000).said().count("Help, Ann?") == 1


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        (["wait 1s"], "These are not answers to a question."),
        ({"yes,": []}, "Part of this answer has no word in it."),
        ({"yes": [], "else": []}, "This would wait for someone to say “else”."),
        ({"yes, aye": [], "Aye": []}, "`aye` is an answer to this question already."),
    ],
)
def test_answers_that_are_written_wrongly(answers, message):
    files = tester(on_word("quest"), head=MEMORY, quest=procedure({'ask guest "?"': answers}))
    assert [each.message for each in mistakes(files)] == [message]
