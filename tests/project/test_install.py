import os
import shutil
import subprocess
import sys
import venv

import pytest

from support import ROOT

pytestmark = pytest.mark.install


def run(*command, cwd):
    return subprocess.run(list(map(str, command)), cwd=cwd, check=True, capture_output=True, text=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_grimm_lives_in_an_empty_folder_after_an_install(tmp_path, source):
    copy, empty = tmp_path / "copy", tmp_path / "empty"
    shutil.copytree(
        ROOT,
        copy,
        ignore=shutil.ignore_patterns(".git", ".venv", "site", "node_modules", "built_page", "__pycache__", ".*cache"),
    )
    empty.mkdir()
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", cwd=copy)
        (package,) = (copy / "dist").glob("*.whl")
    else:
        for arguments in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=t@example.org", "commit", "-m."],
        ):
            run("git", *arguments, cwd=copy)
        package = f"git+{copy.as_uri()}"
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", package, cwd=tmp_path)
    copy.rename(tmp_path / "gone")
    assert list((tmp_path / "venv").rglob("anima_engine/bundled/prepared/maps.sqlite"))
    result = run(programs / "anima", "simulate", "grimm", "--hours", 4, cwd=empty)
    assert result.stdout.startswith("Grimm: 4h") and "No problems." in result.stdout
    assert "`me.gold`" in run(programs / "anima", "guide", "conditions", cwd=empty).stdout
