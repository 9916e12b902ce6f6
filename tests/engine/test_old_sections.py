"""Game facts with `cutting`, `refining`, `remedies`, `potions` and `talents` open as interactions."""

import codecs
import gzip
import json

import pytest
from msgspec.structs import replace

from anima_engine.base.diagnostics import Report
from anima_engine.compiler.source.files import read_layers
from anima_engine.compiler.source.overlay import layer
from anima_engine.game.index import Game
from anima_engine.plan.format import digest
from anima_engine.plan_loader import checked_plan
from anima_lint import fixing
from anima_lint.linting import lint_folder
from support import ROOT, plan_of, write

OLD = ROOT / "tests/formats/3/content"
RELEASED = {path.relative_to(OLD).as_posix(): path.read_bytes() for path in sorted(OLD.rglob("*.yaml"))}
CHANGES = """\
# Our shard
talents:
  peacemaking:
    reach: 12  # loud bards
  begging: off
refining:
  smelting:
    materials:
      # it is harder here
      iron: {check: [30, 80]}  # really
      copper: {gives: iron_ingot}
      bronze: off
interactions:
  shear: {use: blade, on: sheep, gives: {wool: 1}}
cutting:
  snipping: {turns: {hides: off, wool: {cloth: 2}}}
potions:
  heal_potion: {heals: [20, 25]}  # greater
remedies:
  bandage: {cures_from: off, messages: {unhurt: already_at_full_health}}
"""


def interactions(plan):
    return Game(plan.game).interactions


def test_the_released_facts_mean_what_the_bundled_ones_do():
    old, today = interactions(plan_of(RELEASED)), interactions(plan_of())
    # The cure healed by nothing and waited for no time, and a trance has no target to be wrong.
    cure, trance = old.pop("drink_cure_potion"), old.pop("meditation")
    assert replace(cure, waits_ms=(), effects=replace(cure.effects, health=None)) == today.pop("drink_cure_potion")
    assert {**today["meditation"].messages, "wrong_target": "at_peace"} == trance.messages
    assert replace(trance, messages={}) == replace(today.pop("meditation"), messages={})
    assert old == today


def test_a_change_to_one_key_leaves_the_rest_of_a_bundled_entry():
    changed, usual = interactions(plan_of({"game/ours.yaml": CHANGES})), interactions(plan_of())
    assert changed["peacemaking"] == replace(usual["peacemaking"], within=12)
    assert changed["smelting_small_iron_ore"] == replace(usual["smelting_small_iron_ore"], check=[30, 80])
    assert changed["smelting_large_copper_ore"] == replace(usual["smelting_large_copper_ore"], gives={"iron_ingot": 2})
    assert changed["snipping_wool"].gives == {"cloth": 2} and changed["snipping_cloth"] == usual["snipping_cloth"]
    assert changed["drink_heal_potion"].effects.health == [20, 25]
    assert changed["bandage"].effects == replace(usual["bandage"].effects, cure=None)
    assert changed["bandage"].messages == {**usual["bandage"].messages, "pointless": "already_at_full_health"}
    bronze = {f"smelting_{size}_bronze_ore" for size in ("large", "medium", "flat", "small")}
    assert usual.keys() - changed.keys() == {"begging", "snipping_hides", *bronze}


def layered(folder, files):
    report = Report()
    return layer(*read_layers(write(folder, files), report), report).game, report.diagnostics


def test_a_profile_lies_over_the_old_facts_beneath_it(tmp_path):
    profile = "game:\n  refining: {smelting: {sizes: [3, 1, 1, 0.5]}}\n  potions: off\n"
    files = {"game/ours.yaml": CHANGES, "profiles/ours.yaml": profile, "anima.yaml": "server: servuo"}
    game, faults = layered(tmp_path, files)
    assert faults == [] and "drink_heal_potion" not in game["interactions"]
    assert game["interactions"]["smelting"]["materials"]["large_copper_ore"]["gives"] == {"iron_ingot": 3}


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("reach: 12", "reach: 99", 4),
        ("reach: 12", "reech: 12", 4),
        ("check: [30, 80]", "check: high", 10),
        ("gives: iron_ingot", "piles: [large_copper_ore]", 8),
        ("wool: {cloth: 2}", "wool: 2", 16),
        ("heals: [20, 25]", "leaves: [a]", 18),
        ("cures_from: off", "seconds: soon", 20),
        ("  heal_potion: {heals: [20, 25]}", "  - heal_potion", 17),
    ],
)
def test_a_mistake_is_shown_at_its_own_line(right, wrong, line, tmp_path):
    _, faults = layered(tmp_path, {"game/ours.yaml": CHANGES.replace(right, wrong)})
    assert {(each.span.file, each.span.line) for each in faults} == {("game/ours.yaml", line)}


def test_an_unknown_name_is_shown_where_it_stands(tmp_path):
    findings = lint_folder(write(tmp_path, {"game/ours.yaml": CHANGES.replace("iron_ingot", "iron_ingut")}))
    assert [(each.span.line, each.span.column, each.code) for each in findings.diagnostics] == [
        (11, 23, "unknown-name")
    ]


def test_fixing_rewrites_a_folder_for_good_and_keeps_comments_encoding_and_line_ends(tmp_path):
    files = {name: data for name, data in RELEASED.items() if not name.startswith("game/") and "begs" not in name}
    files["game/ours.yaml"] = codecs.BOM_UTF16_LE + CHANGES.replace("\n", "\r\n").encode("utf-16-le")
    before = lint_folder(write(tmp_path, files))
    assert [each.span.line for each in before.diagnostics if "ours" in each.span.file] == [2, 6, 15, 17, 19]
    assert {each.code for each in before.diagnostics} == {"old-section"}
    repaired, after = fixing.repair(before, lambda file: True)
    assert repaired.keys() == files.keys() and after.diagnostics == []
    assert after.analysis.plan.game == before.analysis.plan.game
    worlds = [[scenario["world"] for scenario in each.analysis.scenarios.values()] for each in (before, after)]
    assert (
        worlds[0] == worlds[1]
        and worlds[0][0]["interactions"]["smelting"]["materials"]["medium_iron_ore"]["amount"] == 2
    )
    text = repaired["game/ours.yaml"].decode("utf-16")
    assert repaired["game/ours.yaml"].startswith(codecs.BOM_UTF16_LE) and text.count("\n") == text.count("\r\n")
    assert all(
        each in text for each in ("# Our shard", "within: 12  # loud bards", "# it is harder", "# really", "# greater")
    )
    assert b"bandage: {pace: {base: 14s}}  # as measured" in repaired["profiles/slow_shard.yaml"]


def test_an_old_plan_keeps_an_interaction_that_has_the_name_of_a_way_of_cutting():
    old = json.loads(gzip.decompress((ROOT / "tests/formats/3/plan.json.gz").read_bytes()))
    old["game"]["interactions"]["splitting"] = {"use": "dagger", "gives": {"feather": 1}}
    found = interactions(checked_plan({**old, "digest": digest(old)}, "The plan"))
    assert found["splitting"].gives == {"feather": 1}
    assert all(found[id] == interactions(plan_of())[id] for id in ("bandage", "tame", "smelting_small_iron_ore"))
    assert (found["splitting_log"].on, found["splitting_log"].gives) == ("log", {"board": 1})
