"""Telling languages apart, and matching and counting in each, with the bundled tables."""

import unicodedata

import pytest

from anima_engine.game.index import Game
from anima_engine.game.languages.plain_english import with_plain_english
from anima_engine.game.languages.voice import Voice
from support import plan_of, written_plan

WARES = ("heal_potion", "cure_potion", "metal_shield", "iron_ingot", "empty_bottle", "dagger", "greater_heal_scroll")


@pytest.fixture(scope="module")
def book():
    return Game(plan_of().game).phrasebook


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["Where is the bank?", "hail", "yes", "I was in a war, so die", "a rock, please"]),
        ("de", ["Wo ist die Bank?", "Hallo", "ja", "zwei Heiltraenke", "Grimm, Gerüchte?"]),
        ("ko", ["은행이 어디예요?", "Grimm님 안녕", "네"]),
        ("", ["Grimm", "bank", "42", "", "lol", "guess less", "elf?", "stab", "mine!", "gold", "привет"]),
    ],
)
def test_a_language_is_told_only_from_words_that_give_it_away(book, language, texts):
    assert {text: book.language_of(text) for text in texts} == dict.fromkeys(texts, language)


@pytest.mark.parametrize(
    ("language", "words", "hits", "misses"),
    [
        ("ko", "은행", ["은행이 어디예요?", "은행에서는요", "은행으로", "은행ㅋㅋ"],
         ["은행나무", "은행원", "저축은행", "은행가"]),
        ("ko", "사", ["사는", "사와"], ["사과", "사람", "감사"]),
        ("ko", "철", ["철로", "철을", "철이요"], ["철학", "지하철", "철를"]),
        ("ko", "치료 물약", ["치료물약을", "치료 물약도"], ["치료", "물약"]),
        ("ko", "Grimm", ["Grimm님", "grimm아"], ["Grimms"]),
        ("ko", "yes", ["네!", "좋아요", "yes"], ["네가", "예전에", "네모"]),
        ("de", "Gerücht", ["GERÜCHTE", "geruechte", "von Geruchten"], ["Gericht"]),
        ("de", "Straße", ["strasse", "Straßen"], ["Strafe"]),
        ("de", "Erz", ["Erze", "Eisenerz", "Kupfererzen", "Erzbarren"], ["Herz", "Schmerz", "erzählen"]),
        ("de", "Schwert", ["Schwerter", "ein Drachentöterschwert"], ["schwer", "beschwert"]),
        ("de", "asks_for_news", ["Was gibt es Neues?", "news"], ["Ich bin neu hier"]),
        ("de", "asks_for_wares", ["Was verkaufst du?", "deine Waren"], ["Ich war dort"]),
        ("de", "orders_to_heal", ["Heil mich!", "heilt mich"], ["Wo ist der Heiler?", "ein Heiltrank"]),
        ("en", "ore", ["Any ORE?"], ["ores", "more", "ironore"]),
    ],
)  # fmt: skip
def test_a_word_is_found_in_its_forms_and_not_inside_other_words(book, language, words, hits, misses):
    for form in ("NFC", "NFD"):
        texts = {text: unicodedata.normalize(form, text) for text in hits + misses}
        assert [text for text, typed in texts.items() if book.find(typed, words, language)] == hits


@pytest.mark.parametrize(
    ("text", "item", "amount"),
    [
        ("zwei Heiltränke", "heal_potion", 2),
        ("Pell, ich möchte einen Heiltrank", "heal_potion", 1),
        ("fuenf heiltraenke bitte", "heal_potion", 5),
        ("einundzwanzig Eisenbarren", "iron_ingot", 21),
        ("zweihundertdreizehn Barren bitte", "iron_ingot", 213),
        ("ein Dutzend Dolche", "dagger", 12),
        ("Schilde, 3 Stück", "metal_shield", 3),
        ("drei von den leeren Flaschen", "empty_bottle", 3),
        ("bitte 2 heal potions und danke", "heal_potion", 2),
        ("Ich brauche Dolche", "dagger", 0),
        ("zwei oder drei Dolche", "dagger", 0),
        ("einen Dolch für 20", "dagger", 1),
        ("zwei Tränke", "", 0),
        ("zwei Stärketränke", "", 0),
        ("zwei große Heiltränke", "", 0),
        ("fünf Kupferbarren", "", 0),
        ("치료 물약 두 개", "heal_potion", 2),
        ("치료물약 2개 주세요", "heal_potion", 2),
        ("Pell님 해독 물약을 열두 병만 주세요", "cure_potion", 12),
        ("철 주괴 이백오십개", "iron_ingot", 250),
        ("단검 하나요", "dagger", 1),
        ("세 자루의 단검", "dagger", 3),
        ("빈 병 네 병", "empty_bottle", 4),
        ("네, 단검 주세요", "dagger", 1),
        ("단검 두세 자루", "dagger", 0),
        ("단검 몇 개 있어요?", "dagger", 0),
        ("단검 두 개 말고 세 개", "dagger", 0),
        ("물약 두 개", "", 0),
        ("구리 주괴 다섯 개", "", 0),
        ("상급 치료 물약 두 개", "", 0),
    ],
)
def test_an_order_is_read_or_left_in_doubt(book, text, item, amount):
    assert book.order_in(text, WARES, "Pell", book.language_of(text)) == (True, item, amount)


def test_the_number_in_an_answer(book):
    answers = {"three": 3, "drei bitte": 3, "세 개요": 3, "스물다섯": 25, "7": 7, "2 or 3": 0, "네": 0, "no idea": 0}
    assert {text: book.number_in(text, book.language_of(text) or "en") for text in answers} == answers


@pytest.mark.parametrize(
    ("language", "goods", "place"),
    [
        ("en", "2 heal potion and 1 dagger and 3 copper ingot and 4 odd thing", "cove north east wilds"),
        ("de", "2 Heiltränke und 1 Dolch und 3 Kupfer-Barren und 4 odd thing", "Nordost-Wildnis von Cove"),
        ("ko", "치료 물약 2병과 단검 1자루와 구리 주괴 3개와 odd thing 4개", "코브 북동쪽 황야"),
    ],
)
def test_names_have_plurals_and_counters_and_are_put_together_where_the_table_has_none(book, language, goods, place):
    voice = Voice(book, [language])
    assert voice.goods({"heal_potion": 2, "dagger": 1, "copper_ingot": 3, "odd_thing": 4}) == goods
    assert voice.place("cove_north_east_wilds", ["", "Cove"]) == place


def test_a_korean_particle_fits_the_word_before_it(book):
    lines = [
        ("은행", "이/가 "),
        ("화로", "이/가 "),
        ("Grimm", "은/는 "),
        ("Sera", "은/는 "),
        ("3", "을/를 "),
        ("2", "을/를 "),
    ]
    lines += [("북쪽", "으로/로 "), ("마을", "으로/로 ")]
    said = "".join(map(book.languages["ko"].joined, lines))
    assert said == "은행이 화로가 Grimm은 Sera는 3을 2를 북쪽으로 마을로 "


def test_the_english_for_a_world_without_tables_is_the_bundled_english():
    game, plain = written_plan()["game"], with_plain_english({})
    assert plain["phrases"] == {id: {"en": game["phrases"][id]["en"]} for id in plain["phrases"]}
    assert plain["languages"]["en"].items() <= game["languages"]["en"].items()
