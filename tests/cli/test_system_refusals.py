"""A full disk, a closed stream and an over-long path are nobody's bug."""

import os
import subprocess
import sys

import pytest

from support import anima

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and Linux's limit on a name")


def in_shell(words, cwd):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = ["bash", "-c", f'"{sys.executable}" -m anima {words}']
    done = subprocess.run(command, cwd=cwd, env=buffered, capture_output=True, text=True, timeout=300)
    return done.returncode, done.stderr.splitlines()[-1:]


@pytest.mark.parametrize("words", ["explain unused >/dev/full", "--help >/dev/full", "compile -o /dev/full"])
def test_a_full_disk_is_named(tmp_path, words):
    code, (said,) = in_shell(words, tmp_path)
    assert code == 1 and said.endswith("No space left on device. Make room on the disk, or write to another.")


@pytest.mark.parametrize(
    ("words", "code"),
    [("explain unused >&-", 0), ("explain unused | true", 0), ("lsp <&-", 0), ("explain nothing 2>/dev/full", 2)],
)
def test_a_closed_stream_changes_nothing_else(tmp_path, words, code):
    assert in_shell(words, tmp_path) == (code, [])


@pytest.mark.parametrize("command", ["lint", "init", "analyze", "places --store", "compile -o"])
def test_a_name_that_is_too_long_is_called_that(tmp_path, command):
    result = anima(*command.split(), "a" * 300, cwd=tmp_path)
    assert result.returncode == 1 and "File name too long. Use a shorter name" in result.stderr


def test_the_longest_name_that_fits_can_be_written(tmp_path):
    assert anima("compile", "-o", "a" * 255, cwd=tmp_path).returncode == 0 and (tmp_path / ("a" * 255)).stat().st_size
