import json
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator
from msgspec import inspect

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.structs import from_json
from anima_engine.compiler import compile_folder
from anima_engine.game.model import GameFacts
from anima_engine.plan.format import canonical, encode, seal
from anima_engine.plan.people import PersonaSheet, PopulationSheet
from anima_engine.plan.places import Location
from anima_engine.plan.schemas import schema
from anima_engine.plan_loader import read_plan
from support import CONTENT, ROOT, write, written_plan

SCHEMAS = sorted((ROOT / "schemas").glob("*.json"))


def load(tmp_path, data):
    return read_plan(write(tmp_path, {"plan.json": data}) / "plan.json")


def test_a_plan_reads_back_whole(tmp_path):
    assert encode(load(tmp_path, canonical(written_plan()))) == canonical(written_plan())


def _compare(shape, part, where):
    """Walks a type beside its schema."""
    if isinstance(shape, inspect.UnionType):
        for each in shape.types:
            _compare(each, part, where)
    elif isinstance(shape, inspect.ListType) and "items" in part:
        _compare(shape.item_type, part["items"], where)
    elif isinstance(shape, inspect.DictType) and isinstance(part.get("additionalProperties"), dict):
        _compare(shape.value_type, part["additionalProperties"], where)
    elif isinstance(shape, inspect.StructType):
        fields = {field.encode_name: field for field in shape.fields if field.name != "id"}
        assert fields.keys() == part["properties"].keys() - {"about"}, where
        for key, field in fields.items():
            inner = part["properties"][key]
            is_always_there = key in part.get("required", ()) or "default" in inner
            assert field.required == is_always_there or where == "game", f"{where}.{key}"
            _compare(field.type, inner, f"{where}.{key}")


@pytest.mark.parametrize(
    ("kind", "shape"),
    [("game", GameFacts), ("location", Location), ("persona", PersonaSheet), ("population", PopulationSheet)],
)
def test_each_type_has_the_keys_of_its_schema(kind, shape):
    _compare(inspect.type_info(shape), schema(kind), kind)


@pytest.mark.parametrize(
    ("key", "complaint"), [("sight", "missing required field `sight`"), ("sihgt", "unknown field")]
)
def test_a_game_fact_that_drifts_from_its_type_is_an_error(key, complaint):
    facts = written_plan()["game"]
    if facts["server"].pop(key, None) is None:
        facts["server"][key] = 18
    with pytest.raises(ValueError, match=complaint):
        from_json(facts, GameFacts)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: data[:500], "only part of one"),
        (lambda data: b"[]", "not a plan"),
        (lambda data: data.replace(b'"version":7', b'"version":8'), "version 8"),
        (lambda data: data.replace(b'"price":12', b'"price":1'), "changed since"),
    ],
)
def test_a_spoilt_file_is_refused(tmp_path, spoil, complaint):
    with pytest.raises(AnimaError, match=complaint):
        load(tmp_path, spoil(canonical(written_plan())))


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
    plan = written_plan()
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
    cached = tmp_path / "cache/compiled.sqlite"
    cached.write_bytes(cached.read_bytes()[:-40_000])
    with pytest.warns(ResourceWarning, match="A cache failed"):
        assert compile_folder(folder) == first
    assert json.loads(compile_folder(write(folder, {"locations/x.yaml": "at: [1, 2]"})))["locations"]["x"]["at"] == [
        1,
        2,
    ]


def undescribed(part):
    if isinstance(part, dict):
        if isinstance(part.get("properties"), dict):
            yield from (name for name, field in part["properties"].items() if not field.get("description"))
        for key, each in part.items():
            for inner in each.values() if key == "properties" else [each]:  # a field can have that name too
                yield from undescribed(inner)


@pytest.mark.parametrize("path", SCHEMAS, ids=lambda path: path.stem)
def test_schemas_are_valid_and_describe_every_field(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    assert list(undescribed(schema)) == []
