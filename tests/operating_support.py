"""A shard to connect to, and runs that must not outlive a test."""

import json
import re
from contextlib import contextmanager, suppress

import psutil

from anima_runtime.store.status_and_orders import Boards
from anima_studio.address import own_folder
from anima_studio.launches import Launches
from studio_support import started
from support import ROOT

PASSWORD = "Sesame-4711"


def sample_status(version):
    return json.loads((ROOT / f"tests/formats/{version}/status.json").read_text(encoding="utf-8"))["runs"][0]


@contextmanager
def shard(folder, *arguments):
    """Its process and its port."""
    with started(folder, "shard", "--port", 0, *arguments) as process:
        yield process, re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]


@contextmanager
def described_on_failure(page, folder):
    """Enter it last, so that the runs are still playing when it looks."""
    try:
        yield
    except Exception as failure:
        failure.add_note(f"The page said:\n{page.locator('body').inner_text()[:4_000]}")
        for run in Boards(str(folder / "anima.db")).runs():
            failure.add_note(f"A run said: {json.dumps({**run, 'characters': run['characters'][:4]})}")
        for launch in Launches(own_folder(folder / "content"), []).listed():
            failure.add_note(f"{launch['title']} printed:\n{launch['output'][-2_000:]}")
        raise


@contextmanager
def launches_in(folder):
    """Those of a studio that was started there."""
    launches = Launches(own_folder(folder / "content"), [])
    try:
        yield launches
    finally:
        for each in launches.alive():
            with suppress(psutil.Error, AttributeError):
                each.process().kill()
