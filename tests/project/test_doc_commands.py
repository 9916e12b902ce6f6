"""Every command in the manual: those in a console block are run, and those in the text are parsed."""

import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from contextlib import contextmanager

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from anima.main import app
from doc_support import PAGES, examples
from support import ROOT, anima, need, write

LONG_RUNS = ("improving.md", "populations.md")


def commands(page):
    blocks = re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    return [
        shlex.split(line)[1:]
        for block in blocks
        for line in textwrap.dedent(block).splitlines()
        if line.startswith("anima ")
    ]


@contextmanager
def a_server(folder):
    """What HOST and DIR stand for."""
    assert anima("map", "export", "maps", cwd=folder).returncode == 0
    command = [sys.executable, "-m", "anima", "shard", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as shard:
        try:
            yield next(found[1] for line in shard.stdout if (found := re.search(r"127\.0\.0\.1:(\d+)", line)))
        finally:
            shard.kill()


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.name, marks=[pytest.mark.soak] * (page.name in LONG_RUNS))
        for page in PAGES
        if commands(page)
    ],
)
def test_a_pages_commands_run_on_its_examples(page, tmp_path):
    write(tmp_path / "content", {"anima.yaml": "format: 1", **examples(page)})
    if page.name == "sharing.md":
        need(shutil.which("git"), "git")
        anima("init", "shard", cwd=tmp_path)
        tmp_path /= "shard"
        for words in ("init -q", "add .", "-c user.name=Anima -c user.email=anima@example.org commit -qm Start"):
            subprocess.run(["git", *words.split()], cwd=tmp_path, check=True)
    for words in commands(page):
        if "HOST" in words:
            with a_server(tmp_path) as port:
                real = [{"HOST": "127.0.0.1", "DIR": "maps"}.get(word, word) for word in words]
                briefly = ["--minutes", "0.05"] * (words[0] in ("run", "doctor"))
                result = anima(*real, "--port", port, *briefly, cwd=tmp_path, ANIMA_PASSWORD="x")
        else:
            result = anima(*words, cwd=tmp_path, NO_COLOR="1", PYTHONIOENCODING="cp1252", COLUMNS="80")
        assert result.returncode == 0, (words, result.stdout, result.stderr)
        assert "\x1b" not in result.stdout + result.stderr
        assert [line for line in result.stdout.splitlines() if len(line) > 80 and line[0] not in "+- "] == []


def test_commands_in_the_text_exist_and_take_their_options():
    pages = [*PAGES, *(ROOT / "docs/checks").glob("*.md")]
    mentioned = {
        each for page in pages for each in re.findall(r"`anima ([a-z][^`]*)`", page.read_text(encoding="utf-8"))
    }
    assert len(mentioned) > 20
    for words in map(str.split, mentioned):
        command = get_command(app).commands[words[0]]
        command = command.commands[words[1]] if hasattr(command, "commands") else command
        known = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= known, words


def test_the_readmes_profession_gives_the_result_that_it_shows(tmp_path):
    page = ROOT / "README.md"
    write(
        tmp_path / "content",
        {**examples(page), "personas/dirk.yaml": "name: Dirk\nprofession: digger\nhome: minoc_bank"},
    )
    shown = re.search(r"```text\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert shown in anima("simulate", "dirk", "--hours", 1, "--strict", cwd=tmp_path).stdout


@pytest.mark.parametrize("name", ["", *get_command(app).commands])
def test_help_fits_eighty_columns_of_a_windows_code_page(name):
    result = CliRunner().invoke(app, [*filter(None, [name]), "--help"], env={"COLUMNS": "80"})
    assert result.exit_code == 0 and result.output.encode("cp1252") and max(map(len, result.output.splitlines())) <= 80
