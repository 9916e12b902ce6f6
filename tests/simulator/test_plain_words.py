import pytest
from msgspec.structs import replace

from anima_engine.journal.records import Decision, Standing
from anima_simulator.inspect.plain_words import explained, in_words


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (
            "pack.skillet == 0 && since(sell_steaks) < 1m",
            "it has no skillet, and the time since “sell steaks” is less than 1m",
        ),
        ("me.dead || !me.in_party", "it is dead, or it is not in party"),
        ("me.load >= params.smelt_above", "its load is at least the setting “smelt above”"),
        ("!knows_a(forge) && pack.ore > 0", "it does not know where to find forge, and it has some ore"),
        ("event.text == 'a && b_c'", "event.text is 'a && b_c'"),
    ],
)
def test_a_condition_is_put_into_words(condition, words):
    assert in_words(condition) == words


def test_what_is_compared_with_a_percentage_is_shown_as_one():
    held = Standing(rule="smelt", priority=2, file="a.yaml", line=1, reason="when", clause="me.load > 95%")
    held = replace(held, values={"me.load": 0.132})
    decision = Decision(t_ms=0, character="Ann", rule=None, procedure=None, activity="", suggested=False)
    assert explained(replace(decision, held_back=[held]))["rows"][0]["facts"] == "its load: 13%"
