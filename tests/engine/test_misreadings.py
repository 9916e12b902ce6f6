"""Commas in texts and marks in numbers give the right value or an error, and never another value."""

import pytest

from anima_engine.base.diagnostics import Mistake, Report, Span
from anima_engine.compiler.source.nodes import Text
from anima_engine.compiler.source.schema_check import validate
from anima_engine.compiler.source.yaml_loader import load
from anima_engine.compiler.steps.parser import parse_sentence
from anima_engine.conditions.parser import parse
from anima_engine.conditions.syntax import Flaw
from anima_lint.fixing import apply


def read(text):
    return load(text.encode(), "file")


def refused(text):
    with pytest.raises(Mistake) as caught:
        read(text)
    return caught.value.diagnostic


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("say: [Hello, Good day]", ["Hello", "Good day"]),
        ("say: [hello, good day]", ["hello", "good day"]),
        ("say: [Dig north., Mind the wolves!, no idea]", ["Dig north.", "Mind the wolves!", "no idea"]),
        ('say: [Hello, "Well, I never."]', ["Hello", "Well, I never."]),
        ("say: [Hello,\n  Good day.]", ["Hello", "Good day."]),
        ("say:\n- Well, iron\n- is where you find it.", ["Well, iron", "is where you find it."]),
        ("words: [Minoc, ore, how do you do]", ["Minoc", "ore", "how do you do"]),
        ("texts: [you dig some, you put it in your pack]", ["you dig some", "you put it in your pack"]),
        ("about: Sells 1.000 daggers, or 1 000.", "Sells 1.000 daggers, or 1 000."),
        (
            "k: [0.125, 1.5, 1.25, 1.1250, 1000.125, 12.500%, 1.5s]",
            [0.125, 1.5, 1.25, 1.125, 1000.125, "12.500%", "1.5s"],
        ),
        ("at: [2503,552,0]", [2503, 552, 0]),
        ("area: [100,200, 300,400]", [100, 200, 300, 400]),
        ('say: [Hm, &nothing ""]', ["Hm", ""]),
        ("k: '1.000'", "1.000"),
        ("k: 7.0.102.3", "7.0.102.3"),
        ("k: 10,200 30,400 50,060", "10,200 30,400 50,060"),
    ],
)
def test_what_is_clear_is_read(text, value):
    assert [*read(text).values()] == [value]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("say: [Well, iron is where you find it.]", ["Well, iron is where you find it."]),
        ("say: [Aye., Well, well, iron., No.]", ["Aye.", "Well, well, iron.", "No."]),
        ("lines: [It costs 1,000 gold.]", ["It costs 1,000 gold."]),
        ("texts: [You dig, but find nothing]", ["You dig, but find nothing"]),
        ("say: [\u00c4h, \u00fcberall Erz.]", ["\u00c4h, \u00fcberall Erz."]),
        ("k: {say: Well, hello}", {"say": "Well, hello"}),
        ("k: {about: Digs, smelts, and sells, priority: 5}", {"about": "Digs, smelts, and sells", "priority": 5}),
        ("params: {greeting: Good day, my friend}", {"greeting": "Good day, my friend"}),
        ("k: {voice: Owes 1,000 gold}", {"voice": "Owes 1,000 gold"}),
        *((f"k: {{dagger: 1{mark}000}}", {"dagger": 1000}) for mark in " '_\u2019\u00a0\u202f"),
        ("k: 1.000.000", 1_000_000),
        ("k: 1 500ms", "1500ms"),
    ],
)
def test_what_has_one_meaning_is_repaired(text, value):
    assert [*load(apply(text.encode(), list(refused(text).fix)), "file").values()] == [value]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("say: [Yes, no]", '"Yes", "no"'),
        ("say: [Hello, Ann.]", '"Hello, Ann."'),
        ("say: [Well, I never]", '"Well", "I never"'),
        ("say: [aye, that it is]", '"aye, that it is"'),
        ("say: [Hello, Well, iron it is.]", "If this is one text"),
        ("k: {greeting: Well, hello}", '"Well, hello"'),
        ("k: {dagger: 1.000}", "`1000` or `1`"),
        ("k: -12.500", "`12500` or `12.5`"),
        ("k: 1.234", "`1234` or `1.2340`"),
        ("k: 1.500ms", "`1500` or `1.5`"),
        *((text, "1000 with no comma") for text in ("k: 1,000", "k: {a: 1,000}", "k: [1,000]", "k: [1,500, 3,500]")),
        ("k: 1.000,50", "1000 with no comma"),
    ],
)
def test_what_has_two_is_refused_and_left_to_the_author(text, advice):
    mistake = refused(text)
    assert advice in mistake.help and not mistake.fix


@pytest.mark.parametrize("number", ["1.000", "1,000", "1,500", "1 000", "1'000", "2.500s"])
def test_conditions_and_steps_refuse_them_too(number):
    with pytest.raises(Flaw, match=number.rstrip("s")):
        parse(f"max(me.gold, {number}) > 5 && me.name != 'Ann'")
    with pytest.raises(Mistake, match=f"{number.rstrip('s')}|inside a number"):
        parse_sentence(step := Text.at(f"restock gold to {number}", Span("file")), len(step))


def test_a_number_in_quotes_is_told_so():
    text, report = 'name: Ann\nprofession: miner\nradius: "120"', Report()
    validate("persona", read(text), report)
    (mistake,) = report.diagnostics
    assert "quotes" in mistake.message and read(apply(text.encode(), list(mistake.fix)).decode())["radius"] == 120


def test_a_space_from_a_web_page_is_a_space():
    assert [each.value for each in parse("1\u00a0+\u00a0'\u00a0'").children] == [1, "\u00a0"]


def test_but_not_in_quotes():
    assert parse("'1.000' + \"1 000\"").kind == "+"
    assert [each.value for each in parse("[1,500,0.125]").children] == [1, 500, 0.125]
    assert parse_sentence(step := Text.at('say "That is 1.000 gold"', Span("file")), len(step))[0].name == "say"
