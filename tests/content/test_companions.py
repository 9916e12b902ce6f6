"""The bundled rules `for_hire`, with the players who make it hard."""

import textwrap

import pytest

from anima_engine.agent.program import Program
from anima_engine.compiler.pipeline import analyse_folder
from anima_engine.game.calendar import Beginning
from anima_engine.population import Population, Timetable
from anima_simulator.scenarios.run import ScenarioRun
from population_support import folk
from support import plan_of, write

FILES = {
    "personas/bram.yaml": "{name: Bram, profession: hireling, home: britain_bank, radius: 30, languages: [en, de, ko],"
    " activities: {resting: 100%}}",
    "professions/hireling.yaml": "uses: [survival, for_hire, manners, leisure]\n"
    "skills: {swords: {start: 50}, healing: {start: 50}}\nrules: {}",
}


@pytest.fixture
def play(tmp_path):
    def run(text):
        scenario = {"scenarios/it.yaml": "persona: bram\n" + textwrap.dedent(text)}
        plan, scenarios = analyse_folder(write(tmp_path, FILES | scenario)).runnable()
        assert ScenarioRun(plan, scenarios["it"], 1, "", None).result().failure is None

    return run


def test_of_two_who_pay_at_once_one_is_served_and_the_other_has_the_fee_back(play):
    play("""
        given: {params: {fee: 100}}
        lasts: 1m
        players:
          Ann:
            pack: {gold: 100}
            steps: ['say "Bram, hire"', wait 3s, 'say "yes"', wait 3s, give 100 gold to bram]
          Bob:
            pack: {gold: 100}
            steps: [wait 1s, 'say "Bram, hire"', wait 3s, 'say "yes"', wait 9s, give 100 gold to bram,
                    take 100 gold from bram]
        expect:
          sometime: carried_by('Bob', gold) == 0
          at_end: serves(person('Ann')) && carried_by('Ann', gold) == 0 && carried_by('Bob', gold) == 100
        """)


@pytest.mark.parametrize("restart", ["true", "crash"])
def test_after_a_restart_it_obeys_the_same_player_and_not_a_namesake(play, restart):
    play(f"""
        lasts: 3m
        players:
          Ann: {{steps: ['say "Bram, come with me"', wait 20s, go to britain_healer, go to britain_smithy]}}
          Twin: {{name: Ann, steps: [wait 12s, 'say "Bram, go home"', 'wait to hear "I am with Ann"']}}
        happenings: [{{at: 4s, restart: {restart}}}]
        expect: {{at_end: "me.in_service && distance(britain_smithy) < 6 && !in_radius(britain_smithy)"}}
        """)


def test_it_finds_a_player_beyond_a_moongate(play):
    play("""
        given: {at: britain_moongate}
        lasts: 4m
        players:
          Ann: {steps: ['say "Bram, come with me"', wait 3s, go to yew_moongate]}
        expect: {at_end: "distance(yew_moongate) < 6 && distance_between('Ann', 'bram') <= 2"}
        """)


def test_it_goes_back_to_its_life_when_the_player_is_gone_unless_told_to_stay(play):
    play("""
        given: {params: {waits_for: 30s}}
        lasts: 4m
        players:
          Ann:
            steps: ['say "Bram, come along"', wait 2s, 'say "stay"', wait 2s, log out for 1m, wait 2s, 'say "follow"',
                    'wait to hear "Right behind you"', log out for 1m, wait 2s, 'say "Bram, come along"',
                    'wait to hear "On the road again"']
        expect: {at_end: ran(part_ways) == 1}
        """)


def test_talk_with_others_and_a_denial_are_no_orders(play):
    play("""
        lasts: 30s
        players:
          Ann:
            steps: ['say "Bram, come with me"', wait 2s, 'say "I think that we should all go home soon"', wait 2s,
                    "say \\"Bram, don't stay\\"", wait 2s]
        expect: {at_end: me.in_service && memory.order == 'follow'}
        """)


@pytest.mark.parametrize(
    ("hires", "stays", "answer", "dismisses"),
    [
        ("Bram, komm mit", "Warte hier", "von der Stelle", "Geh heim"),
        ("같이 가자", "기다려요", "이 자리에", "집에 가세요"),
    ],
)
def test_it_takes_orders_in_the_players_language(play, hires, stays, answer, dismisses):
    play(f"""
        lasts: 20s
        players:
          Ann:
            steps: ['say "{hires}"', wait 2s, 'say "{stays}"', 'wait to hear "{answer}"', wait 2s, 'say "{dismisses}"']
        expect: {{sometime: memory.order == 'stay', at_end: "!me.in_service"}}
        """)


def test_one_in_service_stays_online_past_its_hours_and_within_the_limit():
    population = Population(Program(plan_of(folk(4, presence=[1] * 24))), "folk")
    timetable = Timetable(population, Beginning(0), most=2)
    due = [each.entry.name for each in timetable.wanted(0)]
    engaged = next(each.entry.name for each in population.members if each.entry.name not in due)
    assert [each.entry.name for each in timetable.wanted(0, {engaged})] == [engaged, due[0]]
