"""The checks `unreachable-stage` and `no-way-out`, beyond the examples on their pages."""

import pytest

from lint_support import codes
from support import tester
from talk_support import on_word, procedure

HEAD = "skills: {cooking: {start: 50}, healing: {start: 50}}\nmemory: {stage: {type: number, per: person}}"


def at(stage, *steps):
    return {f"if memory.stage[guest] == {stage}": [*steps]}


def to(stage):
    return f"remember {stage} as stage of guest"


def question(**answers):
    return {'ask guest "Well?"': {"yes": to(1), **answers}}


def until_agreed(*steps):
    return {"repeat until memory.stage[guest] == 1": [*steps]}


@pytest.mark.parametrize(
    ("steps", "found"),
    [
        ([at(0, to(1)), at(1, to(2)), at(2, "miss")], []),
        ([at(0, to(1)), at(2, to(3)), at(3, to(2))], ["unreachable-stage"] * 2),
        ([at(0, to(1)), {"else": [to(5)]}, at(5, "miss")], []),
        ([to("memory.stage[guest] + 1"), at(7, "miss")], []),
        ([until_agreed(question(no="miss", otherwise="wait 1s"))], ["no-way-out"]),
        ([until_agreed(question(otherwise="miss"))], []),
        ([until_agreed(question())], []),
        ([at(1, "succeed"), question(otherwise="suggest quest")], ["no-way-out"]),
    ],
)
def test_what_is_found(steps, found):
    files = tester(on_word("quest") + "idle: {priority: 9, do: rest}", head=HEAD, quest=procedure(*steps))
    assert codes(files) == found
