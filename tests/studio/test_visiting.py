"""The author walks up to a character as a player."""

from types import SimpleNamespace

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.compiler.source.yaml_edits import values_of
from anima_simulator.scenarios.run import try_scenario
from anima_studio.calls.visiting import play_visit
from anima_studio.checking import Checker
from anima_studio.visit import Move, PlayedVisit, Visit
from studio_support import FERRYMAN
from support import write


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    return SimpleNamespace(checker=Checker(write(tmp_path_factory.mktemp("content"), FERRYMAN), None), maps=None)


def visit(*moves, name="Ann"):
    return Visit("tester", name, {"gold": 30}, list(moves))


def test_any_words_and_any_name_come_through_and_a_refused_gift_is_no_mishap(studio):
    words = 'A "ticket": {me.name}\'s #1 \\ 표'
    moves = Move("say", words), Move("give", "gold_coin", 5)
    played = PlayedVisit(visit(*moves, name="O'Neil"), studio.checker.with_draft, None)
    shown = played.shown()
    assert [each["words"] for each in shown["story"] if not each["is_detail"]] == [
        f'O\'Neil: "{words}"',
        'Tester: "That is 20 gold, O\'Neil."',
        'Tester: "I can take only this, in the usual colour and in no bag: 20 gold."',
        "O'Neil offers Tester 5 gold coin, but keeps it.",
    ]
    assert (shown["mishap"], shown["pack"], shown["offer"]) == ("", {"gold_coin": 30}, None)
    assert values_of(played.as_a_scenario())["expect"]["at_end"][0].startswith("said_in_order(['That is 20 gold, O\\'N")


def test_silence_is_explained_and_the_hour_and_the_stock_can_be_set(studio):
    asked = Visit("tester", "Ann", {}, [Move("say", "Tickets?"), Move("step", "wait 30s")], 23, {"bow": 2})
    played = PlayedVisit(asked, studio.checker.with_draft, None)
    shown = played.shown()
    _, silence, last = (each for each in shown["story"] if not each["is_detail"])
    assert silence["why"] == ["“Sell”: it waits until what was said mentions “ticket”."]
    assert (last["words"], shown["time_of_day_s"] // 3600 % 24) == ("Nothing more is said.", 23)
    assert "bow: 2" in played.as_a_scenario()


def test_a_kept_visit_fails_at_a_payment_that_is_no_longer_taken(studio):
    moves = Move("say", "ticket"), Move("give", "gold_coin", 20)
    played = PlayedVisit(visit(*moves), studio.checker.with_draft, None)
    assert played.shown()["offer"].startswith("3 gold")
    text = played.as_a_scenario()
    too_little = text.replace("give 20", "give 15").replace("lasts: ", "lasts: 1m")
    assert "give 15 gold_coin" in try_scenario(*studio.checker.with_draft(too_little), 1, "").failure.message
    overrun = text.replace("give 20 gold_coin to character", "give 15 gold_coin to character or else: wait 1h")
    failure = try_scenario(*studio.checker.with_draft(overrun.replace("lasts: ", "lasts: 1m")), 1, "").failure
    assert "Tester did not take the 15 gold coin that Ann offered." in failure.message


def test_a_move_that_cannot_be_made_says_why(studio):
    with pytest.raises(AnimaError, match="No step starts with `dance`"):
        play_visit(studio, visit(Move("step", "dance")))
    played = PlayedVisit(visit(Move("step", "equip katana")), studio.checker.with_draft, None)
    assert played.shown()["mishap"].startswith("`equip katana` ended in `missing_resource`")
    with pytest.raises(AnimaError, match="Take that move back first"):
        played.as_a_scenario()
