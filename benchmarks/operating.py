"""What an open studio page costs a run of 1,100, and how soon an order is taken."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

import httpx

from measuring import verdict
from populations import all_connected

SIZE, ROUNDS, SECONDS = 1_100, 3, 12


def main() -> bool:
    print(f"The studio, with {SIZE:,} connected")
    with tempfile.TemporaryDirectory() as scratch, all_connected(SIZE, Path(scratch)) as (run, _, _):
        command = [sys.executable, "-m", "anima", "studio", "--no-browser", "--store", f"{SIZE}.db"]
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as studio:
            try:
                address = httpx.URL(studio.stdout.readline().decode().strip())
                calls = address.copy_with(path=f"/{address.params['token']}/call/", query=None)
                with httpx.Client(base_url=calls, trust_env=False, timeout=60) as page:
                    closed, opened, waits = measure(run, page)
            finally:
                studio.kill()
    print(f"  the run takes {closed:.3f} cores with the page closed, and {opened:.3f} with it open")
    print(f"  an order to one is answered in {median(waits):.2f} s, and {max(waits):.2f} s at worst")
    return all([verdict("under 10% more CPU", opened < 1.1 * closed), verdict("within a second", max(waits) < 1)])


def measure(run, page: httpx.Client) -> tuple[float, float, list[float]]:
    def cores(is_open: bool) -> float:
        began, cpu = time.monotonic(), sum(run.cpu_times()[:2])
        while time.monotonic() < began + SECONDS:
            if is_open:  # as the page does
                page.post("running", json={}).raise_for_status()
            time.sleep(1)
        return (sum(run.cpu_times()[:2]) - cpu) / (time.monotonic() - began)

    page.post("contents", json={})  # the studio's own start is over
    rounds = [(cores(False), cores(True), cores(True), cores(False)) for _ in range(ROUNDS)]
    everyone, waits = page.post("running", json={}).json()["runs"][0]["characters"], []
    for each in everyone[:: SIZE // 20]:
        began = time.monotonic()
        [answer] = page.post("tell", json={"whom": [each["name"]], "order": "pause", "detail": "", "run": ""}).json()
        assert (answer["name"], answer["refusal"]) == (each["name"], "")
        waits.append(time.monotonic() - began)
    return mean(a + d for a, _, _, d in rounds) / 2, mean(b + c for _, b, c, _ in rounds) / 2, waits
