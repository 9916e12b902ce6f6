import os

import pytest

from anima_engine.base.diagnostics import ContentError
from anima_engine.compiler import compile_folder
from support import ROOT, bundled_facts, grimm_with, mistakes, plan_of, tester, write, written_plan


def places(files):
    return [(each.span.file.split("/")[-1], *each.span[1:], each.code) for each in mistakes(files)]


def test_all_mistakes_of_a_folder_come_in_one_run_and_none_twice():
    files = {
        "personas/bob.yaml": "name: Bob\nprofesion: miner\nradius: far\ngear: [shovle]",
        "personas/eve.yaml": "name: Eve\nprofession: cook\nparams: {speed: 1}",
        "professions/cook.yaml": """
            uses: [survival]
            rules:
              a: {priorty: 1, when: me.wieght > 1, do: rest}
              b: {priority: 1, do: nothing, cooldown: 5}
            """,
        "procedures/bad.yaml": """
            steps:
              - fnd the nearest rock as spot
              - use digging_tool on spot
              - wait 5
              - go to minoc_bnak
              - wait for:
                  dug_oar: succeed and suggest mine_oar
            """,
        "locations/broken.yaml": "at: [1, 2",
    }
    assert places(files) == [
        ("broken.yaml", 1, 5, "bad-yaml"),
        ("bob.yaml", 2, 1, "unknown-key"),
        ("bob.yaml", 3, 9, "bad-value"),
        ("bob.yaml", 4, 8, "unknown-name"),
        ("eve.yaml", 3, 10, "unknown-name"),
        ("bad.yaml", 2, 5, "unknown-verb"),
        ("bad.yaml", 4, 10, "bad-value"),
        ("bad.yaml", 5, 11, "unknown-name"),
        ("bad.yaml", 7, 7, "unknown-name"),
        ("bad.yaml", 7, 36, "unknown-name"),
        ("cook.yaml", 3, 7, "unknown-key"),
        ("cook.yaml", 3, 28, "unknown-name"),
        ("cook.yaml", 4, 24, "unknown-name"),
        ("cook.yaml", 4, 43, "bad-value"),
    ]
    assert {"Did you mean `shovel`?", "Did you mean `find`?", "Did you mean `weight`?"} <= {
        each.help for each in mistakes(files)
    }


@pytest.mark.parametrize(
    ("files", "code"),
    [
        (tester("flee: {priority: 1, do: rest}", head="uses: [survival]"), "repeated-name"),
        (tester("flea: off", head="uses: [survival]"), "unknown-name"),
        (tester("a: {priority: 1}"), "missing-key"),
        (tester("a: {priority: 1, do: craft}"), "wrong-arguments"),
        (tester("a: {priority: 1, do: craft, with: {recipe: 3}}"), "wrong-type"),
        (tester("a: {priority: 1, when: params.smelt_above > 0, do: rest}"), "undeclared"),
        (tester("a: {priority: 1, meanwhile: true, do: smelt_ore}"), "moves-meanwhile"),
        (tester("a: {priority: 1, do: p}", p=["do q"], q=["do p"]), "circular-call"),
        (tester("a: {priority: 1, do: p}", p=["suggest craft"]), "wrong-arguments"),
        (tester("a: {priority: 1, do: p}", p=[{"else": ["miss"]}]), "bad-step"),
        (tester("a: {priority: 1, do: p}", p=["if true"]), "bad-step"),
        (tester("a: {priority: 1, do: p}", p=["say hello"]), "bad-step"),
        (tester("a: {priority: 1, do: p}", p=["find the nearest rock as me"]), "repeated-name"),
        (tester("a: {priority: 1, do: p}", p=[{"if true": "find the nearest rock as r"}, "go to r"]), "unknown-name"),
        (tester("a: {priority: 1, do: p}", p=["remember 1 as nothing"]), "unknown-name"),
        (tester("a: {priority: 1, do: p}", p="steps:\n  - wait 5s\n    - wait 5s"), "bad-step"),
        (grimm_with(("85%", "plenty")), "wrong-type"),
        (grimm_with(("mining: 60%", "mining: 60")), "bad-value"),
        ({"personas/a/x.yaml": "name: X\nprofession: miner", "personas/b/x.yaml": ""}, "repeated-name"),
        ({"persona/x.yaml": "name: X"}, "wrong-folder"),
        ({"personas/x.yaml": "- a list"}, "bad-value"),
        ({"personas/x.yaml": b"#" * (4 * 1024 * 1024 + 1)}, "past-limit"),
        ({"game/a.yaml": "pacing: {between_actions: 100ms}"}, "bad-value"),
        ({"game/a.yaml": "labels: {x: 1}", "game/b.yaml": "labels: {x: 2}"}, "repeated-name"),
        ({"game/a.yaml": "recipes: {dagger: {makes: weapon}}"}, "wrong-type"),
        ({"locations/x.yaml": "at: [1, 1]\nsketch: [{ground: wall, area: [0, 0, 4000, 4000]}]"}, "past-limit"),
        ({"anima.yaml": "format: 3"}, "bad-value"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_mistake_gives_one_message(files, code):
    (found,) = mistakes(files)
    assert found.code == code and found.help and not found.span.file.startswith("<")


@pytest.mark.parametrize("town", ["Vesper", "vesper"])
def test_a_town_given_as_a_location_gets_the_places_in_it(town):
    [mistake] = mistakes({"personas/bob.yaml": f"name: Bob\nprofession: miner\nhome: {town}"})
    assert mistake.help.startswith("That is a town.") and "vesper_bank, " in mistake.help
    assert "minoc" not in mistake.help


def test_a_folder_keeps_only_its_differences():
    plan = written_plan(
        {
            "game/prices.yaml": "vendors: {tinker: {sells: {shovel: {price: 30}, pickaxe: off}}}",
            "rules/survival.yaml": "rules: {flee: off, heal: {priority: 0, replaces: true, when: me.hits<9, do: rest}}",
        }
    )
    sells = plan["game"]["vendors"]["tinker"]["sells"]
    assert sells["shovel"] == {"price": 30, "stock": 20, "commodity": False}
    assert "pickaxe" not in sells and sells["tongs"]["price"] == 13
    rules = {rule["name"]: rule for rule in plan["professions"]["miner"]["rules"]}
    assert "flee" not in rules and rules["heal"]["when"]["cel"] == "double(me.hits) < 9.0"


def test_params_resolve_rules_then_profession_then_persona():
    head = "uses: [survival, errands]\nparams: {danger_below: 40%, healed_at: 80%}"
    params = written_plan(tester("a: {priority: 9, do: rest}", "params: {healed_at: 0.9}", head))["personas"]["tester"][
        "params"
    ]
    assert (params["pocket_money"], params["danger_below"], params["healed_at"]) == (300, 0.4, 0.9)


def test_spelling_and_comments_leave_the_digest_alone_and_meaning_does_not():
    same = written_plan(grimm_with(("85%", "0.85"), ("60%", "0.6"), ("name:", "# a comment\n\nabout: A note\nname:")))
    assert same["digest"] == written_plan()["digest"] != written_plan(grimm_with(("85%", "84%")))["digest"]


def test_equal_content_gives_equal_bytes_wherever_it_lies(tmp_path, monkeypatch):
    files = {path.relative_to(ROOT / "content"): path.read_bytes() for path in (ROOT / "content").rglob("*.*")}
    monkeypatch.setenv("ANIMA_CACHE_DIR", str(tmp_path / "cache"))
    copy = write(tmp_path / "copy", {name: data.replace(b"\n", b"\r\n") for name, data in reversed(files.items())})
    assert compile_folder(copy) == compile_folder(ROOT / "content")


def test_hidden_files_are_ignored_and_ids_may_hold_any_letters():
    files = tester("a: {priority: 1, do: p}", p=["go to 광산"])
    plan = written_plan(
        {**files, "locations/광산.yaml": "at: [2500, 560]", "personas/.draft.yaml": "{", ".git/x.yaml": "{"}
    )
    assert plan["procedures"]["p"]["steps"][0]["slots"]["where"]["tree"] == ["id", "place", "광산"]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_nothing_outside_the_folder_is_read(tmp_path):
    secret = write(tmp_path, {"secret.yaml": "hunter2: 1"}) / "secret.yaml"
    (tmp_path / "content/personas").mkdir(parents=True)
    (tmp_path / "content/personas/x.yaml").symlink_to(secret)
    (tmp_path / "content/rules").symlink_to(tmp_path)
    with pytest.raises(ContentError) as caught:
        compile_folder(tmp_path / "content")
    assert [each.code for each in caught.value.diagnostics] == ["link", "link"]


def test_too_many_files_is_an_error_that_names_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("anima_engine.base.limits.FILES", 99)
    with pytest.raises(ContentError, match="limit of 99 files"):
        compile_folder(write(tmp_path, {f"locations/p{n}.yaml": "at: [1, 1]" for n in range(100)}))


@pytest.mark.parametrize("format", [1, 2])
def test_content_that_stands_alone_and_names_no_pastimes_had_some_only_in_the_first_format(format):
    files = {**bundled_facts(), "anima.yaml": f"format: {format}\nextends: nothing"}
    files |= {
        "professions/idler.yaml": "rules: {idle: {priority: 9, do: nap}}",
        "procedures/nap.yaml": "steps: [wait 1s]",
    }
    assert ("resting" in plan_of(files).professions["idler"].pastimes) == (format == 1)
