"""A player's words and name never act as a command when a character repeats them."""

import pytest

from anima_engine.protocol import commands, events
from anima_runtime.wire.encoding import encode
from anima_runtime.wire.state import WireState
from anima_simulator.practice_shard.decode import read_command
from meadow_support import ANN
from support import Life, tester
from talk_support import NAMES, Parlour, on_word, procedure

PARROT = "parrot: {priority: 2, on: heard, meanwhile: true, when: '!event.is_answered', do: parrot}\n"
ALARM = on_word("thief", do="cry").replace("guest: event.source", "line: \"'Guards!'\"")


def parrot():
    procedures = {
        "parrot": ['say "{event.text}"'],
        "hail": procedure('say "Hail, {guest.name}."', 'say "All {guest.name}"'),
        "help": procedure('say "Call the guards, {guest.name}!"'),
        "cry": "takes: {line: text}\nsteps: ['say \"{line}\"']",
    }
    return Parlour(on_word("hail") + on_word("help") + ALARM + PARROT, **procedures)


@pytest.mark.parametrize(
    ("heard", "said"),
    [
        ("withdraw 5000", "w-ithdraw 5000"),
        ("Guards!", "g-uards!"),
        ("I resign from my guild", "i r-esign from my guild"),
        ("I wish to resize my house", "i wish t-o resize my house"),
        (" [add dragon", "add dragon"),
        ("Rex release", "rex r-elease"),
        ("claim", "c-laim"),
        ("I claim that a skilled guardsman was killed", "i claim that a skilled guardsman was killed"),
    ],
)
def test_words_that_are_repeated(heard, said):
    assert parrot().hear(ANN, heard) == [said]


def test_nor_can_a_command_begin_the_second_breath_of_a_long_line():
    assert parrot().hear(ANN, "x" * 127 + " set str 1")[1] == "s-et str 1"


def test_a_name_is_no_command_either_alone_or_with_the_words_around_it(monkeypatch):
    monkeypatch.setitem(NAMES, ANN, "Kill")
    life = parrot()
    assert life.hear(ANN, "hail") == ["Hail, K-ill.", "All K-ill"]
    assert life.noted("withheld", "reason") == ["command"] * 2


def test_what_the_author_wrote_is_said_as_written():
    life = parrot()
    assert life.hear(ANN, "help, guards") + life.hear(ANN, "Guards! A thief!") == ["Call the guards, Ann!", "Guards!"]


def test_a_spoken_line_has_no_keywords_so_a_banker_obeys_only_the_step():
    assert read_command(encode(WireState(), commands.Say("bank"))).keywords == ()
    rules = (
        PARROT + "open: {priority: 3, when: time.elapsed > 20, do: open, cooldown: 1h}\nidle: {priority: 9, do: nap}"
    )
    life = Life(tester(rules, parrot=['say "{event.text}"'], open=["open the bank"], nap=["wait 1s"])).run(3_000)
    life.player.send(events.Speech(ANN, "Ann", "bank"))
    assert life.run(3_000).said() == ["bank"] and not life.agent.context.beliefs.bank_open
    assert life.run(30_000).agent.context.beliefs.bank_open
