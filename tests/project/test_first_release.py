"""Every command, flag, function, summary key and bundled id of the first release is still there."""

import gzip
import inspect
import json
import re

from typer.main import get_command

import anima as api
from anima.main import app
from anima_engine.compiler import compile_folder
from support import CONTENT, ROOT


def commands(command, path):
    yield f"cmd {path}"
    positional = [each for each in command.params if not each.opts[0].startswith("-")]
    yield from (f"arg {path} {number}" for number in range(len(positional)))
    yield from (f"flag {path} {flag}" for each in command.params for flag in (*each.opts, *each.secondary_opts))
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def functions():
    for name in api.__all__:
        yield f"api {name}"
        function = getattr(api, name)
        for number, each in enumerate(
            inspect.signature(function).parameters.values() if inspect.isfunction(function) else ()
        ):
            position = "" if each.kind == each.KEYWORD_ONLY else number
            yield f"api {name} {each.name} {each.kind} {each.default!r} {position}"


def keys(value, path):
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield f"key {path}.{key}"
        yield from keys(inner, f"{path}.{key}")
    for inner in value if isinstance(value, list) else ():
        yield from keys(inner, f"{path}[]")


def ids():
    plan = json.loads(compile_folder(CONTENT))
    tables = {**plan, **{f"game.{name}": table for name, table in plan["game"].items()}}
    return (f"id {name} {id}" for name, table in tables.items() if isinstance(table, dict) for id in table)


def test_nothing_that_it_offered_has_gone():
    offered = gzip.decompress((ROOT / "tests/formats/1/offered.txt.gz").read_bytes()).decode().splitlines()
    summary = api.simulate(api.compile_content(CONTENT), "grimm", hours=0.05)
    today = {*commands(get_command(app), "anima"), *functions(), *keys(summary, "sim"), *ids()}
    # The entries of the five old sections are interactions now.
    offered = [re.sub(r"game\.(cutting|refining|remedies|talents) ", "game.interactions ", each) for each in offered]
    offered = [each.replace("game.potions ", "game.interactions drink_") for each in offered]
    assert len(offered) > 700 and sorted(set(offered) - today) == []
