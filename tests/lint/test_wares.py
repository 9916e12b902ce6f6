"""Wares that a character will never have."""

import pytest

from lint_support import linted

INGA = "name: Inga\nprofession: townsfolk\nhome: britain_inn\nactivities: {resting: 100%}\n"
BAKERY = "members:\n  - {persona: inga, count: 1%s}\n  - {persona: odile, count: 1}\n%s"
SUPPLIED = "supplies: [{from: odile, to: inga, goods: bread_loaf, price: 3, lot: 5}]"


def blamed(files):
    return [each.span.file for each in linted(files).diagnostics if each.code == "ware-never-stocked"]


@pytest.mark.parametrize(
    ("persona", "members", "file"),
    [
        ("wares: {bandage: 2, bread_loaf: 10}", None, "personas/inga.yaml"),
        ("", BAKERY % (", wares: {bread_loaf: 10}", ""), "populations/folk.yaml"),
        ("wares: {bread_loaf: 10}", BAKERY % ("", SUPPLIED), None),
    ],
    ids=["of a persona", "of a member", "supplied"],
)
def test_a_ware_that_nothing_gives_the_character_is_found_where_it_is_written(persona, members, file):
    files = {"personas/inga.yaml": INGA + persona} | ({"populations/folk.yaml": members} if members else {})
    assert blamed(files) == ([file] if file else [])


def test_a_ware_that_is_never_to_be_sold_is_found():
    assert len(blamed({"personas/inga.yaml": INGA + "wares: {bandage: 2}\nnever_sells: [bandage]"})) == 1
