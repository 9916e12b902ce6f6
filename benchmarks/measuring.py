"""What the benchmarks share. Contenders take turns in one run, so that a busy machine slows them alike."""

import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

import psutil

ROUNDS = 5


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def side_by_side(contenders: dict[str, Callable[[], float]], rounds: int = ROUNDS) -> dict[str, float]:
    """The median of each contender's measurements."""
    results = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds)]
    return {name: median(result[name] for result in results) for name in contenders}


def anima_process(*arguments: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes of one whole `anima` command."""
    process = psutil.Popen([sys.executable, "-m", "anima", *arguments], stdout=subprocess.DEVNULL)
    if hasattr(os, "wait4"):
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, "the command failed"
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    cpu = peak = 0.0
    while process.poll() is None:  # Windows keeps no account of a process that has ended
        try:
            cpu, peak = sum(process.cpu_times()[:2]), process.memory_info().peak_wset / 1e6
        except psutil.Error:
            break
        time.sleep(0.01)
    return cpu, peak


def machine() -> str:
    return f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"


def verdict(claim: str, met: bool) -> bool:
    print(f"  {'met   ' if met else 'MISSED'}  {claim}")
    return met
