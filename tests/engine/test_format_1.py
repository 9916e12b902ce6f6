"""A folder of format 1 means what it did, before and after `anima lint --fix`."""

import codecs
import gzip
import json

import pytest
from msgspec.structs import replace

from anima_engine.base.diagnostics import Report
from anima_engine.compiler.source.files import read_layers
from anima_engine.compiler.source.overlay import layer
from anima_engine.game.index import Game
from anima_engine.plan.format import digest, encode
from anima_engine.plan_loader import checked_plan
from anima_lint import fixing
from anima_lint.linting import lint_folder
from anima_studio.checking import Checker
from support import ROOT, bundled_facts, mistakes, plan_of, write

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
        ("begging: off", "begging: {effect: sing}", 5),
        ("cures_from: off", "seconds: soon", 20),
        ("  heal_potion: {heals: [20, 25]}", "  - heal_potion", 17),
    ],
)
def test_a_mistake_is_shown_at_its_own_line_and_in_the_files_own_words(right, wrong, line, tmp_path):
    _, faults = layered(tmp_path, {"game/ours.yaml": CHANGES.replace(right, wrong)})
    assert {(each.span.file, each.span.line) for each in faults} == {("game/ours.yaml", line)}
    written = CHANGES.replace(right, wrong).splitlines()[line - 1]
    assert all(each.message.split("`")[1] in written for each in faults)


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
    worlds = [[scenario.world for scenario in each.analysis.scenarios.values()] for each in (before, after)]
    assert worlds[0] == worlds[1] and worlds[0][0].interactions["smelting"].materials["medium_iron_ore"].amount == 2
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


NAMESAKES = """\
interactions:
  smelting: {use: dagger, on: log, gives: {feather: 1}}
  bandage: {use: bandage, on: myself}
"""


def fixed(folder):
    """What is left to say after `--fix`, which must not change the plan."""
    before = lint_folder(folder)
    fixing.write(folder, fixing.repair(before, lambda file: True)[0])
    after = lint_folder(folder)
    assert json.loads(encode(after.analysis.plan))["digest"] == json.loads(encode(before.analysis.plan))["digest"]
    return after


def test_an_interaction_of_ones_own_keeps_clear_of_an_old_section_that_has_its_name(tmp_path):
    changes = (
        "refining: {smelting: {reach: 1}}\nremedies: {bandage: {seconds: 12}}\ncutting: {snipping: {tool: dagger}}"
    )
    after = fixed(write(tmp_path, {"game/ours.yaml": NAMESAKES, "game/changes.yaml": changes}))
    found, usual = interactions(after.analysis.plan), interactions(plan_of())
    assert after.diagnostics == [] and found.keys() == {*usual, "smelting"}
    assert (found["smelting"].gives, found["smelting"].skill) == ({"feather": 1}, "")
    assert (found["bandage"].on, found["bandage"].pace, found["bandage"].consumes) == ("myself", None, {})
    assert found["smelting_small_iron_ore"].within == 1 and found["smelting_small_iron_ore"].gives == {"iron_ingot": 1}
    assert found["snipping_cloth"] == replace(usual["snipping_cloth"], use="dagger")


@pytest.mark.parametrize(("format", "change"), [(2, "{use: bandage, within: 1}"), (1, "{within: 1}")])
def test_a_change_to_a_bundled_interaction_is_no_namesake(tmp_path, format, change):
    files = {"anima.yaml": f"format: {format}", "game/ours.yaml": f"interactions: {{bandage: {change}}}"}
    bandage = layered(tmp_path, files)[0]["interactions"]["bandage"]
    assert (bandage["within"], bandage["skill"]) == (1, "healing")


def test_rules_that_have_gone_may_be_named_and_the_names_of_later_ones_may_be_taken():
    files = {
        "preferences/grimm.yaml": "prefer: [{rule: talk_shop, before: tend_the_forge}]",
        "scenarios/idles.yaml": "persona: grimm\nexpect: {not_rule: stand_at_the_bank}",
        "professions/trapper.yaml": "uses: [survival, fighting, hunting]\n"
        "rules: {bank_leather: {priority: 8, do: rest}}",
    }
    plan = plan_of(files)
    assert plan.preferences["grimm"] == []
    assert [each.do for each in plan.professions["trapper"].rules if each.name == "bank_leather"] == ["rest"]
    assert "repeated-name" in {each.code for each in mistakes({**files, "anima.yaml": "format: 2"})}


def test_fixing_brings_a_folder_that_stands_alone_to_format_2(tmp_path):
    takes = {"work_at": "job: interaction", "shop": "goods: item, count: number", "rest": ""}
    takes |= dict.fromkeys(("sell_goods", "store"), "goods: item, keep: number")
    files = {f"procedures/{id}.yaml": f"takes: {{{each}}}\nsteps: [wait 1s]" for id, each in takes.items()}
    files |= bundled_facts() | {
        "anima.yaml": "extends: nothing  # all ours\n",
        "game/ours.yaml": "cutting: {tearing: {tool: dagger, turns: {cloth: {bandage: 1}}}}",
        "rules/talk.yml": "rules: {chat: {priority: 8, do: rest}}  # idle talk\n",
        "personas/pat.yaml": "name: Pat\nprofession: digger\ntopics: {rock: {words: [ore], say: [Hm.]}}",
        "professions/digger.yaml": "trade: {gather: rock, sell: iron_ore}\nambitions: {idle: {means: Rest, do: rest}}",
    }
    after = fixed(write(tmp_path, files))
    assert "old-section" not in {each.code for each in after.diagnostics}
    assert (tmp_path / "anima.yaml").read_text() == "extends: nothing  # all ours\nformat: 2\n"
    assert "# idle talk" in (tmp_path / "rules/talk.yml").read_text()
    digger = after.analysis.plan.professions["digger"]
    assert {"chat", "rock", "review_ambitions"} <= {each.name for each in digger.rules} and "resting" in digger.pastimes


def test_the_studio_rewrites_the_text_that_is_being_edited(tmp_path):
    checker = Checker(write(tmp_path, {"game/ours.yaml": ""}), None)
    (found,) = checker.lint("game/ours.yaml", "talents:\n  peacemaking: {reach: 12}  # très fort\n")
    assert found["fix"]["text"] == "interactions:\n  peacemaking: {within: 12}  # très fort\n"
