import re
import runpy
from functools import cache

import pytest

from doc_support import PAGES, examples
from support import HOUR, ROOT, Life, anima, plan_of, write


@cache
def reference():
    return runpy.run_path(str(ROOT / "docs/reference.py"))


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_a_pages_examples_compile_and_its_scenarios_pass(page, tmp_path):
    files = examples(page)
    scenarios = sum(name.startswith("scenarios/") for name in files)
    assert len(files) == scenarios or plan_of(files).digest != plan_of().digest
    if scenarios:
        assert f"{scenarios} passed, 0 failed" in anima("test", write(tmp_path, files)).stdout


def test_no_example_takes_the_place_of_a_bundled_persona():
    written = {name for page in PAGES for name in examples(page) if name.startswith("personas/")}
    assert written and not {name for name in written if (ROOT / "content" / name).exists()}


def test_the_first_character_lives_as_promised():
    life = Life(examples(ROOT / "docs/index.md"), "wanda").run(2 * HOUR)
    summary = life.summary()
    assert summary["activities"]["crying"]["actual"] == pytest.approx(0.7, abs=0.03) and summary["stuck_seconds"] == 0
    assert len(set(life.said())) == 2


@pytest.mark.soak
def test_the_tutorial_goes_as_it_says(tmp_path):
    page = ROOT / "docs/tutorial.md"
    first_try = re.search(r"# content/professions/fletcher.yaml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    write(tmp_path / "content", examples(page))
    write(tmp_path / "before", {**examples(page), "professions/fletcher.yaml": first_try[1]})
    assert "draining" in anima("simulate", "robin", "--content", "before", cwd=tmp_path).stdout
    assert 1 < float(anima("eval", "--persona", "robin", "return_on(bow)", cwd=tmp_path).stdout) < 2
    assert "Robin (robin): gain" in anima("diff", "before", "content", "--hours", 1, "--seeds", 3, cwd=tmp_path).stdout
    for command in (["lint"], ["test"], ["simulate", "robin"]):
        assert anima(*command, "--strict", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_reference_tables_are_current(page):
    text = page.read_text(encoding="utf-8")
    assert reference()["filled_in"](text) == text, "Run: python docs/reference.py"
    assert text.count("<!-- table:") == text.count("<!-- end of table -->")


def test_every_file_that_the_guide_for_contributors_cites_exists():
    folders = (each for each in ROOT.iterdir() if each.is_dir() and each.name not in (".git", ".venv"))
    known = "\n".join(f"/{path.as_posix()}/" for folder in folders for path in folder.rglob("*"))
    text = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    cited = re.findall(r"(?<=[` ])[\w./]+(?:\.(?:py|json|md|txt)|/)(?=[` \n])", text)
    missing = [each for each in cited if f"/{each.rstrip('/')}/" not in known and not (ROOT / each).exists()]
    assert len(cited) > 50 and missing == []
