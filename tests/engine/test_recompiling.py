"""After an edit, a new process compiles only the files that changed."""

import json
import pickle
import subprocess
import sys

import pytest

from anima_engine.compiler.source.remembered import _Reader
from support import write

COUNTING = """
import hashlib, json, sys
from pathlib import Path
from anima_engine.compiler import compile_folder
from anima_engine.compiler.source import overlay

parsed, parse = [], overlay._parsed
overlay._parsed = lambda source, report: parsed.append(source.file) or parse(source, report)
print(json.dumps([hashlib.sha256(compile_folder(Path(sys.argv[1]))).hexdigest(), parsed]))
"""
LINTING = """
from anima_engine.compiler.source.remembered import between_processes
from anima_lint.linting import lint_folder

def linted():
    with between_processes(Path(sys.argv[1])):
        return lint_folder(Path(sys.argv[1])).diagnostics
"""


def test_only_the_edited_file_is_read_again_and_the_plan_is_that_of_a_cold_compilation(tmp_path, monkeypatch):
    def compiled(cache):
        monkeypatch.setenv("ANIMA_CACHE_DIR", str(tmp_path / cache))
        return json.loads(subprocess.check_output([sys.executable, "-c", COUNTING, tmp_path / "content"]))

    persona = tmp_path / "content/personas/pat.yaml"
    persona.parent.mkdir(parents=True)
    persona.write_text("name: Pat\nprofession: miner\n")
    before, all_files = compiled("kept")
    persona.write_text("name: Patricia\nprofession: miner\n")
    after, files = compiled("kept")
    assert files == ["personas/pat.yaml"] and len(all_files) > 100
    assert before != after == compiled("empty")[0]


def test_a_folder_with_scenarios_is_read_back_too(tmp_path):
    def parsed_by_lint(name):
        write(tmp_path / "content", {"personas/pat.yaml": f"name: {name}\nprofession: miner\n"})
        counting = COUNTING.replace("hashlib.sha256(compile_folder(Path(sys.argv[1]))).hexdigest()", "linted()")
        return json.loads(subprocess.check_output([sys.executable, "-c", LINTING + counting, tmp_path / "content"]))

    write(tmp_path / "content", {"scenarios/calm.yaml": "persona: pat\nlasts: 2m\nexpect: {at_end: run.deaths == 0}"})
    assert "scenarios/calm.yaml" in parsed_by_lint("Pat")[1]
    assert parsed_by_lint("Patricia") == [[], ["personas/pat.yaml"]]


def test_what_is_kept_cannot_name_code_to_run(tmp_path):
    (tmp_path / "kept").write_bytes(pickle.dumps(print))
    with (tmp_path / "kept").open("rb") as kept, pytest.raises(pickle.UnpicklingError):
        _Reader(kept).load()
