"""Neither content nor a player can make a character flood a server with speech."""

from anima_engine.protocol import commands
from meadow_support import ANN
from support import MINUTE
from talk_support import Parlour, on_word, procedure


def test_lines_that_differ_are_slowed_and_none_is_lost():
    steps = {"repeat 1000 times": ["remember memory.n + 1 as n", 'say "{memory.n}"']}
    life = Parlour(on_word("count"), count=procedure(steps))
    said = life.hear(ANN, "count", MINUTE)
    assert 40 < len(said) <= 51 and said == [str(number + 1) for number in range(len(said))]


def test_one_line_comes_ten_times_a_minute_at_most_however_often_it_is_asked_for():
    life = Parlour(on_word("again"), again=procedure('say "Yes?"'))
    assert sum(len(life.hear(ANN, "again")) for _ in range(30)) == 10
    assert not life.of("problem") and life.run(MINUTE).hear(ANN, "again") == ["Yes?"]


def test_words_that_no_step_says_are_bounded_too():
    life = Parlour("")
    life.agent.client.outbox += [commands.Say("all stay", (0x170,))] * 100 + [commands.Resync()]
    sent, _ = life.agent.step(life.context.now_ms, ())
    assert sum(isinstance(each, commands.Say) for each in sent) == 31 and commands.Resync() in sent
