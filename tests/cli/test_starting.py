"""What a command loads before it starts its work, and what an installation has ready for it."""

import json
import os
import re
import shutil
import subprocess
import sys

from support import ROOT, anima, write

COMPILING = {"celpy", "jsonschema", "lark", "yaml", "anima_engine.compiler.pipeline"}
FOR_OTHER_COMMANDS = {
    *("PIL", "alembic", "asyncio", "httpx", "numpy", "plotly", "pydantic", "pygls", "rich", "scipy", "sqlalchemy"),
    *("anima.commands.run", "anima_runtime.wire.decoders", "anima_studio"),
}
GRIMM = "simulate", "grimm", "--minutes", 10, "--json"


def loading(*arguments, cwd, **environment):
    """What a command prints, and the modules that it loads."""
    result = anima(*arguments, cwd=cwd, PYTHONVERBOSE="1", **environment)
    assert result.returncode == 0, result.stdout
    loaded = set(re.findall(r"(?m)^import '([\w.]+)'", result.stderr))
    assert f"anima.commands.{arguments[0]}" in loaded
    return result.stdout, loaded


def test_a_simulation_loads_no_compiler_and_nothing_for_other_commands(tmp_path):
    anima(*GRIMM, cwd=tmp_path)
    assert loading(*GRIMM, cwd=tmp_path)[1] & (COMPILING | FOR_OTHER_COMMANDS | {"anima_lint"}) == set()


def test_lint_loads_nothing_for_other_commands_and_no_compiler_if_nothing_has_changed(tmp_path):
    write(tmp_path, {"content/personas/dirk.yaml": "name: Dirk\nprofession: miner\nhome: minoc_bank"})
    assert loading("lint", cwd=tmp_path)[1] & (FOR_OTHER_COMMANDS | {"anima_simulator"}) == set()
    assert loading("lint", cwd=tmp_path)[1] & (COMPILING | {"anima_engine.agent"}) == set()


def test_what_is_prepared_serves_a_copy_elsewhere_and_changes_no_run(tmp_path):
    installed = tmp_path / "installed"
    for package in ROOT.glob("*/anima*/__init__.py"):
        shutil.copytree(package.parent, installed / package.parent.name)
    for data in ("content", "schemas"):
        shutil.copytree(ROOT / data, installed / "anima_engine/bundled" / data, copy_function=shutil.copyfile)
    prepared = installed / "anima_engine/bundled/prepared"
    subprocess.run([sys.executable, ROOT / "prepare.py", prepared], check=True)
    first = {"PYTHONPATH": str(installed), "ANIMA_CACHE_DIR": str(tmp_path / "cache"), "ANIMA_PREPARED_DIR": ""}

    printed, loaded = loading(*GRIMM, cwd=tmp_path, **first)
    assert loaded & (COMPILING | {"numpy"}) == set()  # so it neither compiled nor prepared a map
    assert json.loads(printed) == json.loads(anima(*GRIMM, cwd=tmp_path).stdout)
    printed, loaded = loading("lint", cwd=tmp_path, **first)
    assert printed == "No mistakes found.\n" and loaded & {"celpy", "numpy"} == set()

    # An edit that keeps the file's size and date must not be missed.
    persona = installed / "anima_engine/bundled/content/personas/grimm.yaml"
    before = persona.stat()
    persona.write_bytes(persona.read_bytes().replace(b"name: Grimm", b"name: Grumm"))
    os.utime(persona, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert json.loads(anima(*GRIMM, cwd=tmp_path, **first).stdout)["characters"][0]["name"] == "Grumm"
