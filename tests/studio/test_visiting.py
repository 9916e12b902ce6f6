"""The author walks up to a character as a player."""

from types import SimpleNamespace

import pytest

from anima_engine.base.diagnostics import AnimaError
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
        "O'Neil offers Tester 5 gold coin, but keeps it.",
    ]
    assert (shown["mishap"], shown["pack"], shown["offer"]) == ("", {"gold_coin": 30}, None)
    assert "said_in_order(['That is 20 gold, O\\'Neil.'])" in played.as_a_scenario()


def test_a_move_that_cannot_be_made_says_why(studio):
    with pytest.raises(AnimaError, match="No step starts with `dance`"):
        play_visit(studio, visit(Move("step", "dance")))
    played = PlayedVisit(visit(Move("step", "equip katana")), studio.checker.with_draft, None)
    assert played.shown()["mishap"].startswith("`equip katana` ended in `missing_resource`")
    with pytest.raises(AnimaError, match="Take that move back first"):
        played.as_a_scenario()
