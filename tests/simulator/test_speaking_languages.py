"""Characters answer each player in that player's language."""

import json
import unicodedata

import pytest

from anima_engine.compiler.pipeline import analyse_folder
from anima_engine.protocol import commands, events
from anima_runtime.llm.dialect import Dialect
from anima_runtime.llm.prompts import request
from anima_runtime.wire.encoding import encode
from anima_simulator.practice_shard.decode import read_command
from anima_simulator.practice_shard.encode import write_event
from anima_simulator.scenarios.run import ScenarioRun
from meadow_support import ANN, BOB
from support import ROOT, anima, mistakes, plan_of, tester, write
from talk_support import Parlour, on_word, procedure
from wire_support import in_world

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


def test_a_stored_language_is_read_and_one_that_the_content_has_lost_is_passed_over():
    life = Parlour(on_word("tester", do="answer"), answer=procedure('say "<good_day>"'))
    saved = json.loads((ROOT / "tests/formats/7/languages_of_people.json").read_text())
    life.agent.restore({**saved, "languages": {**saved["languages"], str(BOB): "fr"}}, 0)
    assert [life.hear(each, "Tester") for each in (ANN, BOB)] == [["안녕하세요."], ["Good day."]]


@pytest.mark.parametrize("text", ["Grüße, Straße!", "은행이 어디예요?", "가" * 128])
def test_speech_survives_the_wire_both_ways(text):
    state, perceiver = in_world()
    for said in (commands.Say(text), commands.Say(text, (2,))):
        assert read_command(encode(state, said)) == said
    (packet,) = write_event(events.Speech(ANN, "Ann", text), None, 0)
    assert perceiver.perceive(packet) == [events.Speech(ANN, "Ann", text)]


def test_a_terminal_that_lacks_korean_shows_codes_and_the_journal_keeps_the_letters(tmp_path):
    persona = "name: Jun\nprofession: testing\nhome: minoc_bank\n"
    files = tester("talk: {priority: 1, do: talk}", talk=['say "안녕"', "wait 1m"]) | {"personas/jun.yaml": persona}
    words = "simulate", "jun", "--hours", 0.01, "--story", "--journal", "it.jsonl", "--content", write(tmp_path, files)
    result = anima(*words, cwd=tmp_path, PYTHONIOENCODING="cp1252")
    assert result.returncode == 0 and "\\uc548\\ub155" in result.stdout
    assert "안녕" in {json.loads(line).get("text") for line in (tmp_path / "it.jsonl").read_bytes().splitlines()}


def test_a_model_is_told_the_language_and_is_shown_the_letters():
    facts = ("who speaks to you", "Seo"), ("your language", "Korean")
    ask = commands.Ask(1, "large", "chat", "Hob", "", "", facts, (), ((False, "안녕"),), ANN, 1_000)
    system, said = (each["content"] for each in request(ask, "any", Dialect())["messages"])
    assert "Answer in Korean." in system and said == '"안녕"'


def test_a_towns_name_means_a_shop_in_it_and_more_words_mean_more():
    asked = ["take me to britain", "브리튼으로 가요", "Skara Brae", "the bank in Britain", "britain badlands", "hello"]
    result = anima("eval", "--persona", "grimm", f"{asked}.map(text, place_named_in(text))")
    town, in_korean, two_words, *others = json.loads(result.stdout)
    places = plan_of().locations
    assert (places[town].town, places[two_words].town) == ("Britain", "Skara Brae") and places[town].vendors
    assert in_korean == town and others == ["britain_bank", "britain_badlands", ""]


def test_an_answer_to_a_question_is_understood_in_each_language():
    branches = {"yes": 'say "1"', "no": 'say "2"', "beer, 맥주": 'say "3"', "wine, 와인": 'say "4"'}
    life = Parlour(on_word("tester", do="offer"), offer=procedure({'ask guest "?"': branches}))
    answers = {
        "Ja, gern": "1",
        "nö": "2",
        "네!": "1",
        "아니요": "2",
        "안 할래요": "2",
        "맥주요": "3",
        "맥주 말고 와인으로": "4",
    }
    for answer, branch in answers.items():
        life.hear(ANN, "Tester", 5_000)
        assert life.hear(ANN, answer, 5_000) == [branch], answer
