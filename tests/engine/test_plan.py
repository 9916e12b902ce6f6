import json
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

from anima_engine.base.diagnostics import AnimaError
from anima_engine.compiler import compile_folder
from anima_engine.plan.format import canonical, seal
from anima_engine.plan_loader import read_plan
from support import CONTENT, ROOT, plan_of, write

SCHEMAS = sorted((ROOT / "schemas").glob("*.json"))


def load(tmp_path, data):
    return read_plan(write(tmp_path, {"plan.json": data}) / "plan.json")


def test_a_plan_reads_back_whole(tmp_path):
    assert load(tmp_path, canonical(plan_of())) == plan_of()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: data[:500], "only part of one"),
        (lambda data: b"[]", "not a plan"),
        (lambda data: data.replace(b'"version":1', b'"version":2'), "version 2"),
        (lambda data: data.replace(b'"price":12', b'"price":1'), "changed since"),
    ],
)
def test_a_spoilt_file_is_refused(tmp_path, spoil, complaint):
    with pytest.raises(AnimaError, match=complaint):
        load(tmp_path, spoil(canonical(plan_of())))


@pytest.mark.parametrize(
    "forge",
    [
        lambda plan: plan["procedures"]["mine_ore"]["needs"].update(tree=["fact", "me.__class__"], cel="me.__class__"),
        lambda plan: plan["procedures"]["mine_ore"]["needs"].update(tree=["call", "eval"], cel="eval()"),
        lambda plan: plan["procedures"]["mine_ore"]["needs"].update(cel="true"),
        lambda plan: plan["procedures"]["rest"]["steps"][0].update(verb="teleport"),
        lambda plan: plan["procedures"].pop("rest") and plan["procedures"].pop("craft"),
        lambda plan: plan["personas"]["grimm"].update(home="atlantis"),
        lambda plan: plan["game"]["pacing"].update(between_actions="1ms"),
        lambda plan: plan["game"].pop("server"),
    ],
)
def test_a_forged_plan_is_refused_even_with_a_matching_digest(tmp_path, forge):
    plan = plan_of()
    forge(plan)
    with pytest.raises(AnimaError, match="damaged"):
        load(tmp_path, seal(plan))


def test_a_cached_run_imports_no_parser():
    compile_folder(CONTENT)
    script = (
        "import sys, anima; anima.simulate(anima.compile_content(), 'grimm', hours=0.01);"
        "print([name for name in ('yaml', 'lark', 'celpy', 'jsonschema') if name in sys.modules])"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_the_cache_follows_edits_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("ANIMA_CACHE_DIR", str(tmp_path / "cache"))
    folder = write(tmp_path / "content", {"locations/x.yaml": "at: [1, 1]"})
    first = compile_folder(folder)
    (cached,) = (tmp_path / "cache/plans").iterdir()
    cached.write_bytes(cached.read_bytes()[:-40])
    assert compile_folder(folder) == first
    assert json.loads(compile_folder(write(folder, {"locations/x.yaml": "at: [1, 2]"})))["locations"]["x"]["at"] == [
        1,
        2,
    ]


def undescribed(part):
    if isinstance(part, dict):
        if isinstance(part.get("properties"), dict):
            yield from (name for name, field in part["properties"].items() if not field.get("description"))
        for each in part.values():
            yield from undescribed(each)


@pytest.mark.parametrize("path", SCHEMAS, ids=lambda path: path.stem)
def test_schemas_are_valid_and_describe_every_field(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    assert list(undescribed(schema)) == []
