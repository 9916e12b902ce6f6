import re

import pytest

from anima_studio import bundle
from anima_studio.calls import calls_of
from studio_support import built_page


def test_the_libraries_licences_travel_with_the_page():
    licences = (built_page() / "assets/licences.md").read_text(encoding="utf-8")
    for library in ("@vue/runtime-core", "@codemirror/view", "leaflet"):
        assert "Copyright" in licences.partition(f"## {library} ")[2].partition("\n## ")[0]


def test_an_installation_without_the_page_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "BUILT", tmp_path / "built_page")
    monkeypatch.setattr(bundle, "SOURCES", tmp_path / "page")
    with pytest.raises(bundle.NotBuilt, match="install Anima again"):
        bundle.built()


def test_the_page_declares_each_call_that_python_answers_and_no_other():
    declared = "".join(file.read_text(encoding="utf-8") for file in (bundle.SOURCES / "src/calls").glob("*.ts"))
    assert set(re.findall(r"(?m)^    (\w+)\(", declared)) == set(calls_of(None))
