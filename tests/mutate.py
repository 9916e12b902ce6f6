"""python tests/mutate.py [PART ...]: makes small changes to the code, and counts those that the unit tests catch.

mutmut works on a copy in .mutation/. There, `mutmut results` lists the survivors and `mutmut show NAME` shows one.
"""

import ast
import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COPY = ROOT / ".mutation"
PARTS = {
    "planner": [
        "anima_engine.agent.core.planner.backoff",
        "anima_engine.agent.core.planner.choose",
        "anima_engine.agent.core.planner.planner",
        "anima_engine.agent.core.planner.rule_state",
        "anima_engine.agent.core.planner.activity_mix",
    ],
    "interpreter": [
        "anima_engine.agent.core.interpreter.interpreter",
        "anima_engine.agent.features.control_flow",
    ],
    "step-rule": ["anima_engine.terrain.movement"],
}
TESTS = ["activity_mix", "back_off", "deciding", "interpreter", "movement", "reaching"]
TARGET = 0.85


def undecorated(source):
    """mutmut passes over a decorated function, so each decorator becomes a call. A cache would hide a mutant."""
    module, body = ast.parse(source), []
    for node in module.body:
        body.append(node)
        if isinstance(node, ast.FunctionDef):
            decorators, node.decorator_list = map(ast.unparse, reversed(node.decorator_list)), []
            body += [ast.parse(f"{node.name} = {each}({node.name})") for each in decorators if each != "cache"]
    module.body = body
    return ast.unparse(module)


def make_copy(modules):
    """mutmut wants every package under src/."""
    shutil.rmtree(COPY, ignore_errors=True)
    for package in ROOT.glob("*/anima*/__init__.py"):
        shutil.copytree(package.parent, COPY / "src" / package.parent.name)
    for folder in ("content", "schemas", "tests"):
        shutil.copytree(ROOT / folder, COPY / folder)
    files = [f"src/{module.replace('.', '/')}.py" for module in modules]
    for file in files:
        (COPY / file).write_text(undecorated((COPY / file).read_bytes()), "utf-8")
    settings = {
        "source_paths": ["src"],
        "only_mutate": files,
        "also_copy": ["content", "schemas"],
        "pytest_add_cli_args": ["-n0", "--assert=plain", "--tb=no"],
        "pytest_add_cli_args_test_selection": [f"tests/engine/test_{name}.py" for name in TESTS],
        "timeout_constant": 3,
        "timeout_multiplier": 2,
        "use_git_change_detection": False,
    }
    table = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    (COPY / "pyproject.toml").write_text(f"{project}\n[tool.mutmut]\n{table}", "utf-8")


def report(part, results):
    """Prints a part's figure, and says whether it meets the target. A mutant that hangs the tests is caught."""
    verdicts = Counter(verdict for name, verdict in results if name.rpartition(".")[0] in PARTS[part])
    caught, total = verdicts["killed"] + verdicts["timeout"], verdicts.total()
    print(f"{part}: {caught}/{total} caught ({caught / total:.1%}), {verdicts['timeout']} of them by hanging")
    return caught / total >= TARGET


if __name__ == "__main__":
    parts = sys.argv[1:] or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"No part is called {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
    make_copy([module for part in parts for module in PARTS[part]])
    mutmut = [sys.executable, "-m", "mutmut"]
    if subprocess.call([*mutmut, "run", "--max-children", "1"], cwd=COPY):
        sys.exit("mutmut did not finish. The lines above say why.")
    lines = subprocess.check_output([*mutmut, "results", "--all", "true"], cwd=COPY, encoding="utf-8").splitlines()
    met = [report(part, [line.strip().split(": ") for line in lines]) for part in parts]
    sys.exit(0 if all(met) else 1)
