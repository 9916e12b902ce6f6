"""`realm` at full size beside a part of itself: simulated, and connected to the practice shard in another process.

They stand on the map files in the folder that ANIMA_MAPS names, or else on the bundled sketch.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
from prometheus_client.parser import text_string_to_metric_families

from anima_engine.compiler.source import yaml_loader
from measuring import module_process, verdict

REALM = Path(__file__).parents[1] / "content/populations/realm.yaml"
SETTLING_SECONDS, MEASURED_SECONDS = 30, 60


def realm_of(size: int, folder: Path) -> str:
    """The same mix of people, all online, where it is just past noon. Gives the content folder."""
    realm = yaml_loader.load(REALM.read_bytes(), REALM.name)
    del realm["presence"]
    # Connected members go by the real clock, and at night would all be asleep. These zones count westwards.
    realm["time_zone"] = f"Etc/GMT{time.gmtime().tm_hour - 12:+}"
    for group in realm["members"]:
        group["count"] = max(round(group["count"] * size / 1_100), 1)
    realm["members"][-1]["count"] += size - sum(group["count"] for group in realm["members"])
    (folder / f"{size}/populations").mkdir(parents=True, exist_ok=True)
    (folder / f"{size}/populations/realm.yaml").write_text(json.dumps(realm))
    return str(folder / str(size))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def anima(*arguments: object, **environment: str) -> Iterator[psutil.Popen]:
    command = [sys.executable, "-m", "anima", *map(str, arguments)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen(command, env={**os.environ, **environment}, **quiet)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def scrape(port: int) -> dict[str, float]:
    """Each metric summed over its labels, and each bucket of lateness under its bound."""
    figures: dict[str, float] = {}
    try:
        text = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics").read().decode()
    except OSError:
        return figures
    for sample in (each for family in text_string_to_metric_families(text) for each in family.samples):
        name = sample.labels.get("le", sample.name)
        figures[name] = figures.get(name, 0) + sample.value
    return figures


@contextmanager
def all_connected(size: int, folder: Path) -> Iterator[tuple[psutil.Popen, int, float]]:
    """The run, the port of its metrics, and how long all took to log in."""
    content, port, metrics = realm_of(size, folder), free_port(), free_port()
    settings = {"PASSWORD": "x", "METRICS_PORT": str(metrics), "LOGINS_PER_MINUTE": "6000", "SETTINGS": os.devnull}
    login = ("--host", "127.0.0.1", "--port", port, "--account", "a", "--store", folder / f"{size}.db")
    with anima("shard", "--port", port, "--content", content):
        time.sleep(8)
        began = time.monotonic()
        with anima(
            "run", "realm", *login, "--content", content, **{f"ANIMA_{k}": v for k, v in settings.items()}
        ) as run:
            while scrape(metrics).get("anima_online", 0) < size:
                assert run.poll() is None and time.monotonic() < began + 240, "they did not all log in"
                time.sleep(1)
            started = time.monotonic() - began
            time.sleep(SETTLING_SECONDS)
            yield run, metrics, started


def connected(size: int, folder: Path) -> tuple[float, float, float]:
    """Cores, megabytes, and the share of ticks that were under 100 ms late."""
    with all_connected(size, folder) as (run, metrics, started):
        cpu, before = sum(run.cpu_times()[:2]), scrape(metrics)
        time.sleep(MEASURED_SECONDS)
        cpu, after, megabytes = sum(run.cpu_times()[:2]) - cpu, scrape(metrics), run.memory_info().rss / 1e6
    assert after["anima_online"] == size
    punctual = (after["0.1"] - before["0.1"]) / (after["+Inf"] - before["+Inf"])
    print(f"  {size:5,} connected  {cpu / MEASURED_SECONDS:5.2f} cores, {megabytes:4.0f} MB,")
    print(f"                   all online in {started:.0f} s, {punctual:.2%} of ticks under 100 ms late")
    return cpu / MEASURED_SECONDS, megabytes, punctual


def simulated(size: int, folder: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes of the whole process, for an hour with `--fast`."""
    content = realm_of(size, folder)
    seconds, megabytes = module_process("anima", "simulate", "realm", "--hours=1", "--fast", "--content", content)
    print(f"  {size:5,} simulated  {seconds:5.1f} s for an hour with --fast, {megabytes:4.0f} MB")
    return seconds, megabytes


def main() -> bool:
    print("Populations (OpenMU's bots, with their server: 250 on 0.35 cores and 760 MB, 1,100 on 1.7 and 1.2 GiB)")
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (simulated(size, Path(scratch)) for size in (110, 1_100))
        some, all_of_them = (connected(size, Path(scratch)) for size in (250, 1_100))
    return all(
        [
            verdict(f"at most 11 times the CPU of 110 ({large[0] / small[0]:.1f})", large[0] <= 11 * small[0]),
            verdict("1,100 simulated in under 700 MB", large[1] < 700),
            verdict("250 on a quarter of a core and 250 MB", some[0] <= 0.25 and some[1] <= 250),
            verdict("1,100 on one core and 600 MB", all_of_them[0] <= 1 and all_of_them[1] <= 600),
            verdict("99% of ticks under 100 ms late", min(some[2], all_of_them[2]) >= 0.99),
        ]
    )
