"""What the tests share: content written inline, and short runs of it."""

import json
import os
import subprocess
import sys
import tempfile
import textwrap
from functools import cache, lru_cache
from itertools import cycle
from pathlib import Path

import msgspec
import pytest

from anima_engine.base.diagnostics import ContentError
from anima_engine.compiler import compile_folder
from anima_engine.journal.records import to_line
from anima_engine.plan.format import decode
from anima_simulator.run.simulation import Simulation
from warm_process import WarmProcess, read_at_start

ROOT = Path(__file__).resolve().parents[1]
CONTENT = ROOT / "content"
MINUTE, HOUR = 60_000, 3_600_000


def seeds(quick, soak):
    """Seeds from 1: the first `quick` in every run, and up to `soak` in the soak suite."""
    return [pytest.param(seed, marks=[pytest.mark.soak] * (seed > quick)) for seed in range(1, soak + 1)]


def first_in_every_run(*values):
    """Values for a slow test: the rest are left to the soak suite."""
    return [pytest.param(each, marks=[pytest.mark.soak] * (each != values[0])) for each in values]


def write(folder, files):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
    return folder


@cache
def _compiled(files):
    with tempfile.TemporaryDirectory() as folder:
        return compile_folder(write(Path(folder), dict(files)))


def written_plan(files=None):
    """The bundled world with these files laid over it, as JSON."""
    return json.loads(_compiled(tuple((files or {}).items())))


_decoded = lru_cache(4)(decode)


def plan_of(files=None):
    return _decoded(_compiled(tuple((files or {}).items())))


def lines_into(lines):
    """A journal that keeps each record as a file would."""
    return lambda record: lines.append(msgspec.json.decode(msgspec.json.encode(to_line(record), enc_hook=int)))


def mistakes(files):
    try:
        plan_of(files)
    except ContentError as error:
        return error.diagnostics
    return []


def grimm_with(*changes):
    text = (CONTENT / "personas/grimm.yaml").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return {"personas/grimm.yaml": text}


def tester(rules, persona="", head="", **procedures):
    """A persona called `tester`, with these rules, and procedures given as their steps or their whole text."""
    files = {
        "personas/tester.yaml": "name: Tester\nprofession: testing\nhome: minoc_bank\n" + textwrap.dedent(persona),
        "professions/testing.yaml": f"{textwrap.dedent(head)}\nrules:\n{textwrap.indent(textwrap.dedent(rules), '  ')}",
    }
    for name, steps in procedures.items():
        files[f"procedures/{name}.yaml"] = steps if isinstance(steps, str) else json.dumps({"steps": steps})
    return files


tester.__test__ = False


class Life:
    """One character's simulation, with its journal at hand."""

    def __init__(self, files=None, name=None, seed=1, **options):
        self.records = []
        plan = plan_of(files)
        name = name or ("tester" if "tester" in plan.personas else "grimm")
        self.simulation = Simulation(plan, [name], seed, journal=lines_into(self.records), **options)
        self.world, self.player, self.agent = self.simulation.world, *self.simulation.players, *self.simulation.agents

    def run(self, ms):
        self.simulation.run_until(self.world.clock.now_ms + ms)
        return self

    def give(self, item, amount=1):
        self.world.items.give(self.player, item, amount, "test")
        self.world.vitals.send_status(self.player)
        return self

    def of(self, kind, **wanted):
        return [each for each in self.records if each["kind"] == kind and wanted.items() <= each.items()]

    def rules(self):
        return [each["rule"] for each in self.of("decision")]

    def said(self):
        return [each["text"] for each in self.of("said")]

    def summary(self):
        return self.simulation.finish()["characters"][0]


@cache
def _warm_processes():
    """They take turns, so that two commands in a row hash their strings differently, as they would for a user."""
    return cycle([WarmProcess(), WarmProcess()])


def anima(*arguments, cwd=ROOT, stdin=None, python=sys.executable, **environment):
    words, environment = [*map(str, arguments)], {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
    timeout = 1_800  # only against a hang: a full tuning takes minutes
    warm = next(_warm_processes())
    if sys.platform == "linux" and python == sys.executable and read_at_start(environment) == warm.environment:
        return warm.run(words, cwd, stdin, environment, timeout)
    return subprocess.run(
        [python, "-m", "anima", *words],
        cwd=cwd,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment,
        timeout=timeout,
    )


def need(available, what):
    """Skips for lack of something, unless this is a CI run that was meant to supply it."""
    if not available:
        (pytest.fail if os.environ.get("ANIMA_REQUIRE_ALL") else pytest.skip)(f"needs {what}")


def bundled_facts():
    """For a world that extends nothing: the game facts, without the places and the wildlife."""
    paths = [*sorted((CONTENT / "game").rglob("*.yaml")), *sorted((CONTENT / "catalogue").iterdir())]
    kept = (path for path in paths if path.name not in ("locations.json", "wildlife.json", "guarded.json"))
    return {path.relative_to(CONTENT).as_posix(): path.read_bytes() for path in kept}
