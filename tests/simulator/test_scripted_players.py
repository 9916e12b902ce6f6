"""A scenario's `players`, and restarts of Anima in mid-scenario."""

import textwrap

import pytest

from anima_engine.compiler.pipeline import analyse_folder
from anima_simulator.scenarios.run import ScenarioRun
from support import tester, write

RULES = """
    answer: {priority: 2, on: heard, meanwhile: true, when: "event.text.has_word('hello')", do: greet}
    idle: {priority: 9, do: nap}
    """
FILES = tester(
    RULES,
    head="memory: {greeted: {type: number}}",
    greet=["remember memory.greeted + 1 as greeted", 'say "Good day, {event.name}. That makes {memory.greeted}."'],
    nap=["wait 5s"],
)


@pytest.fixture
def analysed(tmp_path):
    def analyse(text, files=FILES):
        scenario = {"scenarios/it.yaml": "persona: tester\n" + textwrap.dedent(text).lstrip("\n")}
        return analyse_folder(write(tmp_path, files | scenario))

    return analyse


@pytest.fixture
def played(analysed):
    def play(text, files=FILES):
        plan, scenarios = analysed(text, files).runnable()
        return ScenarioRun(plan, scenarios["it"], 1, "", None).result()

    return play


def test_two_of_one_name_talk_and_are_told_apart(played):
    result = played("""
        lasts: 30s
        players:
          Ann:
            pack: {gold: 200}
            worn: [katana]
            hits: 50%
            steps: ['say "hello"', 'wait to hear "makes 1" from tester']
          Twin: {name: Ann, steps: [wait 5s, 'say "hello"', wait to hear, 'say "Bye"']}
          Far: {at: minoc_mine}
          Namesake: {name: Second}
        others: [{persona: tester, name: Second, at: minoc_healer}]
        expect:
          sometime: health_of('Ann') < 60%
          at_end:
            - carried_by('Ann', gold) == 200 && carried_by('Twin', gold) == 0 && worn_by('Ann', katana)
            - said_to('Ann', 'makes 1') == 1 && said_to('Ann', 'makes 2') == 0 && heard_by('Ann', 'good day') == 2
            - said_by('Tester', 'Good day, Ann') == 2 && heard_by('Far', '') == 0
            - "said_in_order(['Ann: hello', 'makes 1', 'Twin: hello', 'bye']) && !said_in_order(['bye', 'makes 1'])"
            - distance_between('Ann', 'tester') == 1 && distance_of('Far', minoc_mine) == 0
            - nearby.players.size() == 3 && !nearby.players.exists(each, is_member(each))
        """)
    assert (result.failure, result.problems) == (None, [])


def test_players_trade_cheat_and_come_back_as_the_same_person(played):
    result = played("""
        lasts: 1m
        players:
          Ann:
            pack: {gold: 200}
            steps:
              - offer 50 gold to Bob
              - accept the trade
              - log out for 5s and come back as "Anna"
              - pretend to give 100 gold to Bob leaving 1
              - invite Bob
          Bob: {steps: [accept the trade, accept the trade, wait to be invited, accept the invitation of Ann]}
        expect: {at_end: "carried_by('Ann', gold) == 149 && carried_by('Bob', gold) == 51 && sees('Anna')"}
        """)
    assert result.failure is None


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ('wait to hear "farewell" within 5s', 'It waited for the words "farewell", but it heard only "Good day, Ann.'),
        ('wait to hear "farewell"', 'ended while the player Ann was still at `wait to hear "farewell"`'),
        ("offer 5 gold to tester", "It needed 5 gold, but it has 0."),
        ("miss", "`miss` ended as `missed`"),
        ("wait up to 1s until health(person('Bob')) > 0", "Bob is not in sight"),
    ],
)
def test_a_step_that_fails_or_never_ends_fails_the_scenario_at_its_line(played, step, words):
    failure = played(f"""
        lasts: 20s
        players:
          Ann:
            steps:
              - say "hello"
              - wait 2s
              - {step}
        expect: {{at_end: true}}
        """).failure
    assert failure.where == "scenarios/it.yaml:8" and words in failure.message
    assert [line.split(None, 1)[1] for line in failure.talk] == [
        'Ann: "hello"',
        'Tester: "Good day, Ann. That makes 1."',
    ]


@pytest.mark.parametrize(("how", "at", "total"), [("true", "7s", 2), ("crash", "7s", 1), ("crash", "9s", 2)])
def test_a_restart_keeps_what_is_stored_and_a_crash_only_what_was_saved(played, how, at, total):
    result = played(f"""
        lasts: 3m
        others: [{{persona: tester, name: Second, at: minoc_mine}}]
        players:
          Ann: {{steps: [wait 4s, 'say "hello"', follow tester for 15s, 'say "hello"', wait 1h]}}
        happenings: [{{at: {at}, restart: {how}}}]
        expect: {{at_end: [memory.greeted == {total}, "said_to('Ann', 'Good day') == 2"]}}
        """)
    assert (result.failure, result.problems) == (None, [])


def test_mistakes_about_players(analysed):
    found = analysed("""
        players:
          Tester: {steps: [follow nobody for 5s]}
        expect: {rule: idle}
        """).mistakes
    assert [(each.span.line, each.code) for each in found] == [
        (2, "missing-key"),
        (3, "repeated-name"),
        (3, "unknown-name"),
    ]
    (slip,) = analysed("lasts: 5s\nplayers: {Ann: {}}\nexpect: {at_end: \"carried_by('Anne', gold) == 0\"}").mistakes
    assert "Nobody in this scenario is called `Anne`" in slip.message and "`Ann`" in slip.help
    (cheat,) = analysed("expect: {rule: idle}", FILES | {"procedures/nap.yaml": "steps: [log out for 5s]"}).mistakes
    assert "only for scripted players" in cheat.message


def test_a_player_pays_is_paid_offers_the_wrong_thing_and_walks_off(played):
    files = tester(
        "sell: {priority: 2, on: heard, do: sell}\nidle: {priority: 9, do: nap}",
        sell=["take 20 gold from event.source within 10s", "give 30 gold to event.source"],
        nap=["wait 1s"],
    )
    result = played(
        """
        lasts: 3m
        players:
          Ann: {pack: {gold: 20}, steps: ['say "One"', give 20 gold to character, take 30 gold from character]}
          Bob:
            arrives: 30s
            pack: {gold: 20, ore: 1}
            steps:
              - say "One"
              - offer 1 ore to tester
              - accept the trade or else: say "No?"
              - wait 30s
              - say "Two"
              - pretend to give 20 gold to tester
              - wait 30s
              - say "Three"
              - offer 20 gold to tester
              - go to minoc_healer
        expect:
          at_end:
            - carried_by('Ann', gold) == 30 && carried_by('Bob', gold) == 20 && carried_by('Bob', ore) == 1
            - said_by('Bob', 'No?') == 1 && !me.trading
        """,
        files,
    )
    assert result.failure is None


def test_a_player_fights_a_creature_and_the_character_who_may_then_fight_back(played):
    files = tester(
        """
        defend: {priority: 1, on: attacked, when: is_player(event.source), interrupt: true, do: defend}
        idle: {priority: 9, do: nap}
        """,
        "skills: {swords: {start: 50}, tactics: {start: 50}}",
        defend=["equip katana", "attack event.source", 'say "That is that."'],
        nap=["wait 5s"],
    )
    result = played(
        """
        lasts: 5m
        given: {nearby: [chicken]}
        players:
          Ann:
            steps:
              - find the nearest chicken as bird
              - attack bird
              - say "Now you."
              - attack tester even if unlawful for 2s
        expect:
          always: run.crimes == 0
          sometime: ["health_of('tester') < 100%", "nearby.players.exists(each, lawful(each))"]
          at_end: ["health_of('Ann') == 0", "said_in_order(['Now you', 'That is that'])"]
        """,
        files,
    )
    assert result.failure is None
