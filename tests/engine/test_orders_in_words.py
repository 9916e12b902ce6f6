"""What a customer asks for is read as it was meant, or left in doubt."""

import pytest

from anima_engine.base.structs import from_json
from anima_engine.game.languages.phrasebook import Phrasebook
from anima_engine.game.languages.plain_english import with_plain_english
from anima_engine.game.languages.tables import Grammar

WARES = ["heal_potion", "cure_potion", "metal_shield", "metal_kite_shield", "iron_ingot", "bread_loaf", "dagger"]
WITHOUT_TABLES = Phrasebook(from_json(with_plain_english({})["languages"], dict[str, Grammar]), {}, {})


def read_order(text, wares, seller):
    return WITHOUT_TABLES.order_in(text, tuple(wares), seller, "en")


@pytest.mark.parametrize(
    ("text", "item", "amount"),
    [
        ("Pell, 2 cure potions please", "cure_potion", 2),
        ("Pell, I have 100 gold. 1 dagger please", "dagger", 1),
        ("I have 100 gold, dagger please", "dagger", 1),
        ("I have gold and want to buy 20 ingots for 140", "iron_ingot", 20),
        ("a dagger for 20", "dagger", 1),
        ("Pell dagger", "dagger", 1),
        ("How much is the dagger?", "dagger", 1),
        ("THREE of your Metal Shields", "metal_shield", 3),
        ("2 kite shields", "metal_kite_shield", 2),
        ("a dozen loaves", "bread_loaf", 12),
        ("1,000 ingots", "iron_ingot", 1_000),
        ("2x dagger", "dagger", 2),
        ("daggers x3", "dagger", 3),
        ("daggers, 4 please", "dagger", 4),
    ],
)
def test_a_clear_order_is_for_the_item_and_the_number_that_were_said(text, item, amount):
    assert read_order(text, WARES, "Pell") == (True, item, amount)


@pytest.mark.parametrize(
    "text",
    [
        "2 potions",
        "2 greater heal potions",
        "2 strength potions",
        "5 copper ingots",
        "a potion of strength",
        "2 daggers and 3 ingots",
        "no daggers",
        "2k ingots",
        "a few daggers",
    ],
)
def test_another_item_of_the_same_sort_or_a_choice_of_several_is_in_doubt(text):
    assert read_order(text, WARES, "Pell") == (True, "", 0)


@pytest.mark.parametrize(
    "number",
    ["some", "0", "-2", "1.5", "1.000", "2-3", "2 or 3", "2 to 3", "twenty five", "twenty-five", "two dozen",
     "half a dozen", "more than 2", "a hundred and two", "9" * 5_000],
    ids=lambda number: number[:20],
)  # fmt: skip
def test_a_number_that_could_be_another_is_in_doubt(number):
    assert read_order(f"{number} daggers", WARES, "Pell") == (True, "dagger", 0)


def test_a_price_is_not_taken_for_the_number():
    assert read_order("dagger for 20", WARES, "Pell").amount == 0


def test_other_talk_is_no_order():
    assert not any(read_order(text, WARES, "Pell").names_a_ware for text in ("", "?", "I have 3 horses", "daggerfall"))
