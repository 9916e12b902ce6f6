"""After an edit, a new process compiles only the files that changed."""

import json
import pickle
import subprocess
import sys

import pytest

from anima_engine.compiler.source.remembered import _Reader

COUNTING = """
import hashlib, json, sys
from pathlib import Path
from anima_engine.compiler import compile_folder
from anima_engine.compiler.source import overlay

parsed, parse = [], overlay._parsed
overlay._parsed = lambda source, report: parsed.append(source.file) or parse(source, report)
print(json.dumps([hashlib.sha256(compile_folder(Path(sys.argv[1]))).hexdigest(), parsed]))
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


def test_what_is_kept_cannot_name_code_to_run(tmp_path):
    (tmp_path / "kept").write_bytes(pickle.dumps(print))
    with (tmp_path / "kept").open("rb") as kept, pytest.raises(pickle.UnpicklingError):
        _Reader(kept).load()
