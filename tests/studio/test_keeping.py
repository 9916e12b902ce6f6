"""No work is lost, a name changes everywhere or nowhere, and a mistake holds up only what it must."""

import codecs
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.compiler.source.yaml_edits import edited, rewritten
from anima_studio import files as files_module
from anima_studio import history
from anima_studio.calls import keeping
from anima_studio.checking import Checker
from anima_studio.files import ContentFiles
from support import write

JOB = """\
about: They nap at the den, and doze.
uses: [survival, habits]
params: {bed: {type: place, value: den}}
rules:
  # A nap does wonders.
  nap: {priority: 4, when: since(nap) > 5m && distance(den) < 9, do: doze}  # short
  stroll: {priority: 5, when: "since(nap) > 1m", do: linger, with: {spot: den}}
  yawn: {replaces: true, priority: 6, when: since(yawn) > 9m, do: rest}
"""
CONTENT = {
    "anima.yaml": "format: 2\n",
    "professions/idler.yaml": JOB,
    "professions/other.yaml": "rules:\n  nap: {priority: 4, when: since(nap) > 5m, do: rest}\n",
    "rules/habits.yaml": "rules:\n  yawn: {priority: 7, do: rest}\n",
    "procedures/doze.yaml": 'steps:\n  - go to den\n  - say "Off to my den to doze"\n',
    "procedures/laze.yaml": "steps:\n  - do doze\n",
    "locations/den.yaml": "at: [2500, 560]\n",
    "traits/lazy.yaml": "params: {}\n",
    "personas/wanda.yaml": "name: Wanda\nprofession: idler\nhome: den\ntraits: [lazy]\n",
    "personas/otto.yaml": "name: Otto\nprofession: other\n",
    "populations/folk.yaml": "members:\n  - {persona: wanda, count: 2, homes: [den]}\n",
    "preferences/wanda.yaml": "prefer: []\n",
    "scenarios/naps.yaml": "persona: wanda\ngiven: {at: den}\nexpect: {rule: nap, do: doze}\n",
    "scenarios/otto_naps.yaml": "persona: otto\nexpect: {rule: nap}\n",
}


def opened(folder):
    return SimpleNamespace(files=ContentFiles(folder), checker=Checker(folder, None))


@pytest.fixture
def studio(tmp_path):
    write(tmp_path, CONTENT)
    return opened(tmp_path)


def texts(folder):
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.yaml")}


@pytest.mark.parametrize(
    ("file", "rule", "counts"),
    [
        ("professions/idler", "nap", {"professions/idler": 3, "scenarios/naps": 1}),
        ("professions/idler", "yawn", {"professions/idler": 2, "rules/habits": 1}),
        ("professions/idler", "", {"personas/wanda": 1}),
        ("rules/habits", "", {"professions/idler": 1}),
        ("traits/lazy", "", {"personas/wanda": 1}),
        ("personas/wanda", "", {"populations/folk": 1, "scenarios/naps": 1}),
        ("procedures/doze", "", {"professions/idler": 1, "procedures/laze": 1, "scenarios/naps": 1}),
        (
            "locations/den",
            "",
            {
                "professions/idler": 3,
                **dict.fromkeys(("procedures/doze", "personas/wanda", "populations/folk", "scenarios/naps"), 1),
            },
        ),
    ],
)
def test_renaming_changes_what_refers_to_it_and_nothing_else_and_can_be_undone(studio, tmp_path, file, rule, counts):
    old = rule or file.partition("/")[2]
    if not rule:
        users = {each.removesuffix(".yaml") for each in keeping.users(studio, f"{file}.yaml")["files"]}
        assert users - {"preferences/wanda"} == set(counts)
    done = keeping.rename(studio, f"{file}.yaml", rule, "Brand New")
    after = texts(tmp_path)
    assert {name[:-5]: text.count("brand_new") for name, text in after.items() if "brand_new" in text} == counts
    assert {name.replace("brand_new", old): text.replace("brand_new", old) for name, text in after.items()} == CONTENT
    assert done["file"] in after and ("brand_new" in done["file"]) == (not rule)
    assert studio.checker.analysis(fresh=True).mistakes == []
    keeping.undo(opened(tmp_path), done["change"])
    assert texts(tmp_path) == CONTENT


@pytest.mark.parametrize(
    ("more", "asked", "said"),
    [
        ({}, ("personas/wanda.yaml", "", "Grimm"), "taken"),
        ({}, ("personas/wanda.yaml", "", "folk"), "would break populations/folk"),
        ({}, ("professions/idler.yaml", "nap", "stroll"), "already a rule"),
        ({"procedures/laze.yaml": "steps: [do doze"}, ("procedures/doze.yaml", "", "x"), "Mend procedures/laze"),
        (
            {"rules/survival.yaml": "rules: {}\n"},
            ("rules/survival.yaml", "", "x"),
            "must keep its name",
        ),
    ],
)
def test_a_renaming_that_would_do_harm_is_refused(studio, tmp_path, more, asked, said):
    write(tmp_path, more)
    with pytest.raises(AnimaError, match=said):
        keeping.rename(studio, *asked)
    assert texts(tmp_path) == CONTENT | more


def test_a_renaming_that_cannot_write_one_file_changes_none(studio, tmp_path, monkeypatch):
    def write_whole(path, data):
        if path.name == "naps.yaml":
            raise AnimaError("Cannot write")
        path.write_bytes(data)

    monkeypatch.setattr(files_module, "write_whole", write_whole)
    with pytest.raises(AnimaError, match="Cannot write"):
        keeping.rename(studio, "personas/wanda.yaml", "", "x")
    assert texts(tmp_path) == CONTENT and keeping.history(studio) == []


def test_renaming_keeps_notepads_encoding_and_says_what_characters_have_stored(studio, tmp_path):
    def from_notepad(text):
        return codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le")

    (path := tmp_path / "scenarios/naps.yaml").write_bytes(from_notepad(text := CONTENT["scenarios/naps.yaml"]))
    assert "`cooldown`" in keeping.plan_renaming(studio, "professions/idler.yaml", "nap", "kip")["notes"][0]
    keeping.rename(studio, "professions/idler.yaml", "nap", "kip")
    assert path.read_bytes() == from_notepad(text.replace("nap", "kip"))


def test_the_history_is_bounded_passes_over_damage_and_is_no_content(studio, tmp_path, monkeypatch):
    monkeypatch.setattr(history, "_MOST_CHANGES", 3)
    file = "personas/otto.yaml"
    for number in range(5):
        studio.files.save(file, f"{CONTENT[file]}# {number}\n", studio.files.read(file)["stamp"])
    (tmp_path / ".anima/history/4.json").write_text("{")
    assert [each["id"] for each in keeping.history(studio)] == [5, 3]
    keeping.bring_back(studio, 3, file, as_before=True)
    assert studio.files.read(file)["text"].endswith("# 1\n")
    assert studio.checker.analysis(fresh=True).mistakes == []


def test_a_stored_history_and_draft_of_version_1_open(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "formats/1/studio", tmp_path / ".anima")
    studio = opened(tmp_path)
    assert [each["what"] for each in keeping.history(studio)] == ["Deleted personas/tom.yaml"]
    keeping.undo(studio, 1)
    found = keeping.open_file(studio, "personas/tom.yaml")
    assert (found["saved"]["text"], found["draft"].text) == ("name: Tom\n", "name: Old Tom\n")


@pytest.mark.parametrize(
    ("file", "text", "blocked"),
    [
        ("procedures/doze.yaml", "steps: [", {"wanda", "folk"}),
        ("procedures/mine_ore.yaml", "takes: {depth: number}\nsteps: [wait 1s]", {"grimm"}),
        ("locations/den.yaml", "at: here", {"wanda", "folk"}),
        ("professions/miner.yaml", "rules: {a: {priority: 1, do: nothing_known}}", {"grimm"}),
        (
            "professions/other.yaml",
            "rules: {nap: {priority: 1, do: give_up_the_ground}}",
            {"otto"},
        ),
        ("game/new.yaml", "items:\n  half_made: {weight: heavy}\n", set()),
        ("game/new.yaml", "items:\n  large_iron_ore: {weight: heavy}\n", {"wanda", "folk", "grimm", "otto"}),
    ],
)
def test_a_mistake_stops_only_those_who_depend_on_its_file(studio, tmp_path, file, text, blocked):
    write(tmp_path, {file: text})
    assert {each["file"] for each in studio.checker.lint()} == {file}
    for name in ("wanda", "folk", "grimm", "otto"):
        if name in blocked:
            with pytest.raises(AnimaError, match=f"^Mend {file} first"):
                studio.checker.plan(name)
        else:
            plan = studio.checker.plan(name)
            assert name in {*plan.personas, *plan.populations}


def test_a_scenario_is_held_up_only_by_what_it_needs(studio, tmp_path):
    write(tmp_path, {"procedures/doze.yaml": "steps: ["})
    assert studio.checker.with_scenario("otto_naps")[1].persona == "otto"
    with pytest.raises(AnimaError, match=r"^Mend procedures/doze\.yaml first"):
        studio.checker.with_scenario("naps")


def test_ones_own_people_follow_a_renamed_copy_of_a_bundled_job(studio, tmp_path):
    copy = studio.files.read("<bundled>/professions/miner.yaml")["text"]
    write(tmp_path, {"professions/miner.yaml": copy, "personas/dig.yaml": "name: Dig\nprofession: miner\n"})
    assert keeping.users(studio, "professions/miner.yaml") == {"files": [], "has_twin": True}
    keeping.rename(studio, "professions/miner.yaml", "", "digger")
    personas = studio.checker.plan().personas
    assert (personas["dig"].profession, personas["grimm"].profession) == ("digger", "miner")


def test_the_pickers_know_of_a_place_that_was_made_while_another_file_had_a_mistake(studio, tmp_path):
    write(tmp_path, {"personas/otto.yaml": "name: [", "locations/nook.yaml": "at: [2510, 560]\n"})
    assert "nook" in {each["id"] for each in studio.checker.places()}


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("personas/wanda.yaml", "idler", "idlr"),
        ("personas/wanda.yaml", "home", "hoem"),
        ("procedures/laze.yaml", "doze", "dooze"),
        ("professions/idler.yaml", "distance(", "distanse("),
        ("professions/idler.yaml", '"since(nap)', '"since(napp)'),
        ("professions/idler.yaml", "me.gold", "me.glod"),
        ("professions/idler.yaml", "pack.shovel", "pack.shovle"),
    ],
)
def test_a_misspelt_name_comes_with_its_fix(studio, file, right, wrong):
    text = CONTENT[file].replace("9m, do: rest", "9m && me.gold > pack.shovel, do: rest")
    (found,) = studio.checker.lint(file, text.replace(right, wrong))
    assert found["fix"]["text"] == text


@pytest.mark.parametrize("given", [{"line": "x"}, {"spot": "inn", "line": "x"}, None])
def test_new_values_for_a_rule_keep_the_comments_among_the_old(given):
    text = "rule:\n  do: a\n  with:  # one\n    # two\n    spot: bank  # three\n  priority: 1\n"
    after = edited(text, "rewrite", ["rule"], {"do": "b", "priority": 1} | ({"with": given} if given else {}))
    assert all(after.count(f"# {each}") == 1 for each in ("one", "two", "three")) and "bank" not in after


def test_one_is_not_true():
    assert rewritten("a: 1\nb: [false]\nc: 2.0\n", {"a": True, "b": [0], "c": 2}) == "a: true\nb: [0]\nc: 2.0\n"


def test_a_scene_and_its_cast_can_be_renamed_with_the_rules_that_come_of_them(studio, tmp_path):
    scene = 'cast: [{0}, otto]\nat: den\nsteps:\n  - {0}: say "I am wanda."\n  - Otto: go to {0}\n'
    test = "persona: {0}\nlasts: 1m\nexpect:\n  at_end: ran(scene_{1}) == ran(scene_{1}_{0})\n"
    write(tmp_path, {"scenes/tale.yaml": scene.format("wanda"), "scenarios/it.yaml": test.format("wanda", "tale")})
    keeping.rename(studio, "scenes/tale.yaml", "", "yarn")
    keeping.rename(studio, "personas/wanda.yaml", "", "wendy")
    after = texts(tmp_path)
    assert (after["scenes/yarn.yaml"], after["scenarios/it.yaml"]) == (
        scene.format("wendy"),
        test.format("wendy", "yarn"),
    )
