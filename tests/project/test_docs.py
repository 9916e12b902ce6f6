import re

import pytest

from support import HOUR, ROOT, Life, anima, plan_of, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return dict(re.findall(r"```yaml\n# content/(\S+)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL))


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_a_pages_examples_compile_and_its_scenarios_pass(page, tmp_path):
    files = examples(page)
    scenarios = sum(name.startswith("scenarios/") for name in files)
    assert len(files) == scenarios or plan_of(files)["digest"] != plan_of()["digest"]
    if scenarios:
        assert f"{scenarios} passed, 0 failed" in anima("test", write(tmp_path, files)).stdout


def test_the_first_character_lives_as_promised():
    life = Life(examples(ROOT / "docs/index.md"), "wanda").run(2 * HOUR)
    summary = life.summary()
    assert summary["activities"]["crying"]["actual"] == pytest.approx(0.7, abs=0.03) and summary["stuck_seconds"] == 0
    assert len(set(life.said())) == 2
