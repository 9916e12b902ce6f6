import ast
import re

import pytest

from support import ROOT, written_plan

PACKAGES = ("cli", "engine", "lint", "runtime", "simulator", "studio")
SOURCES = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))


def words_in(path):
    """Every whole text and number, and each word of a text or a name, outside the docstrings."""
    tree = ast.parse(path.read_bytes())
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str | int) and id(node) not in docstrings:
            yield "whole", node.value
            yield from (("part", word) for word in re.findall(r"\w+", str(node.value).lower()))
        elif name := getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", None):
            yield from (("part", word) for word in (name.lower(), *name.lower().split("_")))


def named_in(paths):
    plan = written_plan()
    game = plan["game"]
    towns = {each["town"].lower() for each in plan["locations"].values()} - {""}
    proper = {*plan["personas"], *plan["professions"], *plan["locations"], *towns} - {"anima"}  # the product's name too
    goods = {*game["items"], *game["recipes"], *game["vendors"], *game["creatures"]}
    numbers = {number for message in game["messages"].values() for number in message["numbers"]}
    # An item such as `log` is a plain word too, so it counts only as a whole text.
    banned = {"whole": proper | goods | numbers, "part": proper | {each for each in goods if "_" in each}}
    return [(path.name, word) for path in paths for how, word in words_in(path) if word in banned[how]]


def test_no_python_names_anything_from_the_content():
    assert named_in(SOURCES) == []


@pytest.mark.parametrize(
    "line", ['x = "grimm"', "def walk_to_yew(): ...", 'f("saw")', "x.iron_ingot", 'f"a {x} miner"']
)
def test_that_check_sees_a_name(tmp_path, line):
    (tmp_path / "planted.py").write_text(line)
    assert named_in([tmp_path / "planted.py"])


@pytest.mark.parametrize("banned", ["open", "print", "input", "hash", "id"])
def test_the_agent_calls_no_builtin_that_touches_the_outside_or_varies_between_runs(banned):
    calls = [
        path.name
        for path in (ROOT / "engine/anima_engine/agent").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == banned
    ]
    assert calls == []


def test_no_part_of_the_agent_imports_a_private_name():
    private = [
        (path.name, each.name)
        for path in (ROOT / "engine/anima_engine/agent").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        for each in node.names
        if each.name.startswith("_")
    ]
    assert private == []


def is_plainly_a_boolean(node):
    name = ast.unparse(node.func if isinstance(node, ast.Call) else node).rpartition(".")[2]
    is_negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return isinstance(node, ast.Compare) or is_negation or re.fullmatch(r"bool|any|all|_?(is|has|may)_\w+", name)


def is_squeezed(node):
    """Three assignments on a line, or a multiplication in place of an `if`. Taking one value apart is neither."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        return is_plainly_a_boolean(node.left) or is_plainly_a_boolean(node.right)
    if not isinstance(node, ast.Assign):
        return False
    is_side_by_side = isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple)
    values = node.value.elts if is_side_by_side else node.targets
    return len(values) > 2 and not any(isinstance(each, ast.Starred) for each in values)


def test_no_line_has_three_assignments_or_multiplies_by_a_boolean():
    nodes = ((path, node) for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes())))
    assert [f"{path.relative_to(ROOT)}:{node.lineno}" for path, node in nodes if is_squeezed(node)] == []


def test_that_check_tells_squeezed_lines_from_plain_ones():
    squeezed = ["a, b, c = 1, 2, 3", "a = b = c = 0", "x = 's' * (n > 1)", "x = n * me.is_dead", "x = [a] * bool(b)"]
    plain = ["a, b = 1, 2", "x, y, z = position", "corner = 1, 2, 3", "x = ' ' * indent"]
    assert [line for line in squeezed + plain if any(map(is_squeezed, ast.walk(ast.parse(line))))] == squeezed
