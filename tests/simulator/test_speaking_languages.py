"""Characters answer each player in that player's language."""

import json
import unicodedata

import pytest

from anima_engine.compiler.pipeline import analyse_folder
from anima_simulator.scenarios.run import ScenarioRun
from support import mistakes, tester, write

MINA = """
    name: Mina
    profession: townsfolk
    home: britain_inn
    activities: {resting: 100%}
    topics:
      bank: {words: [은행], say: [은행은 바로 여기입니다.]}
      dragons: {words: [about_dragons], say: [<no_dragons>]}
    """
OWN = """
    languages:
      fr: {called: French, stemmer: french, common_words: [le, la, les, des, est]}
    phrases:
      greets: {fr: [bonjour]}
      good_day: {fr: [Bonjour.], de: [Moin.]}
      about_dragons: {en: [dragons], de: [Drache], fr: [dragon]}
      no_dragons: {en: ["None here, {event.name}."], de: ["Hier nicht, {event.name}."], fr: [Pas ici.]}
    """
FILES = {"personas/mina.yaml": MINA, "game/own.yaml": OWN}
FILES["personas/jun.yaml"] = "name: Jun\nprofession: townsfolk\nhome: britain_inn\nlanguages: [ko, de]\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write(tmp_path_factory.mktemp("content"), FILES)


def talk(*turns):
    """Steps in which a player says each line, and must hear its answer."""
    pairs = ((f'say "{line}"', f'wait to hear "{answer}" within 8s', "wait 6s") for line, answer in turns)
    return [step for each in pairs for step in each]


def play(folder, persona, players, **more):
    scenario = {"persona": persona, "lasts": "100s", "players": players, "expect": {"always": "!me.dead"}, **more}
    write(folder, {"scenarios/it.yaml": json.dumps(scenario, ensure_ascii=False)})
    plan, scenarios = analyse_folder(folder).runnable()
    result = ScenarioRun(plan, scenarios["it"], 1, "", None).result()
    assert result.failure is None


def test_each_player_is_answered_in_their_own_language_even_after_a_restart(folder):
    ute = talk(("Hallo Mina", "Moin."), ("Mina, wo ist die Bank?", "Bank von Britain? Das ist etwa"))
    ute += ["wait 60s", *talk(("Mina?", "Ein andermal"))]
    seo = ["wait 15s", *talk((unicodedata.normalize("NFD", "은행이 어디예요?"), "Seo님, 브리튼 은행은"))]
    ann = ["wait 25s", *talk(("Mina, where is the bank?", "The britain bank is about"), ("Mina?", "Another time"))]
    luc = ["wait 40s", *talk(("Mina, et les dragons de la ville?", "Pas ici."), ("Mina?", "Another time"))]
    players = {"Ute": {"steps": ute}, "Seo": {"steps": seo}, "Ann": {"steps": ann}, "Luc": {"steps": luc}}
    play(folder, "mina", players, happenings=[{"at": "60s", "restart": True}])


def test_a_topic_is_heard_with_a_particle_or_an_ending_joined_on(folder):
    steps = talk(("은행을 알아요?", "여기입니다"), ("Gibt es hier Drachen?", "Hier nicht, Ute."))
    play(folder, "mina", {"Ute": {"steps": steps}}, lasts="20s")


def test_a_persona_falls_back_on_the_first_of_its_own_languages(folder):
    steps = talk(("Jun, any news?", "니다."), ("Hallo Jun", "Schön, Euch wiederzusehen, Ann."))
    play(folder, "jun", {"Ann": {"steps": steps}}, lasts="20s")


@pytest.mark.parametrize(
    ("asks", "listed", "order", "quoted"),
    [
        ("Orrin, was kostet das?", "Metallschild zu je 90", "Orrin, zwei Schilde", "2 Metallschilde für 180 Gold"),
        ("Orrin님 얼마예요?", "금속 방패 (개당 90골드)", "Orrin, 방패 두 개", "금속 방패 2개에 180골드입니다"),
    ],
)
def test_a_sale_from_the_price_list_to_the_goods(folder, asks, listed, order, quoted):
    steps = [*talk((asks, listed), (order, quoted)), "give 180 gold to orrin", "take 2 metal_shield from orrin"]
    expect = {"at_end": "carried_by('Ann', metal_shield) == 2"}
    players = {"Ann": {"pack": {"gold": 200}, "steps": steps}}
    play(folder, "orrin", players, given={"pack": {"metal_shield": 3}}, expect=expect, lasts="50s")


def test_a_line_that_is_written_out_keeps_its_blanks_in_its_own_language(tmp_path):
    rules = "answer: {priority: 1, on: heard, meanwhile: true, do: answer}\nidle: {priority: 9, do: rest}"
    answer = ['say "A {spoken(dagger)}."', 'say "{spoken(dagger)}이/가 좋아요."', 'say "{spoken_amount(2, dagger)}!"']
    expect = {"at_end": "said_in_order(['A dagger.', '단검이 좋아요.', '2 Dolche!'])"}
    players = {"Ute": {"steps": ["wait 2s", 'say "Hallo"']}}
    play(write(tmp_path, tester(rules, answer=answer)), "tester", players, expect=expect, lasts="10s")


def test_a_blank_that_means_nothing_in_the_step_is_a_mistake_in_the_authors_own_file():
    files = tester("idle: {priority: 9, do: chat}", chat=['say "<greets_a_friend>"', 'say "<own>"'])
    found = mistakes(files | {"game/own.yaml": 'phrases:\n  own: {en: ["Hi {guest.name}"]}'})
    assert sorted((each.span.file, each.span.line) for each in found) == [
        ("game/own.yaml", 2),
        ("procedures/chat.yaml", 1),
    ]
