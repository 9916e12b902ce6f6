"""No text is cut in silence."""

from support import MINUTE, Life, tester


def after(*steps):
    rules = "work: {priority: 5, cooldown: 1h, do: work}\nidle: {priority: 9, do: rest}"
    return Life(tester(rules, head="memory: {log: {type: text}}", work=list(steps))).run(MINUTE // 4)


def filled(times):
    return {f"repeat {times} times": ["remember memory.log + '[word word' + ' word word ' as log"]}


def test_a_long_text_is_remembered_whole():
    life = after(filled(100))
    assert life.agent.memory.values["log"] == "[word word word word " * 100 and not life.of("problem")


def test_one_that_does_not_fit_fails_the_step_and_leaves_the_memory():
    life = after(filled(300))
    assert life.agent.memory.values["log"] == "[word word word word " * 190
    assert life.of("outcome")[0]["reason"] == "too_long"
    assert "A memory holds 4,000 characters" in life.of("problem")[0]["message"]


def test_a_long_line_is_said_in_parts_none_of_which_is_a_command():
    life = after(filled(20), 'say "{memory.log}"')
    assert " ".join(life.said()).count("word") == 80 and not life.of("problem")
    assert all(len(line) <= 128 and line.startswith("word") for line in life.said())


def test_a_flood_is_stopped_and_reported():
    life = after(filled(100), 'say "{memory.log}"')
    assert len(life.said()) == 4 and "Only the first 4 lines" in life.of("problem")[0]["message"]


def test_the_operator_is_told_all():
    assert after(filled(20), 'alert the operator with "{memory.log}"').of("alerted")[0]["text"].count("word") == 80
