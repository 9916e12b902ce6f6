"""What the benchmarks share. Contenders take turns in one run, so that a busy machine slows them alike."""

import io
import os
import platform
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil

ROUNDS = 5
RELEASE = "32d5f59"
_PACKAGES = ("cli", "engine", "lint", "runtime", "simulator", "studio")


@contextmanager
def released() -> Iterator[dict[str, str]]:
    """The settings under which `python -m anima` is the last release, unpacked from this repository's history."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=Path(__file__).parents[1])
    with tempfile.TemporaryDirectory() as scratch:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(scratch)
        paths = os.pathsep.join(str(Path(scratch, each)) for each in _PACKAGES)
        yield {"PYTHONPATH": paths, "ANIMA_CACHE_DIR": str(Path(scratch, "cache"))}


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def side_by_side(contenders: dict[str, Callable[[], float]], rounds: int = ROUNDS) -> dict[str, float]:
    """The median of each contender's measurements."""
    results = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds)]
    return {name: median(result[name] for result in results) for name in contenders}


def module_process(*arguments: str, **settings: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes of one whole `python -m` command."""
    # An installed package has its bytecode cached, whatever the shell says.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    before = sum(os.times()[2:4])
    process = psutil.Popen([sys.executable, "-m", *arguments], stdout=subprocess.DEVNULL, env=environment | settings)
    cpu = peak = 0.0
    while process.poll() is None:
        time.sleep(0.02)
        with suppress(psutil.Error):
            cpu, peak = sum(process.cpu_times()[:2]), max(peak, process.memory_info().rss / 1e6)
    assert process.returncode == 0, "the command failed"
    return max(cpu, sum(os.times()[2:4]) - before), peak  # Windows keeps no account of a process that has ended


def machine() -> str:
    return f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"


def verdict(claim: str, met: bool) -> bool:
    print(f"  {'met   ' if met else 'MISSED'}  {claim}")
    return met
