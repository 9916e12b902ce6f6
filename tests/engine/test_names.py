import pytest

from anima_engine.game.index import Game
from support import plan_of


def game_of(files=None):
    return Game(plan_of(files).game)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("John Smith", 'the word "Smith"'),
        ("Mage-Ann", 'the word "Mage"'),
        ("O'ARCHER", 'the word "ARCHER"'),
        ("Lady Jane", 'begin with "Lady"'),
        ("Lordan", 'begin with "Lord"'),
        *(
            (name, "2 to 16 plain letters")
            for name in ("R2D2", "A", "A" * 17, "Zoë", "St. John", "'Ann", "Ann ", "Ann\n")
        ),
    ],
)
def test_a_name_that_the_server_would_replace_is_refused_with_the_reason(name, why):
    assert why in game_of().why_name_is_refused(name)


@pytest.mark.parametrize(
    "name", ["Smithers", "Goldsmith", "Cassandra", "Jane Lady", "Old Marta", "O'Neil", "Al", "Bob Jr."]
)
def test_a_refused_word_may_be_part_of_a_longer_one(name):
    assert game_of().why_name_is_refused(name) == ""


def test_a_shard_has_its_own_lists_and_its_staff_may_give_any_name():
    game = game_of({"game/shard.yaml": "server:\n  names: {refused_words: [Grimm], allowed: [lady jane, R2D2]}\n"})
    names = ("Old Grimm", "John Smith", "Lady Jane", "R2D2", "Lady Ann")
    assert [name for name in names if game.why_name_is_refused(name)] == ["Old Grimm", "Lady Ann"]


@pytest.mark.parametrize(
    ("server", "refused"), [("servuo", ["my bot", "bot.", "a/b", " bot"]), ("runuo", ["bot.", "a/b", " bot"])]
)
def test_each_server_has_its_rules_for_accounts(server, refused):
    game = game_of({"anima.yaml": f"server: {server}\n"})
    accounts = ("my bot", "bot.", "a/b", " bot", "a.b", "bot_o'neil")
    assert [each for each in accounts if game.why_account_is_refused(each)] == refused
