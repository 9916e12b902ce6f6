import ast

import pytest

from support import ROOT, plan_of

PACKAGES = ("cli", "engine", "lint", "runtime", "simulator")
SOURCES = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))


def test_no_python_names_anything_from_the_content():
    plan = plan_of()
    game = plan["game"]
    ids = {
        *plan["personas"],
        *plan["professions"],
        *plan["locations"],
        *game["items"],
        *game["recipes"],
        *game["vendors"],
    }
    numbers = {number for message in game["messages"].values() for number in message["numbers"]}
    named = [
        (path.name, node.value)
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str | int) and node.value in ids | numbers
    ]
    assert named == []


@pytest.mark.parametrize("banned", ["open", "print", "input", "hash", "id"])
def test_the_agent_calls_no_builtin_that_touches_the_outside_or_varies_between_runs(banned):
    calls = [
        path.name
        for path in (ROOT / "engine/anima_engine/agent").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == banned
    ]
    assert calls == []
