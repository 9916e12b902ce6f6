import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution
from pathlib import Path

import jsonschema
import pytest
import yaml

from anima.authoring import scaffold
from support import ROOT, anima, need, write

SLIPS = "# café\r\nrules:\r\n  nap:   # keep me\r\n    Priority: 4\r\n"
SLIPS += "    cooldown: 1h\r\n    when: not me.dead and pack.ore = 0\r\n    do: rest"
REPAIRED = SLIPS.replace("Priority", "priority").replace("not me.dead and pack.ore = 0", '"!me.dead && pack.ore == 0"')
TWO = {
    "personas/ann.yaml": "name: Ann\nprofession: miner\nname: Bo",
    "personas/b, 광:.yaml" if os.name != "nt" else "personas/b.yaml": "name: 광부 %\nprofession: minor",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_fix_changes_only_the_slips_and_diff_changes_nothing(tmp_path, encoding):
    file = write(tmp_path, {"rules/survival.yaml": SLIPS.encode(encoding)}) / "rules/survival.yaml"
    diff = anima("lint", tmp_path, "--diff")
    assert (
        diff.returncode == 1
        and '+    when: "!me.dead && pack.ore == 0"' in diff.stdout
        and file.read_bytes() == SLIPS.encode(encoding)
    )
    assert anima("lint", tmp_path, "--fix").returncode == 0 and file.read_bytes() == REPAIRED.encode(encoding)
    assert list(file.parent.iterdir()) == [file]


def test_fix_leaves_what_it_could_get_wrong(tmp_path):
    text = b"rules:\n  nap: {priority: 4, when: not me.gold > 5, do: rset}\n"
    assert anima("lint", write(tmp_path, {"rules/survival.yaml": text}), "--fix").returncode == 1
    assert (tmp_path / "rules/survival.yaml").read_bytes() == text


def test_text_shows_the_line_and_both_places_of_a_repeated_key(tmp_path):
    write(tmp_path / "content", TWO)
    assert anima("lint", "content/personas/ann.yaml", cwd=tmp_path).stdout.splitlines() == [
        "error[repeated-key]: `name` is already set on line 1.",
        " --> content/personas/ann.yaml:3:1",
        "3 | name: Bo",
        "  | ^^^^",
        " --> content/personas/ann.yaml:1:1",
        "1 | name: Ann",
        "  | ----",
        "  = help: Remove or rename one of the two.",
        "  = more: anima explain repeated-key",
        "",
        "Found 1 error.",
    ]
    assert "only one value" in anima("explain", "repeated-key").stdout


def test_warnings_fail_only_under_strict(tmp_path):
    write(tmp_path, {"personas/ann.yaml": "name: Ann\nprofession: miner\nactivities: {mining: 50%}"})
    assert [anima("lint", tmp_path, *flags).returncode for flags in ([], ["--strict"])] == [0, 1]


@pytest.mark.skipif(os.name == "nt", reason="has a colon in a file's name")
def test_github_annotations_escape_what_would_end_them(tmp_path):
    lines = anima("lint", "--format", "github", cwd=write(tmp_path / "content", TWO).parent).stdout.splitlines()
    assert len(lines) == 2 and lines[1].startswith("::error file=content/personas/b%2C 광%3A.yaml,line=2,col=13,")


def test_sarif_validates_against_its_schema(tmp_path):
    need(os.environ.get("ANIMA_SARIF_SCHEMA"), "the SARIF 2.1.0 schema, in the file that ANIMA_SARIF_SCHEMA names")
    log = json.loads(anima("lint", write(tmp_path, TWO), "--format", "sarif").stdout)
    jsonschema.validate(log, json.loads(Path(os.environ["ANIMA_SARIF_SCHEMA"]).read_bytes()))
    assert [result["ruleId"] for result in log["runs"][0]["results"]] == ["repeated-key", "unknown-name"]


def test_watch_lints_again_after_a_save(tmp_path):
    write(tmp_path, {"personas/ann.yaml": "name: Ann\nprofession: miner"})
    with subprocess.Popen(
        [sys.executable, "-m", "anima", "lint", tmp_path, "--watch"], stdout=subprocess.PIPE, text=True
    ) as watch:
        try:
            assert watch.stdout.readline() == "No mistakes found.\n"
            write(tmp_path, {".new": "name: Ann\nprofession: minor"})
            (tmp_path / ".new").replace(tmp_path / "personas/ann.yaml")
            assert "minor" in watch.stdout.readline()
        finally:
            watch.terminate()


def test_init_makes_a_working_repository_and_new_files_lint_clean(tmp_path):
    write(tmp_path, {"README.md": "mine"})
    assert anima("init", tmp_path).returncode == 0 and (tmp_path / "README.md").read_text() == "mine"
    assert anima("simulate", "wanda", "--hours", 1, "--strict", cwd=tmp_path).returncode == 0
    for kind in ("persona", "profession", "procedure", "rules", "location", "game"):
        assert anima("new", kind, f"new_{kind}", cwd=tmp_path).returncode == 0
    assert anima("lint", tmp_path, "--strict").stdout == "No mistakes found.\n"
    assert all(
        (tmp_path / schema).exists()
        for schema in json.loads((tmp_path / ".vscode/settings.json").read_text())["yaml.schemas"]
    )
    assert [anima("new", "persona", name, cwd=tmp_path).returncode for name in ("Wanda", "grimm", "../x", "con")] == [
        2
    ] * 4


def test_the_workflows_pass_actionlint(tmp_path):
    need(shutil.which("actionlint"), "actionlint")
    anima("init", tmp_path / "plain")
    anima("init", tmp_path / "sourced", "--source", "git+https://example.org/anima")
    workflows = [*tmp_path.rglob("workflows/*.yml"), *(ROOT / ".github/workflows").iterdir()]
    result = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert (result.returncode, result.stdout, len(workflows)) == (0, "", 5)


def test_the_workflow_needs_nothing_that_a_fork_is_denied(tmp_path):
    anima("init", tmp_path, "--source", "git+https://example.org/anima")
    text = (tmp_path / scaffold.WORKFLOW).read_text()
    (install,) = (step for step in yaml.safe_load(text)["jobs"]["lint"]["steps"] if "pip " in step.get("run", ""))
    assert install["env"] == {"ANIMA_SOURCE": "git+https://example.org/anima"}
    assert "vars." not in text and "secrets." not in text


@pytest.mark.parametrize(
    ("remote", "source"),
    [("https://example.org/anima", "git+https://example.org/anima@{}"), ("https://me:sesame@example.org/anima", "")],
)
def test_an_anima_installed_from_a_clone_knows_its_public_address(tmp_path, monkeypatch, remote, source):
    def git(*words):
        command = ["git", "-C", clone, "-c", "user.name=A", "-c", "user.email=a@example.org", *words]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    need(shutil.which("git"), "git")
    (clone := tmp_path / "my clone").mkdir()
    git("init")
    git("remote", "add", "origin", remote)
    git("commit", "--allow-empty", "-m", "Published")
    git("update-ref", "refs/remotes/origin/HEAD", "HEAD")
    git("commit", "--allow-empty", "-m", "Not pushed")
    write(tmp_path, {"direct_url.json": json.dumps({"url": clone.as_uri(), "dir_info": {}})})
    monkeypatch.setattr(scaffold, "distribution", lambda name: PathDistribution(tmp_path))
    assert scaffold.installed_from() == source.format(git("rev-parse", "HEAD^"))


def test_lint_from_deep_inside_a_content_folder_gives_no_false_all_clear(tmp_path):
    write(tmp_path / "content", {"personas/ann.yaml": "name: Ann\nprofession: miner\nhome: nowhere"})
    result = anima("lint", cwd=tmp_path / "content/personas")
    assert result.returncode == 2 and f"Open the terminal in {tmp_path}" in result.stderr
